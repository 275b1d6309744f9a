#include "cli/arguments/arguments.h"

#include <limits>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "base/error.h"
#include "base/names.h"
#include "base/text.h"
#include "cli/arguments/values.h"

namespace lockstep::cli {
namespace {

constexpr std::uint64_t kMostCases = 1'000'000'000'000;
constexpr std::uint64_t kMostJobs = 256;

/// Declares one command's arguments.
class Declaration {
 public:
  Declaration(CLI::App& app, Options& options) : app_(app), options_(options) {}

  Declaration& game(bool required = true) {
    app_.add_option("GAME", options_.game,
                    required ? "A game's name" : "A game's name (default: all)")
        ->required(required)
        ->type_name("");
    return *this;
  }

  template <class Target>
  Declaration& positional(const char* name, Target& target, const char* help) {
    app_.add_option(name, target, help)->type_name("");
    return *this;
  }

  Declaration& flag(const char* name, bool& target, const char* help) {
    app_.add_flag(name, target, help);
    return *this;
  }

  Declaration& value(const char* name, const char* type, const char* help,
                     const std::function<void(const std::string&)>& take) {
    app_.add_option_function<std::string>(name, take, help)->type_name(type);
    return *this;
  }

  Declaration& text(const char* name, const char* type, std::optional<std::string>& target,
                    const char* help) {
    return value(name, type, help, [name, type, &target](const std::string& given) {
      if (given.empty()) fail("{option} is empty; it must be a {type}", name, type);
      target = given;
    });
  }

  template <class Number>
  Declaration& whole(const char* name, const char* type, std::optional<Number>& target,
                     std::uint64_t low, std::uint64_t high, const char* help) {
    return value(name, type, help, [=, &target](const std::string& given) {
      target = static_cast<Number>(parse_whole(name, given, low, high));
    });
  }

  Declaration& time(const char* name, std::optional<double>& target, const char* help) {
    return value(name, "T", help, [name, &target](const std::string& given) {
      target = parse_seconds(name, given);
    });
  }

  Declaration& seed() {
    return whole("--seed", "S", options_.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                 "Decides the boards (default: a new one)");
  }
  Declaration& cases() {
    return whole("--cases", "N", options_.cases, 0, kMostCases, "Boards to generate, per game");
  }
  Declaration& jobs() {
    return whole("--jobs", "J", options_.jobs, 1, kMostJobs, "Cores to use (default: all)");
  }
  Declaration& corpus() {
    return text("--corpus", "DIR", options_.corpus, "Your corpus folder (default: ./corpus)");
  }
  Declaration& html() {
    return text("--html", "FILE", options_.html, "Also write a page that plays the game");
  }
  Declaration& junit() {
    return text("--junit", "FILE", options_.junit, "Also write the result as JUnit XML");
  }
  Declaration& json() { return flag("--json", options_.json, "Print one JSON object a line"); }
  Declaration& mutant(const char* help) { return text("--mutant", "NAME", options_.mutant, help); }

  Declaration& engine(const char* help) {
    value("--engine", "NAME", help, [&target = options_.engine](const std::string& given) {
      if (given != "reference" && given != "optimized") {
        fail("--engine is '{value}'; it must be reference or optimized", given);
      }
      target = given;
    });
    app_.get_option("--engine")->excludes("--mutant");
    return *this;
  }

 private:
  CLI::App& app_;
  Options& options_;
};

class Parser {
 public:
  Parser(const std::string& program, const AnyGame& game)
      : program_(program),
        game_(game),
        app_("Finds a small board on which two implementations of a grid game disagree.", program) {
    app_.set_version_flag("--version", "lockstep " LOCKSTEP_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(fmt::format(
        "{}\n{}\n{}\n{}\n\n{}", say("Examples:"), example("fuzz"),
        example("check {game} Main.java"), example("check --help"),
        say("Exit status: 0 all agreed, 1 something was found, 2 the job could not be done.")));
    declare_boards();
    declare_searches();
    declare_corpus();
  }

  Invocation parse(int argc, char** argv) && {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
      return {{}, nullptr, help()};
    } catch (const CLI::CallForVersion& version) {
      return {{}, nullptr, std::string(version.what()) + '\n'};
    } catch (const CLI::ParseError& error) {
      const CLI::App& at = innermost();
      if (!at.get_subcommands({}).empty()) fail_for_command(at);
      refuse_unknown_option(at);
      fail("{problem}; see {command} --help", error.what(), path_of(at));
    }
    if (invocation_.command == nullptr) fail_for_command(innermost());
    return std::move(invocation_);
  }

