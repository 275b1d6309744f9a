// Turns a Game into an AnyGame and an Engine into an AnyEngine. This is the only code that is
// compiled once for each game.
#pragma once

#include <algorithm>
#include <iterator>
#include <optional>
#include <type_traits>
#include <utility>

#include <lockstep/detail/any_game.h>

namespace lockstep::detail {

template <class Board>
const Board& typed(const AnyBoard& board) {
  return std::any_cast<const Board&>(board);
}

template <Engine E>
using StateOf = std::remove_cvref_t<decltype(std::declval<const E&>().state())>;

/// G narrates E's events. It is void for an engine that the game does not know.
template <Engine E, class G>
class Play final : public AnyPlay {
 public:
  template <class... Extra>
  explicit Play(const typename E::Board& board, const Extra&... extra)
      : board_(board), engine_(board, extra...) {}

  void play_turn() override { engine_.play_turn(); }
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
    if constexpr (requires { G::narrate, &E::listen; }) {
      engine_.listen([this, listener](const auto& event, const StateOf<E>& state) {
        listener(G::narrate(board_, event, state), G::figures(state));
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
            std::vector<std::string> answers;
            answers.reserve(boards.size());
            for (const A& answer : solve(batch)) answers.push_back(answer_text(answer));
            return answers;
          }};
}

inline std::uint64_t fold(std::uint64_t checksum, int answer) {
  return checksum * 31 + static_cast<std::uint64_t>(answer);
}

inline std::uint64_t fold(std::uint64_t checksum, const std::vector<int>& answer) {
  for (const int number : answer) checksum = fold(checksum, number);
  return checksum;
}

template <Engine E>
void play_to_the_end(E& engine, Work& work) {
  if constexpr (requires { &E::listen; }) {
    engine.listen([&work](const auto&, const auto&) { ++work.events; });
  }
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
  if constexpr (requires { E::shortcuts(); }) {
    for (const auto& shortcut : E::shortcuts()) {
      erased.shortcuts.push_back(erase_shortcut(shortcut));
    }
  } else {
    const auto solve = [=](std::span<const AnyBoard> boards) {
      std::vector<std::string> answers;
      for (const AnyBoard& board : boards) {
        E engine(typed<Board>(board), extra...);
        while (!engine.over()) engine.play_turn();
        answers.push_back(answer_text(engine.answer()));
      }
      return answers;
    };
    erased.shortcuts.push_back({"every turn", solve});
  }
  return erased;
}

template <Game G, class Board = typename G::Reference::Board>
void erase_board_functions(AnyGame& game) {
  game.read = [](Reader& reader) -> AnyBoard { return G::read(reader); };
  game.write = [](const AnyBoard& board) { return G::write(typed<Board>(board)); };
  game.equal = []([[maybe_unused]] const AnyBoard& a, [[maybe_unused]] const AnyBoard& b) {
    if constexpr (std::equality_comparable<Board>) {
      return typed<Board>(a) == typed<Board>(b);
    } else {
      return true;
    }
  };
  game.terrain = [](const AnyBoard& board) { return G::terrain(typed<Board>(board)); };
  game.generate = [](Random& random, int size) -> AnyBoard { return G::generate(random, size); };
  game.shrinks = [](const AnyBoard& board) {
    std::vector<Board> shrinks = G::shrinks(typed<Board>(board));
    return std::vector<AnyBoard>(std::move_iterator(shrinks.begin()),
                                 std::move_iterator(shrinks.end()));
  };
  if constexpr (requires { G::generate_uniform; }) {
    game.generate_uniform = [](Random& random) -> AnyBoard { return G::generate_uniform(random); };
  }
  if constexpr (requires { G::vary; }) {
    game.vary = [](const AnyBoard& board, Random& random) -> AnyBoard {
      return G::vary(typed<Board>(board), random);
    };
  }
  if constexpr (requires { G::stop_after; }) {
    game.stop_after = [](const AnyBoard& board, int turn) -> AnyBoard {
      return G::stop_after(typed<Board>(board), turn);
    };
  }
}

template <Game G>
void erase_mutants(AnyGame& game) {
  const auto mutants = G::mutants();
  for (const auto& mutant : mutants) game.mutants.push_back(mutant.topic);
  game.mutate = [mutants](const std::vector<std::size_t>& chosen) {
    auto rules = G::right_rules();
    std::string name;
    for (const std::size_t index : chosen) {
      mutants.at(index).apply(rules);
      name += (name.empty() ? "" : "+") + mutants[index].topic.name;
    }
    return erase_engine<typename G::Mutable, G>(name, rules);
  };
}

template <Game G, class Board = typename G::Reference::Board>
void erase_situations(AnyGame& game) {
  game.situations = G::situations();
  game.survey = [](const AnyBoard& board) { return G::survey(typed<Board>(board)); };
  if constexpr (requires { G::slopes; }) {
    for (const Slope<Board>& slope : G::slopes()) {
      game.slopes.push_back({slope.situation, [distance = slope.distance](const AnyBoard& board) {
                               return distance(typed<Board>(board));
                             }});
    }
  }
}

template <Game G>
AnyGame erase_game() {
  using State = StateOf<typename G::Reference>;
  static_assert(std::same_as<State, StateOf<typename G::Optimized>>,
                "both engines must give the same type of state");
  AnyGame game;
  game.name = G::kName;
  if constexpr (requires { G::kTitle; }) game.title = G::kTitle;
  if constexpr (requires { G::kAlias; }) game.alias = G::kAlias;
  game.reference = erase_engine<typename G::Reference, G>("reference");
  game.optimized = erase_engine<typename G::Optimized, G>("optimized");
  game.figures = [](const void* state) { return G::figures(*static_cast<const State*>(state)); };
  erase_board_functions<G>(game);
  if constexpr (requires { G::mutants; }) erase_mutants<G>(game);
  if constexpr (requires { G::situations; }) erase_situations<G>(game);
  return game;
}

}  // namespace lockstep::detail
