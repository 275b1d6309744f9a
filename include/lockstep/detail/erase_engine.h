// Turns an Engine into an AnyEngine.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include <lockstep/detail/rules.h>
#include <lockstep/events.h>

namespace lockstep::detail {

// clang-format off
template <class E>
concept Reports = std::derived_from<E, Reporter<typename E::Event, StateOf<E>>>;
template <class G, class E>
concept Narrates = Reports<E> && requires(const typename E::Board& board,
                                          const typename E::Event& event, const StateOf<E>& state) {
  { G::narrate(board, event, state) } -> std::convertible_to<Narration>;
};
template <class G, class E>
concept ChangesScenes = Narrates<G, E> && requires(const typename E::Board& board,
                                                   const typename E::Event& event,
                                                   const StateOf<E>& state) {
  { G::scene_change(board, event, state) } -> std::same_as<std::optional<SceneChange>>;
};
template <class E>
concept CanRunOut = requires(E& engine) { { engine.run_out() } -> std::same_as<int>; };
template <class E>
concept CanBreakOff = requires(const E& engine) { { engine.broke_off() } -> std::same_as<bool>; };
template <class E>
concept SeesPromises = requires(const E& engine) { { engine.sees_broken_promise() } -> std::same_as<bool>; };
template <class E>
concept HasShortcuts = requires { E::shortcuts(); };
// clang-format on

/// G narrates E's events. It is void for an engine that the game does not know.
template <Engine E, class G>
class Play final : public AnyPlay {
 public:
  template <class... Extra>
  explicit Play(const typename E::Board& board, const Extra&... extra)
      : board_(board), engine_(board, extra...) {}

  // A reference is made of many small functions, and is most of what fuzzing costs.
  [[gnu::flatten]] void advance() override { engine_.play_turn(); }
  [[nodiscard]] bool over() const override { return engine_.over(); }
  [[nodiscard]] std::string answer() const override { return answer_text(engine_.answer()); }

  [[nodiscard]] const void* state() override {
    if constexpr (std::is_reference_v<decltype(std::as_const(engine_).state())>) {
      return &std::as_const(engine_).state();
    } else {
      return &snapshot_.emplace(engine_.state());
    }
  }

  [[nodiscard]] bool has_state(const void* state) const override {
    return engine_.state() == *static_cast<const StateOf<E>*>(state);
  }

  bool narrate_to([[maybe_unused]] Listener listener) override {
    if constexpr (Narrates<G, E>) {
      engine_.listen([this, listener](const typename E::Event& event, const StateOf<E>& state) {
        heard_ = {&event, &state};
        listener(G::narrate(board_, event, state), &state);
      });
    }
    return Narrates<G, E>;
  }

  [[nodiscard]] std::optional<SceneChange> scene_change() const override {
    if constexpr (ChangesScenes<G, E>) {
      return G::scene_change(board_, *static_cast<const typename E::Event*>(heard_.first),
                             *heard_.second);
    }
    return std::nullopt;
  }

  int run_out() override {
    if constexpr (CanRunOut<E>) return engine_.run_out();
    return 0;
  }

  [[nodiscard]] bool broke_off() const override {
    if constexpr (CanBreakOff<E>) return engine_.broke_off();
    return false;
  }

 private:
  const typename E::Board& board_;
  E engine_;
  std::optional<StateOf<E>> snapshot_;
  // The event that the listener is hearing of. An engine that reports none has no type for it.
  std::pair<const void*, const StateOf<E>*> heard_;
};

template <class Board>
std::vector<const Board*> typed_batch(std::span<const AnyBoard> boards) {
  std::vector<const Board*> batch;
  batch.reserve(boards.size());
  for (const AnyBoard& board : boards) batch.push_back(&typed<Board>(board));
  return batch;
}

template <class State, class Board, class A>
AnyShortcut erase_shortcut(const Shortcut<Board, A>& shortcut) {
  const auto solve = [typed_solve = shortcut.solve](std::span<const AnyBoard> boards) {
    AnswerTexts answers;
    for (const A& answer : typed_solve(typed_batch<Board>(boards))) answers.add(answer);
    return answers;
  };
  return {.name = shortcut.name, .solve = solve, .best_batch = shortcut.best_batch};
}

template <class State, class Board, class A, class Shown>
AnyShortcut erase_shortcut(const WatchedShortcut<Board, A, Shown>& shortcut) {
  static_assert(std::same_as<Shown, State>,
                "lockstep: a WatchedShortcut must show the engine's State");
  AnyShortcut erased = erase_shortcut<State>(static_cast<const Shortcut<Board, A>&>(shortcut));
  if (shortcut.watch == nullptr) return erased;
  erased.watch = [watch = shortcut.watch](std::span<const AnyBoard> boards,
                                          const AnyWatcher& watcher) {
    watch(typed_batch<Board>(boards),
          [&](std::size_t board, int turn, const State& state) { watcher(board, turn, &state); });
  };
  return erased;
}

template <Engine E, class G>
std::unique_ptr<AnyPlay> start_play(const AnyBoard& board) {
  return std::unique_ptr<AnyPlay>(new Play<E, G>(typed<typename E::Board>(board)));
}

template <Engine E>
Work play_through(std::span<const AnyBoard> boards) {
  Work work;
  for (const AnyBoard& board : boards) {
    E engine(typed<typename E::Board>(board));
    for (; !engine.over(); ++work.turns) engine.play_turn();
    work.checksum = fold(work.checksum, engine.answer());
  }
  return work;
}

template <Engine E>
AnswerTexts solve_by_turns(std::span<const AnyBoard> boards) {
  AnswerTexts answers;
  for (const AnyBoard& board : boards) {
    E engine(typed<typename E::Board>(board));
    while (!engine.over()) engine.play_turn();
    if constexpr (SeesPromises<E>) {
      if (engine.sees_broken_promise()) break;
    }
    answers.add(engine.answer());
  }
  return answers;
}

template <Engine E>
const std::type_info& types_of() {
  return typeid(std::pair<typename E::Board, StateOf<E>>);
}

template <Engine E, class G = void>
AnyEngine erase_engine(const char* name) {
  AnyEngine erased = engine_of(name, types_of<E>(), start_play<E, G>);
  erased.play_through = play_through<E>;
  erased.can_run_out = CanRunOut<E>;
  if constexpr (HasShortcuts<E>) {
    std::vector<AnyShortcut> shortcuts;
    for (const auto& shortcut : E::shortcuts())
      shortcuts.push_back(erase_shortcut<StateOf<E>>(shortcut));
    if (!shortcuts.empty()) erased.shortcuts = std::move(shortcuts);
  } else {
    erased.shortcuts.front().solve = solve_by_turns<E>;
    erased.shortcuts.front().stops_at_broken_promise = SeesPromises<E>;
  }
  return erased;
}

}  // namespace lockstep::detail