 private:
  /// {game} stands for one of this program's games, and {mutant} and {situation} for an option
  /// that names one of its own, if it has any.
  [[nodiscard]] std::string example(const char* arguments) const {
    const auto option = [](const char* name, const std::vector<Label>& labels) {
      return labels.empty() ? "" : fmt::format(" {} {}", name, labels.front().name);
    };
    return fmt::format("  {} {}", program_,
                       fmt::format(fmt::runtime(arguments), fmt::arg("game", game_.name),
                                   fmt::arg("mutant", option("--mutant", game_.mutants)),
                                   fmt::arg("situation", option("--situation", game_.situations))));
  }

  Declaration declare(CLI::App& parent, const char* name, int (*command)(const Context&),
                      const char* job, const char* arguments) {
    CLI::App& app = *parent.add_subcommand(name, job);
    app.footer(say("Example:") + '\n' + example(arguments));
    app.callback([this, command] { invocation_.command = command; });
    return {app, invocation_.options};
  }

  void declare_boards() {
    Options& o = invocation_.options;
    declare(app_, "games", list_games, "List the games", "games");
    declare(app_, "mutants", list_mutants, "List a game's known mistakes", "mutants {game}")
        .game()
        .json();
    declare(app_, "situations", list_situations, "List what a game can contain",
            "situations {game}")
        .game()
        .json();
    declare(app_, "parts", list_parts, "List what a game supplies, and what each part gives",
            "parts {game}")
        .game()
        .json();
    declare(app_, "solve", solve, "Print the answer as the judge expects it",
            "solve {game} board.txt")
        .game()
        .positional("FILE", o.file, "The board (default: standard input)")
        .mutant("Answer with this mistake, or several joined by +")
        .engine("reference or optimized (default)")
        .flag("--many", o.many, "Boards one after another, one answer a line")
        .jobs();
    declare(app_, "gen", generate, "Print valid boards", "gen {game}{situation}")
        .game()
        .seed()
        .whole("--count", "N", o.count, 0, kMostCases, "How many (default: 1)")
        .text("--situation", "NAME", o.situation, "Only boards that have this situation");
    declare(app_, "trace", trace, "Show a game move by move", "trace {game} board.txt{mutant}")
        .game()
        .positional("FILE", o.file, "The board (default: standard input)")
        .mutant("Show where this mistake parts from the reference")
        .engine("optimized: show where that engine parts from the reference")
        .value("--turns", "RANGE", "7, 3-9, 990- or all",
               [&o](const std::string& given) { o.turns = parse_turns(given); })
        .html()
        .json();
  }

  void declare_searches() {
    Options& o = invocation_.options;
    declare(app_, "fuzz", fuzz_games, "Hold the optimized engine, or a mutant, to the reference",
            "fuzz {game}{mutant}")
        .positional("GAME", o.games, "Games to fuzz (default: all)")
        .cases()
        .time("--seconds", o.seconds,
              "Time per game (default: 2, but 9 for all together; no limit with --cases)")
        .seed()
        .jobs()
        .value("--shard", "I/N", "Play only part I of N of a seeded run",
               [&o](const std::string& given) { o.shard = parse_shard(given); })
        .mutant("Test this mistake in place of the optimized engine")
        .corpus()
        .flag("--no-corpus", o.no_corpus, "Do not replay and vary the corpus first")
        .junit()
        .json();
    declare(app_, "check", check_solutions,
            "Hold your solution to the reference (this is no sandbox)", "check {game} Main.java")
        .positional("GAME", o.game, "A game's name (default: the one that the solution solves)")
        .positional("FILE", o.file,
                    "A solution, a post or a notebook that holds one, or a folder of them")
        .text("--cmd", "COMMAND", o.command, "A shell command to run in place of a FILE")
        .text("--flags", "FLAGS", o.flags, "More flags for the compiler or the interpreter")
        .text("--input", "FILE", o.input, "Judge and explain this one board")
        .flag("--watch", o.watch, "Check again on each save")
        .cases()
        .time("--seconds", o.seconds, "Time for the search (default: 9, or no limit with --cases)")
        .seed()
        .jobs()
        .time("--time-limit", o.time_limit, "Seconds a board (default: 2 to 8, by language)")
        .whole("--memory-limit", "MB", o.memory_limit, 16, 1 << 20, "Memory a board (default: 512)")
        .flag("--fresh", o.fresh, "Start a new process for every board")
        .flag("--no-sanitize", o.no_sanitize, "Do not look for undefined behaviour in C and C++")
        .text("--save", "DIR", o.save, "Write a finding there, as .in and .out")
        .corpus()
        .html()
        .junit()
        .json();
  }

