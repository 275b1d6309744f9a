// Turns a Game into an AnyGame. With its engines, this is the only code that is compiled once for
// each game. A lambda becomes a plain function (+[]) where it can, as std::function is then
// compiled once for all of them.
#pragma once

#include <iterator>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <lockstep/detail/contract.h>
#include <lockstep/detail/erase_engine.h>
#include <lockstep/mistakes.h>
#include <lockstep/situations.h>

namespace lockstep::detail {

/// Those that the game supplies take the place of those that its format gave.
template <class G, class Board = BoardOf<G>>
void erase_board_functions(AnyGame& game) {
  game.equal = +[]([[maybe_unused]] const AnyBoard& a, [[maybe_unused]] const AnyBoard& b) {
    if constexpr (std::equality_comparable<Board>) {
      return typed<Board>(a) == typed<Board>(b);
    } else {
      return true;
    }
  };
  if constexpr (HasRead<G>) {
    game.read = +[](Reader& reader, AnyBoard& into) { into = G::read(reader); };
  } else {
    game.read = +[](Reader& reader, AnyBoard& into) {
      if (!into.has_value()) into = Board{};
      ByFormat<G>::read_into(std::any_cast<Board&>(into), reader);
    };
  }
  if constexpr (HasWrite<G>) {
    game.write = +[](const AnyBoard& board) { return G::write(typed<Board>(board)); };
  }
  if constexpr (HasGenerate<G>) {
    game.generate = +[](Random& random, int size) -> AnyBoard { return G::generate(random, size); };
  }
  if constexpr (HasShrinks<G>) {
    game.shrinks = +[](const AnyBoard& board) {
      std::vector<Board> shrinks = G::shrinks(typed<Board>(board));
      return std::vector<AnyBoard>(std::move_iterator(shrinks.begin()),
                                   std::move_iterator(shrinks.end()));
    };
  }
  if constexpr (HasGenerateUniform<G>) {
    game.generate_uniform = +[](Random& random) -> AnyBoard { return G::generate_uniform(random); };
  }
  if constexpr (HasVary<G>) {
    game.vary = +[](const AnyBoard& board, Random& random) -> AnyBoard {
      return G::vary(typed<Board>(board), random);
    };
  }
  if constexpr (HasStopAfter<G>) {
    game.stop_after = +[](const AnyBoard& board, int turn) -> AnyBoard {
      return G::stop_after(typed<Board>(board), turn);
    };
  }
}

/// `apply(mutant, rules)` puts one mistake into the rules.
template <class G, class Rules, class Apply>
void erase_mutants(AnyGame& game, const Rules& right_rules, const Apply& apply) {
  game.mutate = [=, mutants = G::mutants(),
                 labels = game.mutants](const std::vector<std::size_t>& chosen) {
    Rules rules = right_rules;
    for (const std::size_t index : chosen) apply(mutants.at(index), rules);
    using Mutable = Mutant<typename G::Mutable>;
    AnyEngine engine =
        engine_of(mutant_name(labels, chosen), types_of<Mutable>(), [rules](const AnyBoard& board) {
          return std::unique_ptr<AnyPlay>(new Play<Mutable, G>(typed<BoardOf<G>>(board), rules));
        });
    engine.can_run_out = CanRunOut<Mutable>;
    return engine;
  };
}

template <class G>
void erase_mutants(AnyGame& game) {
  if constexpr (HasMistakes<G>) {
    for (const auto& mistake : G::mutants()) {
      game.mutants.push_back({mistake.name, mistake.rule, mistake.description});
    }
    erase_mutants<G>(game, decltype(G::mutants().at(0).change)(),
                     [](const auto& mistake, auto& rules) { rules = rules + mistake.change; });
  } else if constexpr (HasPlainMutants<G>) {
    for (const auto& mutant : G::mutants()) game.mutants.push_back(mutant.topic);
    erase_mutants<G>(game, G::right_rules(),
                     [](const auto& mutant, auto& rules) { mutant.apply(rules); });
  }
}

template <class G>
concept HasEventKinds = requires {
  std::variant_size<typename G::Reference::Event>::value;
} && requires { std::variant_alternative_t<0, typename G::Reference::Event>::kKind; };

template <class G, class Tables>
void erase_situation_tables(AnyGame& game, Tables tables) {
  if constexpr (HasEventKinds<G>) tables.on_each_kind();
  const std::vector<Label> labels = tables.labels();
  game.add_situations_of_events(
      labels, [tables = std::move(tables)](const AnyBoard& board, bool in_events) {
        return tables.template survey<typename G::Reference>(typed<BoardOf<G>>(board), in_events);
      });
}

template <class G, class Board = BoardOf<G>>
void erase_situations(AnyGame& game) {
  if constexpr (HasSituationTables<G>) {
    erase_situation_tables<G>(game, G::situations());
  } else if constexpr (HasSituationList<G>) {
    game.add_situations(G::situations(),
                        [](const AnyBoard& board) { return G::survey(typed<Board>(board)); });
  }
  if constexpr (HasEventKinds<G> && !HasSituationTables<G>) {
    erase_situation_tables<G>(game,
                              Situations<Board, GameState<G>, typename G::Reference::Event>());
  }
  if constexpr (HasSlopes<G>) {
    for (const Slope<Board>& slope : G::slopes()) {
      game.slopes.push_back({slope.situation, [distance = slope.distance](const AnyBoard& board) {
                               return distance(typed<Board>(board));
                             }});
    }
  }
}

template <class G>
std::vector<std::string> own_parts() {
  const std::initializer_list<std::pair<const char*, bool>> parts{
      {"kTitle", HasTitle<G>},
      {"kAlias", HasAlias<G>},
      {"kJudgeSeconds", HasJudgeSeconds<G>},
      {"kJudgeMegabytes", HasJudgeMegabytes<G>},
      {"kLinesMatter", HasLinesMatter<G>},
      {"format", HasFormat<G>},
      {"broken_promise", HasBrokenPromise<G>},
      {"read", HasRead<G>},
      {"write", HasWrite<G>},
      {"generate", HasGenerate<G>},
      {"generate_uniform", HasGenerateUniform<G>},
      {"vary", HasVary<G>},
      {"shrinks", HasShrinks<G>},
      {"stop_after", HasStopAfter<G>},
      {"scene", HasScene<G>},
      {"narrate", HasNarrate<G>},
      {"mutants", HasMistakes<G> || HasPlainMutants<G>},
      {"situations", HasSituationTables<G> || HasSituationList<G>},
      {"slopes", HasSlopes<G>},
      {"embedded_corpus", HasEmbeddedCorpus<G>},
      {"translations", HasTranslations<G>},
      {"digest", HasDigest<G>},
      {"Reference::run_out", HasDigest<G> && CanRunOut<typename G::Reference>},
      {"Optimized::shortcuts", HasShortcuts<typename G::Optimized>}};
  std::vector<std::string> names;
  for (const auto& [name, is_there] : parts) {
    if (is_there) names.emplace_back(name);
  }
  return names;
}

template <class G>
[[gnu::cold]] AnyGame erase_game() {
  AnyGame game;
  game.name = G::kName;
  if constexpr (HasTitle<G>) game.title = G::kTitle;
  if constexpr (HasOneAlias<G>) {
    game.aliases.emplace_back(G::kAlias);
  } else if constexpr (HasAlias<G>) {
    game.aliases.assign(std::begin(G::kAlias), std::end(G::kAlias));
  }
  if constexpr (HasJudgeSeconds<G>) game.judge_seconds = G::kJudgeSeconds;
  if constexpr (HasJudgeMegabytes<G>) game.judge_megabytes = G::kJudgeMegabytes;
  if constexpr (HasLinesMatter<G>) game.lines_matter = G::kLinesMatter;
  if constexpr (HasEmbeddedCorpus<G>) game.embedded_corpus = G::embedded_corpus();
  if constexpr (HasTranslations<G>) game.translations = G::translations();
  game.own_parts = own_parts<G>();
  game.reference = erase_engine<typename G::Reference, G>("reference");
  game.optimized = erase_engine<typename G::Optimized, G>("optimized");
  game.scene = +[](const AnyBoard& board, const void* state) {
    const auto& now = *static_cast<const GameState<G>*>(state);
    if constexpr (HasScene<G>) {
      return G::scene(typed<BoardOf<G>>(board), now);
    } else {
      return Scene{G::terrain(typed<BoardOf<G>>(board)), G::figures(now)};
    }
  };
  if constexpr (HasDigest<G>) {
    game.digest = [](const void* state) {
      return G::digest(*static_cast<const GameState<G>*>(state)).value();
    };
  }
  erase_mutants<G>(game);
  erase_situations<G>(game);
  if constexpr (HasFormat<G>) game.use_format(ByFormat<G>::erased());
  erase_board_functions<G>(game);
  return game;
}

}  // namespace lockstep::detail
