#include "cli/commands/fuzz/command_lines.h"

#include <fmt/format.h>

#include "base/language/language.h"
#include "base/text.h"
#include "cli/arguments/command_line.h"

namespace lockstep::cli {
namespace {

/// The options that decide which boards are played, and how.
void add_campaign(const Options& options, std::uint64_t seed,
                  const std::optional<std::string>& cases, CommandLine& line) {
  if (!options.exhaustive) line.value("--seed", seed);
  line.flag("--exhaustive", options.exhaustive);
  if (cases) {
    line.value("--cases", cases);
  } else {
    line.value("--cases", options.cases);
    line.value("--seconds", options.seconds);
  }
  line.value("--mutant", options.mutant);
  line.value("--patience", options.patience);
}

}  // namespace

std::string repeat_command(const Context& context, const std::string& game, std::uint64_t seed,
                           const std::optional<std::string>& cases,
                           std::optional<fuzz::Shard> shard, std::optional<int> jobs) {
  const Options& options = context.options;
  CommandLine line{{context.program, "fuzz", game}};
  add_campaign(options, seed, cases, line);
  if (fuzz::usual_search() == fuzz::Search::guided && !options.exhaustive)
    line.value("--jobs", jobs ? jobs : options.jobs);
  if (shard) {
    line.value("--shard", fmt::format("{}/{}", shard->remainder + 1, shard->count));
  } else {
    line.value("--hosts", options.hosts);
    line.flag("--slurm", options.slurm);
    line.value("--shards", options.shards);
  }
  line.value("--corpus", options.corpus);
  line.flag("--no-corpus", options.no_corpus);
  line.flag("--no-health-check", options.no_health_check);
  return shell_command(line.words);
}

std::string debug_command(const Context& context, const AnyGame& game, const fuzz::Finding& finding,
                          const std::string& saved) {
  const fuzz::Disagreement& found = finding.disagreement;
  CommandLine line{{context.program, "debug", game.name}};
  if (saved.empty()) {
    line.value("--board", single_spaced(game.input.write(finding.board)));
  } else {
    line.words.push_back(saved.starts_with('-') ? "./" + saved : saved);
  }
  if (found.kind == fuzz::Disagreement::Kind::game_died) {
    line.value("--engine", "reference");
  } else {
    line.value("--mutant", context.options.mutant);
  }
  if (!found.shortcut.empty()) line.value("--shortcut", found.shortcut);
  if (found.turn > 0 || !found.is_fatal()) line.value("--turn", found.turn);
  return shell_command(line.words);
}

std::vector<std::string> shard_arguments(const Context& context, std::span<const std::string> games,
                                         std::uint64_t seed) {
  CommandLine line{{"shard"}};
  line.words.insert(line.words.end(), games.begin(), games.end());
  add_campaign(context.options, seed, std::nullopt, line);
  line.flag("--no-corpus", context.options.no_corpus);
  line.value("--lang", spoken_language());
  return line.words;
}

}  // namespace lockstep::cli