  void declare_corpus() {
    Options& o = invocation_.options;
    CLI::App& corpus = *app_.add_subcommand("corpus", "Keep the regression corpus");
    corpus.require_subcommand(0, 1);
    corpus.footer(say("Example:") + '\n' + example("corpus stats"));
    declare(corpus, "replay", corpus_replay,
            "Compare the engines and the stored answer on each case", "corpus replay")
        .game(false)
        .corpus()
        .jobs()
        .junit()
        .json();
    declare(corpus, "add", corpus_add, "Store boards with the reference's answers",
            "corpus add {game} board.txt")
        .game()
        .positional("FILE", o.files, "One board each (default: standard input)")
        .corpus()
        .json();
    declare(corpus, "grow", corpus_grow, "Search for what is not yet covered or killed",
            "corpus grow {game} --corpus my-corpus")
        .game(false)
        .corpus()
        .seed()
        .time("--seconds", o.seconds, "The most time per game (default: 60)")
        .flag("--no-shipped", o.no_shipped, "Also search for what the shipped corpus has")
        .jobs()
        .json();
    declare(corpus, "minimize", corpus_minimize, "Drop machine-made cases that add nothing",
            "corpus minimize --corpus my-corpus")
        .game(false)
        .corpus()
        .jobs()
        .json();
    declare(corpus, "stats", corpus_stats, "Show what is covered and killed, and what is not",
            "corpus stats {game}")
        .game(false)
        .corpus()
        .flag("--require-all", o.require_all, "Exit with 1 if a situation or a mutant is missing")
        .jobs()
        .json();
  }

  [[nodiscard]] const CLI::App& innermost() const {
    const CLI::App* at = &app_;
    while (!at->get_subcommands().empty()) at = at->get_subcommands().front();
    return *at;
  }

  static std::string path_of(const CLI::App& app) {
    return (app.get_parent() != nullptr ? path_of(*app.get_parent()) + " " : "") + app.get_name();
  }

  [[nodiscard]] std::string help() const {
    const CLI::App& at = innermost();
    return at.help(at.get_parent() != nullptr ? path_of(*at.get_parent()) : "");
  }

  static void refuse_unknown_option(const CLI::App& at) {
    std::vector<std::string> names;
    for (const CLI::Option* option : at.get_options()) {
      for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
    }
    for (const std::string& word : at.remaining()) {
      if (word.size() <= 2 || !word.starts_with("--")) continue;
      refuse_name(say("{command} has no option '{option}'", at.get_name(), word),
                  close_name(word, names), say("See {command} --help", path_of(at)));
    }
  }

  [[noreturn]] static void fail_for_command(const CLI::App& at) {
    std::vector<std::string> names;
    for (const CLI::App* command : at.get_subcommands({})) names.push_back(command->get_name());
    const std::vector<std::string> unknown = at.remaining();
    if (unknown.empty() || unknown.front().starts_with('-')) {
      fail("a command must come first: {commands}; see {program} --help", listed(names),
           path_of(at));
    }
    refuse_name(say("there is no command '{name}'", unknown.front()),
                close_name(unknown.front(), names), say("See {command} --help", path_of(at)));
  }

  std::string program_;
  const AnyGame& game_;
  Invocation invocation_;
  CLI::App app_;
};

}  // namespace

Invocation parse_arguments(int argc, char** argv, const std::string& program, const AnyGame& game) {
  return Parser(program, game).parse(argc, argv);
}

}  // namespace lockstep::cli
