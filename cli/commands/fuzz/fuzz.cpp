#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "cli/commands/fuzz/command_lines.h"
#include "cli/commands/fuzz/elsewhere.h"
#include "cli/commands/outputs.h"
#include "cli/json/json.h"
#include "cli/terminal/fuzz_text.h"
#include "fuzz/campaign/health.h"
#include "fuzz/campaign/shards.h"
#include "fuzz/corpus/writer.h"

namespace lockstep::cli {
namespace {

constexpr double kDefaultSeconds = 2;
constexpr double kDefaultSecondsInAll = 9;
constexpr std::uint64_t kMostBoardsOfStats = 1000;

/// Whether several games are to be fuzzed, with nothing said of how long or on which boards.
bool is_quick_tour(const Context& context) {
  const Options& options = context.options;
  return context.chosen_games().size() > 1 && !options.cases && !options.seconds &&
         !options.shard && !options.mutant && !options.exhaustive && !options.stats &&
         !is_for_elsewhere(options) && fuzz::usual_search() == fuzz::Search::random;
}

double default_seconds(const Context& context) {
  if (!is_quick_tour(context)) return kDefaultSeconds;
  const auto games = static_cast<double>(context.chosen_games().size());
  return std::min(kDefaultSeconds, kDefaultSecondsInAll / games);
}

/// Returns the path of the board. The finding is shown even if it cannot be saved.
std::string save(const Context& context, const AnyGame& game, const AnyEngine& engine,
                 const fuzz::Finding& finding) {
  if (context.options.mutant && !context.options.corpus) return "";
  if (!finding.answer) return "";
  const InterruptionHeld held;
  std::string why_not_there;
  std::string path;
  try {
    const fuzz::Case found{fuzz::finding_name(game.input, finding.board, engine.name),
                           finding.board, *finding.answer, finding.batch};
    path = fuzz::save_finding(game, found, context.corpus_folder(), why_not_there).path;
  } catch (const std::runtime_error& error) {
    context.console.warn(say("the board was not saved: {reason}", error.what()));
  }
  if (!path.empty() && !why_not_there.empty()) {
    context.console.warn(say("{problem}; the board is in {path} instead", why_not_there, path));
  }
  return path;
}

fuzz::CampaignReport play_here(const Context& context, const AnyGame& game, const AnyEngine& engine,
                               std::uint64_t seed) {
  const Options& options = context.options;
  const fuzz::Corpus corpus = options.plays_corpus() ? context.corpus(game) : fuzz::Corpus();
  const fuzz::Campaign campaign{
      .search = options.exhaustive ? fuzz::Search::exhaustive : fuzz::usual_search(),
      .seed = seed,
      .cases = options.cases,
      .seconds =
          options.cases ? options.seconds : options.seconds.value_or(default_seconds(context)),
      .is_strict = options.seconds.has_value(),
      .jobs = context.jobs(),
      .shard = options.shard.value_or(fuzz::Shard()),
      .corpus = corpus.cases,
      .is_mutant = options.mutant.has_value(),
      .on_progress = [&](std::uint64_t boards, std::uint64_t cases_left) {
        if (cases_left == 0)
          return context.console.progress(game.name + ": " + count_boards(boards));
        context.console.progress(say("{game}: replaying", game.name), boards, boards + cases_left);
      }};
  return fuzz::run_campaign(game, engine, campaign);
}

void look_at_boards(const Context& context, const AnyGame& game, FuzzResult& result) {
  const Options& options = context.options;
  const fuzz::CampaignReport& report = result.report;
  // One shard's part of an exhaustive search may well be empty.
  if (result.has_passed() && !options.no_health_check &&
      !(options.exhaustive && result.is_one_shard))
    result.complaints = fuzz::check_health(game, result.seed, report);
  const std::uint64_t agreed = report.boards - (report.finding && report.boards > 0 ? 1 : 0);
  if (options.stats && agreed > 0) {
    result.stats = fuzz::take_stats(game, {.seed = result.seed,
                                           .shard = options.shard.value_or(fuzz::Shard()),
                                           .boards = std::min(agreed, kMostBoardsOfStats),
                                           .plays = true});
  }
}

/// Saves what was found, and looks at the boards.
FuzzResult concluded(const Context& context, const AnyGame& game, const AnyEngine& engine,
                     Played played) {
  FuzzResult& result = played.result;
  const fuzz::CampaignReport& report = result.report;
  if (report.finding) {
    result.saved = save(context, game, engine, *report.finding);
    if (!report.finding->is_about_promise)
      result.debug = debug_command(context, game, *report.finding, result.saved);
  }
  for (const fuzz::Finding& finding : played.other_findings) {
    const std::string path = save(context, game, engine, finding);
    if (!path.empty() && path != result.saved && std::ranges::count(result.also_saved, path) == 0)
      result.also_saved.push_back(path);
  }
  try {
    look_at_boards(context, game, result);
  } catch (const Interrupted&) {
    result.report.is_interrupted = true;
  } catch (const Error& error) {
    // Neither this finding nor another game's may be lost over it.
    result.has_passed() ? result.complaints.push_back(error.what())
                        : context.console.warn(error.what());
  }
  return result;
}

Played fuzz_here(const Context& context, const AnyGame& game, const AnyEngine& engine,
                 std::uint64_t seed) {
  FuzzResult result{seed, play_here(context, game, engine, seed),
                    context.options.mutant.has_value()};
  result.repeat =
      repeat_command(context, game.name, seed, std::to_string(result.report.cases_to_repeat),
                     context.options.shard, result.report.jobs);
  result.is_one_shard = context.options.shard && context.options.shard->count > 1;
  return {result};
}

std::string describe_result(const Context& context, const AnyGame& game, const AnyEngine& engine,
                            const FuzzResult& result) {
  if (context.options.json) return json_line(game, result);
  if (!result.has_passed() || !is_quick_tour(context))
    return describe_fuzz(game, engine, result, context.console.style());
  std::size_t width = 0;
  for (const AnyGame* each : context.chosen_games()) width = std::max(width, width_of(each->name));
  return describe_agreement_briefly(game, width, result.report, context.console.style());
}

/// With no game named, a mutant is tried in each game that has it.
Engines engines_to_fuzz(const Context& context) {
  Engines found;
  std::optional<Error> first_error;
  for (const AnyGame* game : context.chosen_games()) {
    try {
      found.emplace_back(game, context.engine(*game));
    } catch (const Error& error) {
      if (!context.options.games.empty()) throw;
      if (!first_error) first_error = error;
    }
  }
  if (found.empty() && first_error) throw Error(*first_error);
  return found;
}

/// Each of these would pass without having played what was meant.
void refuse_hollow_run(const Context& context) {
  const Options& options = context.options;
  if (options.shard && !options.seed && !options.exhaustive)
    fail("--shard needs --seed, the same for all shards, or each would be part of another run");
  if (options.cases == 0U && options.no_corpus)
    fail("--cases 0 with --no-corpus leaves no board to play");
  // For a mutant, or a run that reads no corpus, the folder is where a finding goes, and may be
  // new.
  if (options.plays_corpus() && !options.mutant) context.require_named_corpus();
}

}  // namespace

int play_shard(const Context& context) {
  for (const auto& [game, engine] : engines_to_fuzz(context)) {
    const std::uint64_t seed = context.options.seed.value_or(0);
    context.console.write(encode(*game, play_here(context, *game, engine, seed)));
    throw_if_interrupted();
  }
  return kAllAgreed;
}

int fuzz_games(const Context& context) {
  const std::uint64_t seed = context.options.exhaustive ? 0 : context.seed();
  const auto engines = engines_to_fuzz(context);
  refuse_hollow_run(context);
  const std::optional<Elsewhere> elsewhere = Elsewhere::if_asked_for(context, engines, seed);
  const int status = with_junit(context, [&](std::vector<JunitSuite>& suites) {
    const std::vector<fuzz::ShardOutput> outputs =
        elsewhere ? elsewhere->run() : std::vector<fuzz::ShardOutput>();
    bool found = false;
    bool has_passed = true;
    for (const auto& [game, engine] : engines) {
      const FuzzResult result = concluded(
          context, *game, engine,
          elsewhere ? elsewhere->gather(*game, outputs) : fuzz_here(context, *game, engine, seed));
      found |= result.report.finding.has_value();
      has_passed &= result.has_passed();
      if (context.options.junit) suites.push_back(suite_of(*game, engine, result));
      context.console.write(describe_result(context, *game, engine, result));
      if (!elsewhere) throw_if_interrupted();
    }
    return found ? kFoundSomething : has_passed ? kAllAgreed : kCouldNotBeDone;
  });
  if (is_quick_tour(context) && !context.options.json) {
    const std::string command = repeat_command(context, "GAME", seed, "BOARDS", std::nullopt);
    context.console.write(
        context.console.style().faint(say("Repeat one with: {command}", command)) + '\n');
  }
  return status;
}

}  // namespace lockstep::cli
