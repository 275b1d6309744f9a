// Turns a game into an AnyGame. With its engines, this is the only code that is compiled once for
// each game. A lambda becomes a plain function (+[]) where it can, as std::function is then
// compiled once for all of them.
#pragma once

#include <iterator>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <lockstep/detail/any_game.h>
#include <lockstep/detail/contract.h>
#include <lockstep/detail/erase_engine.h>
#include <lockstep/mistakes.h>
#include <lockstep/situations.h>

/// All that there is to know of one member of the game G: its `form`, the test that it has that
/// form, whether the kit stands in for it, and what it `gives`. The block after it runs if the game
/// supplies it. A member of that name in another form is a compile error, and so `names_MEMBER`
/// lets a later check leave it alone.
#define LOCKSTEP_PART(member, form, gives, is_from_kit, ...)                                 \
  constexpr bool has_##member = requires(const Board& board, const GameState<G>& state,      \
                                         Random& random, Reader& reader) { __VA_ARGS__; };   \
  [[maybe_unused]] constexpr bool names_##member = has_##member || requires { &G::member; }; \
  static_assert(has_##member == names_##member, "lockstep: `" #member "` must be " form);    \
  note_part(game, #member, has_##member, static_cast<bool>(is_from_kit), gives);             \
  if constexpr (has_##member)

namespace lockstep::detail {

template <class G>
void erase_mistakes(Rules& rules) {
  for (const Mistake& mistake : G::mutants())
    rules.mistakes.push_back({mistake.name, mistake.rule, mistake.description});
  rules.mutate = [mistakes = G::mutants(),
                  labels = rules.mistakes](const std::vector<std::size_t>& chosen) {
    ChangedRules changed;
    for (const std::size_t index : chosen) changed = changed + mistakes.at(index).change;
    using Mutable = Mutant<typename G::Mutable>;
    AnyEngine engine = engine_of(
        mutant_name(labels, chosen), types_of<Mutable>(), [changed](const AnyBoard& board) {
          return std::unique_ptr<AnyPlay>(new Play<Mutable, G>(typed<BoardOf<G>>(board), changed));
        });
    engine.can_run_out = CanRunOut<Mutable>;
    return engine;
  };
}

template <class G>
concept HasEventKinds = requires {
  std::variant_size<typename G::Reference::Event>::value;
} && requires { std::variant_alternative_t<0, typename G::Reference::Event>::kKind; };

template <class G, class Tables>
void erase_situations(Rules& rules, Tables tables) {
  if constexpr (HasEventKinds<G>) tables.on_each_kind();
  rules.situations.labels = tables.labels();
  const std::function survey = [tables = std::move(tables)](bool in_events, const AnyBoard& board) {
    return tables.template survey<typename G::Reference>(typed<BoardOf<G>>(board), in_events);
  };
  rules.situations.survey = std::bind_front(survey, false);
  rules.count_events = std::bind_front(survey, true);
}

// A template has no address, but makes its name ambiguous beside another member of that name.
struct OtherNarrate {
  int narrate = 0;
};
template <class G>
struct BesideNarrate : G, OtherNarrate {};
template <class G>
concept NamesNarrate = !std::is_final_v<G> && !requires { &BesideNarrate<G>::narrate; };

// clang-format off
template <class G>
concept HasFormat = requires(Format<AnyPass>& text, Format<ReadingPass>& read, BoardOf<G>& board) {
  G::format(text, board);
  G::format(read, board);
};

template <class G, class Board = BoardOf<G>, class Reference = typename G::Reference>
void add_main_parts(AnyGame& game, Rules& rules) {
  LOCKSTEP_PART(format, "`static void format(auto& text, Board& board)`",
                "reading, writing, generating, varying, shrinking, and the limits as situations",
                false, requires HasFormat<G>) {
    game.input = input_of(ByFormat<G>::erased());
  }
  LOCKSTEP_PART(scene, "`static Scene scene(const Board&, const State&)`",
                "every drawing: figures, totals, and terrain that may change",
                true, { G::scene(board, state) } -> std::same_as<Scene>) {
    rules.scene = +[](const AnyBoard& board, const void* state) {
      return G::scene(typed<Board>(board), *static_cast<const GameState<G>*>(state));
    };
  }
  LOCKSTEP_PART(narrate, "`static Narration narrate(const Board&, const Event&, const State&)`, "
                "and the Reference must derive from Reporter<Event, State>",
                "a sentence for each move, in a trace and on the page",
                false, requires Narrates<G, Reference>) {}
  LOCKSTEP_PART(scene_change, "`static std::optional<SceneChange> scene_change(const Board&, "
                "const Event&, const State&)`, beside a `narrate`",
                "each move drawn quickly among thousands of figures",
                false, requires ChangesScenes<G, Reference>) {}
  LOCKSTEP_PART(mutants, "`static Mistakes mutants()`, beside a `Mutable`: the reference with "
                "ChangedRules, which is made from a `const Board&` and those rules",
                "known mistakes, for the corpus to kill and a diagnosis to name",
                false, { G::mutants() } -> std::convertible_to<Mistakes>;
                requires std::constructible_from<typename G::Mutable, const Board&, ChangedRules>) {
    erase_mistakes<G>(rules);
  }
  LOCKSTEP_PART(situations, "`static Situations<...> situations()`",
                "the subtle cases, for the corpus to cover and a diagnosis to point at",
                HasEventKinds<G> || !game.input.limits().labels.empty(), G::situations().labels()) {
    erase_situations<G>(rules, G::situations());
  } else if constexpr (HasEventKinds<G>) {
    erase_situations<G>(rules, Situations<Board, GameState<G>, typename Reference::Event>());
  }
  static_assert(names_narrate || !NamesNarrate<G>,
                "lockstep: `narrate` must take the Event of a Reference that derives from Reporter");
  static_assert(NamesNarrate<G> || names_narrate || names_situations || !Reports<Reference>,
                "lockstep: the Reference is a Reporter, so the game needs `narrate` or `situations`");
  static_assert(names_mutants || !requires { typename G::Mutable; },
                "lockstep: `Mutable` needs `static Mistakes mutants()`");
}

/// Those that the game supplies take the place of those that its format gave.
template <class G, class Board = BoardOf<G>>
void add_board_parts(AnyGame& game, Input& input) {
  LOCKSTEP_PART(broken_promise, "`static std::string broken_promise(const Board&)`, beside a `format`",
                "refusal of a board whose fault only playing shows",
                false, requires MakesPromises<G, Board> && HasFormat<G>) {}
  LOCKSTEP_PART(read, "`static Board read(Reader&)`", "a board from its text",
                input.read, { G::read(reader) } -> std::same_as<Board>) {
    input.read = +[](Reader& reader, AnyBoard& into) { into = G::read(reader); };
    input.read_unchecked = nullptr;
  }
  LOCKSTEP_PART(write, "`static std::string write(const Board&)`", "the text of a board",
                input.write, { G::write(board) } -> std::same_as<std::string>) {
    input.write = +[](const AnyBoard& board) { return G::write(typed<Board>(board)); };
    input.alternatives = nullptr;  // They point into the format's own text.
  }
  LOCKSTEP_PART(generate, "`static Board generate(Random&, int size)`", "new boards",
                input.generate, { G::generate(random, kFullSize) } -> std::same_as<Board>) {
    input.generate = +[](Random& random, int size) -> AnyBoard { return G::generate(random, size); };
  }
  LOCKSTEP_PART(vary, "`static Board vary(const Board&, Random&)`",
                "boards like a given one, which make shrinking and the searches stronger",
                input.vary, { G::vary(board, random) } -> std::same_as<Board>) {
    input.vary = +[](const AnyBoard& board, Random& random) -> AnyBoard {
      return G::vary(typed<Board>(board), random);
    };
  }
  LOCKSTEP_PART(shrinks, "`static std::vector<Board> shrinks(const Board&)`", "simpler boards",
                input.shrinks, { G::shrinks(board) } -> std::same_as<std::vector<Board>>) {
    input.shrinks = +[](const AnyBoard& board) {
      std::vector<Board> boards = G::shrinks(typed<Board>(board));
      return std::vector<AnyBoard>(std::move_iterator(boards.begin()), std::move_iterator(boards.end()));
    };
  }
  LOCKSTEP_PART(stop_after, "`static Board stop_after(const Board&, int turn)`",
                "the first wrong turn in a diagnosis",
                input.stop_after, { G::stop_after(board, 1) } -> std::same_as<Board>) {
    input.stop_after = +[](const AnyBoard& board, int turn) -> AnyBoard {
      return G::stop_after(typed<Board>(board), turn);
    };
  }
  LOCKSTEP_PART(generate_uniform, "`static Board generate_uniform(Random&)`",
                "the baseline that the generator is measured against",
                input.generate_uniform, { G::generate_uniform(random) } -> std::same_as<Board>) {
    input.generate_uniform = +[](Random& random) -> AnyBoard { return G::generate_uniform(random); };
  }
  input.equal = are_equal<Board>;
  static_assert(HasFormat<G> || requires { &G::format; } ||
                (names_read && names_write && names_generate && names_shrinks),
                "lockstep: a game needs `static void format(auto& text, Board& board)`, or else "
                "`read`, `write`, `generate` and `shrinks`");
}

template <class G, class Board = BoardOf<G>, class Files = std::span<const EmbeddedFile>>
void add_aids(AnyGame& game, Rules& rules) {
  LOCKSTEP_PART(slopes, "`static std::vector<Slope<Board>> slopes()`",
                "a search for situations that chance does not reach",
                false, { *std::begin(G::slopes()) } -> std::convertible_to<Slope<Board>>) {
    for (const Slope<Board>& slope : G::slopes()) {
      rules.situations.slopes.push_back({slope.situation, [slope](const AnyBoard& board) {
        return slope.distance(typed<Board>(board));
      }});
    }
  }
  LOCKSTEP_PART(embedded_corpus, "`static std::span<const EmbeddedFile> embedded_corpus()`",
                "a corpus that is built into the program",
                false, { G::embedded_corpus() } -> std::convertible_to<Files>) {
    game.embedded_corpus = G::embedded_corpus();
  }
  LOCKSTEP_PART(rule_pages, "`static std::span<const EmbeddedFile> rule_pages()`",
                "the rules in words, for the command rules to print and a diagnosis to quote",
                false, { G::rule_pages() } -> std::convertible_to<Files>) {
    game.rule_pages = G::rule_pages();
  }
  LOCKSTEP_PART(translations, "`static std::span<const EmbeddedFile> translations()`",
                "the game's own words in other languages",
                false, { G::translations() } -> std::convertible_to<Files>) {
    game.translations = G::translations();
  }
  LOCKSTEP_PART(digest, "`static Digest digest(const State&)`", "a comparison of shortcuts turn by turn",
                false, { G::digest(state) } -> std::same_as<Digest>) {
    rules.digest = [](const void* state) {
      return G::digest(*static_cast<const GameState<G>*>(state)).value();
    };
  }
  static_assert(names_digest || !requires { std::begin(G::Optimized::shortcuts())->watch; },
                "lockstep: a WatchedShortcut needs `static Digest digest(const State&)`");
  note_part(game, "Reference::run_out", has_digest && CanRunOut<typename G::Reference>, false,
            "with a digest, faster fuzzing of games that repeat themselves");
  note_part(game, "Optimized::shortcuts", HasShortcuts<typename G::Optimized>, false,
            "faster answers from solve, by paths that play many boards at once");
  if constexpr (MakesPromises<G, Board>) {
    note_part(game, "Optimized::sees_broken_promise", SeesPromises<typename G::Optimized>, false,
              "answers from solve with no game of the reference");
  }
}

template <class G, class Board = BoardOf<G>>
void add_facts(AnyGame& game) {
  constexpr bool kHasOneAlias = requires { game.title = G::kAlias; };
  LOCKSTEP_PART(kTitle, "a static text", "a title in the list of games and on the page",
                false, game.title = G::kTitle) {
    game.title = G::kTitle;
  }
  LOCKSTEP_PART(kAlias, "a static text, or an array of them", "other names on the command line",
                false, requires kHasOneAlias || requires { game.title = *std::begin(G::kAlias); }) {
    if constexpr (kHasOneAlias) game.aliases.emplace_back(G::kAlias);
    else game.aliases.assign(std::begin(G::kAlias), std::end(G::kAlias));
  }
  LOCKSTEP_PART(kJudgeSeconds, "a static number", "the judge's time limit, to hold a solution to",
                false, game.judge_seconds = G::kJudgeSeconds) {
    game.judge_seconds = G::kJudgeSeconds;
  }
  LOCKSTEP_PART(kJudgeMegabytes, "a static number", "the judge's memory limit, to hold a solution to",
                false, game.judge_megabytes = G::kJudgeMegabytes) {
    game.judge_megabytes = G::kJudgeMegabytes;
  }
  LOCKSTEP_PART(kPatienceSeconds, "a static number", "more time for a turn before it counts as a hang",
                false, game.rules->patience = G::kPatienceSeconds) {
    game.rules->patience = G::kPatienceSeconds;
  }
  LOCKSTEP_PART(kLinesMatter, "a static bool", "a finding for right values that are on the wrong lines",
                false, game.oracle.lines_matter = G::kLinesMatter) {
    game.oracle.lines_matter = G::kLinesMatter;
  }
}
// clang-format on

template <class G>
[[gnu::cold]] AnyGame erase_game() {
  AnyGame game;
  game.name = G::kName;
  Rules& rules = game.rules.emplace();
  rules.reference = erase_engine<typename G::Reference, G>("reference");
  rules.optimized = erase_engine<typename G::Optimized, G>("optimized");
  rules.members = [](const void* state) {
    return member_of(*static_cast<const GameState<G>*>(state));
  };
  add_main_parts<G>(game, rules);
  add_board_parts<G>(game, game.input);
  add_aids<G>(game, rules);
  add_facts<G>(game);
  join_parts(game);
  return game;
}

}  // namespace lockstep::detail

#undef LOCKSTEP_PART
