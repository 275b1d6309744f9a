// Every command, and what it takes.

#include <limits>

#include "base/language/language.h"
#include "base/text.h"
#include "cli/arguments/builder.h"
#include "cli/manual/completion.h"
#include "fuzz/game/names.h"

namespace lockstep::cli {
namespace {

/// The result is good until the parent's next command is declared.
Builder declare(Command& parent, const char* name, int (*run)(const Context&), std::string job,
                std::string example) {
  return Builder(
      parent.commands.emplace_back(Command{name, std::move(job), run, {std::move(example)}}));
}

/// For an example: " --mutant NAME", or nothing if the game has none.
std::string first_of(const char* option, std::span<const Label> labels) {
  return labels.empty() ? "" : ' ' + std::string(option) + ' ' + labels.front().name;
}

void declare_check(Command& program, const AnyGame& game) {
  declare(program, "check", check_solutions,
          say("Hold your solution to the reference, or to other programs"),
          "check " + game.name + " Main.java")
      .positional(
          "GAME", &Options::game, Names::game_or_format,
          say("A game's name or a shipped format's (default: the one that the solution solves)"))
      .positional("FILE", &Options::file, Names::path,
                  say("A solution, a post or a notebook that holds one, or a folder of them"))
      .text("--cmd", "COMMAND", &Options::command, Names::path,
            say("A shell command to run in place of a FILE"))
      .repeated("--against", "FILE", &Options::against,
                say("Another program whose answers to go by; with several, the majority's count"))
      .format()
      .text("--valid", "COMMAND", &Options::validator, Names::path,
            say("Try only boards that this reads and then exits with 0"))
      .text("--gen", "COMMAND", &Options::generator, Names::path,
            say("Take the boards from this, which gets a seed as its last argument"))
      .text("--flags", "FLAGS", &Options::flags, Names::nothing,
            say("More flags for the compiler or the interpreter"))
      .text("--input", "FILE", &Options::input, Names::path,
            say("Judge and explain this one board"))
      .flag("--watch", &Options::watch, say("Check again on each save"))
      .cases()
      .time("--seconds", &Options::seconds,
            say("Time for the search (default: 9, or no limit with --cases)"))
      .seed()
      .jobs()
      .time("--time-limit", &Options::time_limit,
            say("Seconds a board (default: by the puzzle and the language)"))
      .whole("--memory-limit", "MB", &Options::memory_limit, 16, 1 << 20,
             say("Memory a board (default: the puzzle's, or else 512)"))
      .flag("--fresh", &Options::fresh, say("Start a new process for every board"))
      .flag("--no-sanitize", &Options::no_sanitize,
            say("Do not look for undefined behaviour in C and C++"))
      .flag("--forgive-edits", &Options::forgive_edits,
            say("Let right answers agree though the file needs edits for a judge"))
      .flag("--unconfined", &Options::unconfined,
            say("Let the program change your files, use the network and send signals"))
      .text("--save", "DIR", &Options::save, Names::path,
            say("Write a finding there, as .in and .out"))
      .corpus()
      .html()
      .junit()
      .json();
}

void declare_fuzz(Command& program, const AnyGame& game) {
  declare(program, "fuzz", fuzz_games,
          say("Hold the optimized engine, or a mutant, to the reference"),
          "fuzz " + game.name + first_of("--mutant", fuzz::mistakes_of(game)))
      .campaign()
      .flag("--stats", &Options::stats, say("Also show what the generated boards were like"))
      .excluding({"--exhaustive"})
      .flag("--no-health-check", &Options::no_health_check,
            say("Pass though the boards are mostly rejected, alike or short of their limits"))
      .text("--hosts", "LIST", &Options::hosts, Names::nothing,
            say("Run on these hosts through GNU parallel, as its --sshlogin names them"))
      .excluding({"--slurm", "--shard"})
      .flag("--slurm", &Options::slurm, say("Run as a Slurm array"))
      .excluding({"--shard"})
      .whole("--shards", "N", &Options::shards, 1, kMostShards,
             say("Parts for --hosts or --slurm (default: one for each host)"))
      .junit()
      .json();
  declare(program, "shard", play_shard, "", "").campaign();
  declare(program, "debug", debug, say("Open gdb at the start of a turn"),
          "debug " + game.name + " board.txt --turn 3")
      .game()
      .board()
      .text("--board", "TEXT", &Options::board, Names::nothing,
            say("The board itself, in place of a FILE"))
      .excluding({"FILE"})
      .whole("--turn", "T", &Options::turn, 0, std::numeric_limits<int>::max(),
             say("Stop before this turn (default: play on until something crashes)"))
      .mutant(say("Step through the reference with this mistake"))
      .engine(say("reference or optimized (default)"))
      .text("--shortcut", "NAME", &Options::shortcut, Names::nothing,
            say("Stop inside this shortcut of the engine"))
      .flag("--no-debugger", &Options::no_debugger,
            say("Only play, and call lockstep_pause at the turn, for another debugger"));
}

void declare_boards(Command& program, const AnyGame& game) {
  declare(program, "trace", trace, say("Show a game move by move"),
          "trace " + game.name + " board.txt" + first_of("--mutant", fuzz::mistakes_of(game)))
      .game()
      .board()
      .mutant(say("Show where this mistake parts from the reference"))
      .engine(say("optimized: show where that engine parts from the reference"))
      .value("--turns", "RANGE", say("7, 3-9, 990- or all"),
             [](Options& options, const std::string& given) { options.turns = parse_turns(given); })
      .html()
      .json();
  declare(program, "solve", solve, say("Print the answer as the judge expects it"),
          "solve " + game.name + " board.txt")
      .game()
      .board()
      .mutant(say("Answer with this mistake, or several joined by +"))
      .engine(say("reference or optimized (default)"))
      .flag("--many", &Options::many,
            say("Read boards one after another, and answer them in order"))
      .jobs();
  declare(program, "gen", generate, say("Print valid boards"),
          "gen " + game.name + first_of("--situation", fuzz::situations_of(game).labels))
      .game_or_format()
      .seed()
      .whole("--count", "N", &Options::count, 0, kMostCases, say("How many (default: 1)"))
      .text("--situation", "NAME", &Options::situation, Names::situation,
            say("Only boards that have this situation"));
  declare(program, "format", work_on_format,
          say("Draft a format from sample inputs, test one against them, or list the shipped ones"),
          "format sample1.in sample2.in > my.format")
      .positionals("FILE", &Options::files, Names::game_or_format,
                   say("Sample inputs, after the format to test if there is one"))
      .format();
}

void declare_lists(Command& program, const AnyGame& game) {
  declare(program, "games", list_games, say("List the games"), "games");
  declare(program, "rules", show_rules, say("Print a game's rules, or one of them"),
          "rules " + game.name)
      .game()
      .positional("RULE", &Options::rule, Names::rule,
                  say("A rule's name, as a diagnosis gives it (default: all)"))
      .json();
  declare(program, "mutants", list_mutants, say("List a game's known mistakes"),
          "mutants " + game.name)
      .game()
      .json();
  declare(program, "situations", list_situations, say("List what a game can contain"),
          "situations " + game.name)
      .game_or_format()
      .json();
  declare(program, "parts", list_parts, say("List what a game supplies, and what each part gives"),
          "parts " + game.name)
      .game()
      .json();
}

void declare_corpus(Command& program, const AnyGame& game) {
  declare(program, "corpus", nullptr, say("Keep the regression corpus"), "corpus stats");
  Command& corpus = program.commands.back();
  declare(corpus, "replay", corpus_replay,
          say("Compare the engines and the stored answer on each case"), "corpus replay")
      .any_game()
      .corpus()
      .jobs()
      .patience()
      .junit()
      .json();
  declare(corpus, "add", corpus_add, say("Store boards with the reference's answers"),
          "corpus add " + game.name + " board.txt")
      .game()
      .positionals("FILE", &Options::files, Names::path,
                   say("One board each (default: standard input)"))
      .corpus()
      .json();
  declare(corpus, "grow", corpus_grow, say("Search for what is not yet covered or killed"),
          "corpus grow " + game.name + " --corpus my-corpus")
      .any_game()
      .corpus()
      .seed()
      .time("--seconds", &Options::seconds, say("The most time per game (default: 60)"))
      .flag("--no-shipped", &Options::no_shipped,
            say("Also search for what the shipped corpus has"))
      .jobs()
      .json();
  declare(corpus, "minimize", corpus_minimize, say("Drop machine-made cases that add nothing"),
          "corpus minimize --corpus my-corpus")
      .any_game()
      .corpus()
      .jobs()
      .json();
  declare(corpus, "stats", corpus_stats, say("Show what is covered and killed, and what is not"),
          "corpus stats " + game.name)
      .any_game()
      .corpus()
      .flag("--require-all", &Options::require_all,
            say("Exit with 1 if a situation or a mutant is missing"))
      .jobs()
      .json();
}

void declare_manuals(Command& program) {
  declare(program, "completion", print_completion,
          say("Print the script that makes a shell complete these commands"), "completion bash")
      .choice("SHELL", "", &Options::shell, completed_shells(),
              say("One of {choices}", listed(completed_shells())))
      .required();
  declare(program, "complete", print_candidates, "", "")
      .positionals("WORD", &Options::words, Names::nothing, "");
  declare(program, "manual", print_man_page, say("Print the man page"), "manual | man -l -");
}

void add_common_options(Command& command, const std::vector<std::string>& languages) {
  Builder(command)
      .value("--lang", "LANGUAGE",
             say("One of {languages} (default: by the locale; JSON is in en)", listed(languages)),
             [languages](Options& options, const std::string& given) {
               options.language = parse_choice("--lang", language_in(given), languages);
             })
      .offering(languages)
      .flag("--help", &Options::help, say("Print this help"));
  for (Command& inner : command.commands) add_common_options(inner, languages);
}

}  // namespace

Command syntax_of(const std::string& program, std::span<const AnyGame> games) {
  const AnyGame& game = games.front();
  Command syntax{program,
                 say("Finds a small board on which two implementations of a grid game disagree."),
                 nullptr,
                 {"check " + game.name + " Main.java", "check --help", "fuzz"}};
  declare_check(syntax, game);
  declare_fuzz(syntax, game);
  declare_boards(syntax, game);
  declare_lists(syntax, game);
  declare_corpus(syntax, game);
  declare_manuals(syntax);
  add_common_options(syntax, languages_of(fuzz::catalogues_of(games)));
  Builder(syntax).flag("--version", &Options::version, say("Print the version"));
  return syntax;
}

}  // namespace lockstep::cli
