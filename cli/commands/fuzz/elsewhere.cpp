#include "cli/commands/fuzz/elsewhere.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "cli/commands/fuzz/command_lines.h"
#include "fuzz/campaign/shards.h"

namespace lockstep::cli {
namespace {

using ShardReport = std::optional<fuzz::CampaignReport>;

/// Empty for a shard that has played its part.
std::string problem_with(const ShardReport& report, const fuzz::ShardOutput& output) {
  if (report && report->is_interrupted && !report->finding)
    return say("it was stopped after {boards}",
               count_boards(report->boards + report->corpus_boards));
  if (report) return "";
  if (!output.has_started) return say("it never started");
  if (output.last_error.empty()) return say("it gave no result");
  return say("it gave no result: {error}", shortened(printable_line(output.last_error), 300));
}

}  // namespace

std::optional<Elsewhere> Elsewhere::if_asked_for(const Context& context, const Engines& engines,
                                                 std::uint64_t seed) {
  const Options& options = context.options;
  if (options.shards && !is_for_elsewhere(options))
    fail("--shards needs --hosts or --slurm; one shard by itself is --shard I/N");
  if (!is_for_elsewhere(options)) return std::nullopt;
  if (options.slurm && !options.shards) fail("--slurm needs --shards, the size of the array");
  return Elsewhere(context, engines, seed);
}

Elsewhere::Elsewhere(const Context& context, const Engines& engines, std::uint64_t seed)
    : context_(context), seed_(seed) {
  const Options& options = context.options;
  std::vector<std::string> games;
  for (const auto& [game, engine] : engines) {
    games.push_back(game->name);
    const fs::path folder = context.corpus_folder() / game->name;
    if (options.plays_corpus() && is_folder(folder)) dispatch_.corpus.push_back(folder);
  }
  const auto commas =
      static_cast<std::uint64_t>(std::ranges::count(options.hosts.value_or(""), ','));
  dispatch_.hosts = options.hosts;
  dispatch_.shards = options.shards.value_or(commas + 1);
  dispatch_.jobs = options.jobs;
  dispatch_.arguments = shard_arguments(context, games, seed);
}

std::vector<fuzz::ShardOutput> Elsewhere::run() const { return fuzz::run_shards(dispatch_); }

Played Elsewhere::gather(const AnyGame& game, std::span<const fuzz::ShardOutput> outputs) const {
  std::vector<ShardReport> reports;
  for (const fuzz::ShardOutput& output : outputs)
    reports.push_back(fuzz::report_in(output.text, game));
  const auto repeat = [&](std::optional<fuzz::Shard> shard) {
    return repeat_command(context_, game.name, seed_, std::nullopt, shard);
  };
  Played played{{seed_, fuzz::sum_of(reports), context_.options.mutant.has_value()}};
  FuzzResult& result = played.result;
  result.shards = reports.size();
  result.repeat = repeat(std::nullopt);
  for (fuzz::Shard shard{0, reports.size()}; shard.remainder < shard.count; ++shard.remainder) {
    const ShardReport& report = reports[shard.remainder];
    if (std::string problem = problem_with(report, outputs[shard.remainder]); !problem.empty())
      result.lost.push_back({shard.remainder + 1, std::move(problem), repeat(shard)});
    if (!report || !report->finding) continue;
    const auto length_of = [&](const fuzz::Finding& each) {
      return game.input.write(each.board).size();
    };
    if (result.report.finding && length_of(*result.report.finding) <= length_of(*report->finding)) {
      played.other_findings.push_back(*report->finding);
      continue;
    }
    if (result.report.finding) played.other_findings.push_back(*result.report.finding);
    result.report.finding = report->finding;
    result.repeat = repeat_command(context_, game.name, seed_,
                                   std::to_string(report->cases_to_repeat), shard, report->jobs);
  }
  return played;
}

}  // namespace lockstep::cli
