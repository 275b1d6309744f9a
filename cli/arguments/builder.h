// Adds arguments to a command: one member for each kind, and one for each that commands share.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/error.h"
#include "cli/arguments/syntax.h"
#include "cli/arguments/values.h"

namespace lockstep::cli {

inline constexpr std::uint64_t kMostCases = 1'000'000'000'000;
inline constexpr std::uint64_t kMostJobs = 256;

class Builder {
 public:
  using Text = std::optional<std::string> Options::*;

  explicit Builder(Command& command) : command_(command) {}

  Builder& positional(const char* name, std::string Options::* target, Names names,
                      std::string help) {
    value(name, "", std::move(help),
          [target](Options& options, const std::string& given) { options.*target = given; });
    return naming(names);
  }

  Builder& positionals(const char* name, std::vector<std::string> Options::* target, Names names,
                       std::string help) {
    value(name, "", std::move(help), [target](Options& options, const std::string& given) {
      (options.*target).push_back(given);
    });
    last().may_repeat = true;
    return naming(names);
  }

  /// An option that names a file, and may be given again.
  Builder& repeated(const char* name, const char* placeholder,
                    std::vector<std::string> Options::* target, std::string help) {
    positionals(name, target, Names::path, std::move(help));
    last().placeholder = placeholder;
    return *this;
  }

  Builder& flag(const char* name, bool Options::* target, std::string help) {
    command_.arguments.push_back({name, "", std::move(help), target});
    return *this;
  }

  Builder& value(const char* name, const char* placeholder, std::string help,
                 decltype(Argument::take) take) {
    command_.arguments.push_back({name, placeholder, std::move(help), nullptr, std::move(take)});
    return *this;
  }

  Builder& text(const char* name, const char* placeholder, Text target, Names names,
                std::string help) {
    value(name, placeholder, std::move(help), [=](Options& options, const std::string& given) {
      if (given.empty()) fail("{option} is empty; it must be a {type}", name, placeholder);
      options.*target = given;
    });
    return naming(names);
  }

  Builder& choice(const char* name, const char* placeholder, Text target,
                  const std::vector<std::string>& choices, std::string help) {
    value(name, placeholder, std::move(help), [=](Options& options, const std::string& given) {
      options.*target = parse_choice(name, given, choices);
    });
    return offering(choices);
  }

  template <class Number>
  Builder& whole(const char* name, const char* placeholder, std::optional<Number> Options::* target,
                 std::uint64_t low, std::uint64_t high, std::string help) {
    return value(name, placeholder, std::move(help),
                 [=](Options& options, const std::string& given) {
                   options.*target = static_cast<Number>(parse_whole(name, given, low, high));
                 });
  }

  Builder& time(const char* name, std::optional<double> Options::* target, std::string help) {
    return value(name, "T", std::move(help), [=](Options& options, const std::string& given) {
      options.*target = parse_seconds(name, given);
    });
  }

  Builder& offering(const std::vector<std::string>& choices) {
    last().choices = choices;
    return *this;
  }

  Builder& excluding(std::vector<std::string> others) {
    last().excludes = std::move(others);
    return *this;
  }

  Builder& required() {
    last().is_required = true;
    return *this;
  }

  // Those that several commands have.

  Builder& game() {
    return positional("GAME", &Options::game, Names::game, say("A game's name")).required();
  }
  Builder& any_game() {
    return positional("GAME", &Options::game, Names::game, say("A game's name (default: all)"));
  }
  Builder& game_or_format() {
    return positional("GAME", &Options::game, Names::game_or_format,
                      say("A game's name, a shipped format's, or a .format file"))
        .format();
  }
  Builder& format() {
    return text("--format", "FILE", &Options::format, Names::path,
                say("A format file, which says what a valid input is"));
  }
  Builder& board() {
    return positional("FILE", &Options::file, Names::path,
                      say("The board (default: standard input)"));
  }
  Builder& seed() {
    return whole("--seed", "S", &Options::seed, 0, std::numeric_limits<std::uint64_t>::max(),
                 say("Decides the boards (default: a new one)"));
  }
  Builder& cases() {
    return whole("--cases", "N", &Options::cases, 0, kMostCases,
                 say("Boards to generate, per game"));
  }
  Builder& jobs() {
    return whole("--jobs", "J", &Options::jobs, 1, kMostJobs, say("Cores to use (default: all)"));
  }
  Builder& corpus() {
    return text("--corpus", "DIR", &Options::corpus, Names::path,
                say("Your corpus folder (default: ./corpus)"));
  }
  Builder& html() {
    return text("--html", "FILE", &Options::html, Names::path,
                say("Also write a page that plays the game"));
  }
  Builder& junit() {
    return text("--junit", "FILE", &Options::junit, Names::path,
                say("Also write the result as JUnit XML"));
  }
  Builder& json() { return flag("--json", &Options::json, say("Print one JSON object a line")); }
  Builder& mutant(std::string help) {
    return text("--mutant", "NAME", &Options::mutant, Names::mutant, std::move(help));
  }
  Builder& engine(std::string help) {
    return choice("--engine", "NAME", &Options::engine, {"reference", "optimized"}, std::move(help))
        .excluding({"--mutant"});
  }
  Builder& patience() {
    return time("--patience", &Options::patience,
                say("Seconds that one turn may take before it counts as a hang (default: 2)"));
  }
  /// What `fuzz` tells its shards on other machines.
  Builder& campaign() {
    return positionals("GAME", &Options::games, Names::game, say("Games to fuzz (default: all)"))
        .cases()
        .time("--seconds", &Options::seconds,
              say("Time per game (default: 2, but 9 for all together; no limit with --cases)"))
        .seed()
        .jobs()
        .value(
            "--shard", "I/N", say("Play only part I of N of a seeded run"),
            [](Options& options, const std::string& given) { options.shard = parse_shard(given); })
        .flag("--exhaustive", &Options::exhaustive, say("Play every board, from the smallest up"))
        .mutant(say("Test this mistake in place of the optimized engine"))
        .patience()
        .corpus()
        .flag("--no-corpus", &Options::no_corpus, say("Do not replay and vary the corpus first"));
  }

 private:
  Argument& last() { return command_.arguments.back(); }

  Builder& naming(Names names) {
    last().names = names;
    return *this;
  }

  Command& command_;
};

}  // namespace lockstep::cli
