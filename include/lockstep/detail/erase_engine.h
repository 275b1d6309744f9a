// Turns an Engine into an AnyEngine.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include <lockstep/detail/any_game.h>
#include <lockstep/detail/contract.h>

namespace lockstep::detail {

template <class Board>
const Board& typed(const AnyBoard& board) {
  return std::any_cast<const Board&>(board);
}

template <class E>
concept HasShortcuts = requires { E::shortcuts(); };

/// G narrates E's events. It is void for an engine that the game does not know.
template <Engine E, class G>
class Play final : public AnyPlay {
 public:
  template <class... Extra>
  explicit Play(const typename E::Board& board, const Extra&... extra)
      : board_(board), engine_(board, extra...) {}

  // A reference is made of many small functions, and is most of what fuzzing costs.
  [[gnu::flatten]] void play_turn() override { engine_.play_turn(); }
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
    if constexpr (HasNarrate<G> && Listens<E>) {
      engine_.listen([this, listener](const auto& event, const StateOf<E>& state) {
        constexpr bool kFits = requires {
          { G::narrate(board_, event, state) } -> std::convertible_to<Narration>;
        };
        static_assert(kFits,
                      "lockstep: `narrate` must be `static Narration narrate(const Board&, const "
                      "Event&, const State&)`");
        if constexpr (kFits) listener(G::narrate(board_, event, state), &state);
      });
      return true;
    } else {
      return false;
    }
  }

 private:
  const typename E::Board& board_;
  E engine_;
  std::optional<StateOf<E>> snapshot_;
};

template <class Board, class A>
AnyShortcut erase_shortcut(const Shortcut<Board, A>& shortcut) {
  return {shortcut.name, [solve = shortcut.solve](std::span<const AnyBoard> boards) {
            std::vector<const Board*> batch;
            batch.reserve(boards.size());
            for (const AnyBoard& board : boards) batch.push_back(&typed<Board>(board));
            AnswerTexts answers;
            for (const A& answer : solve(batch)) answers.add(answer);
            return answers;
          }};
}

template <Engine E>
void play_to_the_end(E& engine, Work& work) {
  for (; !engine.over(); ++work.turns) engine.play_turn();
  work.checksum = fold(work.checksum, engine.answer());
}

/// `extra` goes to the engine's constructor, after the board.
template <Engine E, class G = void, class... Extra>
AnyEngine erase_engine(std::string name, const Extra&... extra) {
  using Board = typename E::Board;
  AnyEngine erased;
  erased.name = std::move(name);
  erased.types = &typeid(std::pair<Board, StateOf<E>>);
  erased.start = [=](const AnyBoard& board) -> std::unique_ptr<AnyPlay> {
    return std::make_unique<Play<E, G>>(typed<Board>(board), extra...);
  };
  erased.play_through = [=](std::span<const AnyBoard> boards) {
    Work work;
    for (const AnyBoard& board : boards) {
      E engine(typed<Board>(board), extra...);
      play_to_the_end(engine, work);
    }
    return work;
  };
  if constexpr (HasShortcuts<E>) {
    for (const auto& shortcut : E::shortcuts()) {
      erased.shortcuts.push_back(erase_shortcut(shortcut));
    }
  } else {
    const auto solve = [=](std::span<const AnyBoard> boards) {
      AnswerTexts answers;
      for (const AnyBoard& board : boards) {
        E engine(typed<Board>(board), extra...);
        while (!engine.over()) engine.play_turn();
        answers.add(engine.answer());
      }
      return answers;
    };
    erased.shortcuts.push_back({"every turn", solve});
  }
  return erased;
}

}  // namespace lockstep::detail
