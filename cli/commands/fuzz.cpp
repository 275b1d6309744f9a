#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"
#include "cli/commands/outputs.h"
#include "cli/json/json.h"
#include "cli/terminal/fuzz_text.h"

namespace lockstep::cli {
namespace {

constexpr double kDefaultSeconds = 2;
constexpr double kDefaultSecondsInAll = 9;

/// Whether several games are to be fuzzed, with nothing said of how long or on which boards.
bool is_quick_tour(const Context& context) {
  const Options& options = context.options;
  return context.chosen_games().size() > 1 && !options.cases && !options.seconds &&
         !options.shard && !options.mutant;
}

double default_seconds(const Context& context) {
  if (!is_quick_tour(context)) return kDefaultSeconds;
  const auto games = static_cast<double>(context.chosen_games().size());
  return std::min(kDefaultSeconds, kDefaultSecondsInAll / games);
}

std::string repeat_command(const Context& context, const std::string& game, std::uint64_t seed,
                           const std::string& cases) {
  const Options& options = context.options;
  std::vector<std::string> words{context.program,      "fuzz",    game, "--seed",
                                 std::to_string(seed), "--cases", cases};
  if (options.mutant) words.insert(words.end(), {"--mutant", *options.mutant});
  if (const auto& shard = options.shard) {
    words.insert(words.end(),
                 {"--shard", fmt::format("{}/{}", shard->remainder + 1, shard->count)});
  }
  if (options.corpus) words.insert(words.end(), {"--corpus", *options.corpus});
  if (options.no_corpus) words.emplace_back("--no-corpus");
  return shell_command(words);
}

/// Returns the path of the board. The finding is shown even if it cannot be saved.
std::string save(const Context& context, const AnyGame& game, const AnyEngine& engine,
                 const fuzz::Finding& finding) {
  if (context.options.mutant && !context.options.corpus) return "";
  if (!finding.has_answer) return "";
  const InterruptionHeld held;
  std::string why_not_there;
  std::string path;
  try {
    path = fuzz::save_finding(game, finding.board, finding.batch, engine.name,
                              context.corpus_folder(), why_not_there)
               .path;
  } catch (const std::runtime_error& error) {
    context.console.warn(say("the board was not saved: {reason}", error.what()));
  }
  if (!path.empty() && !why_not_there.empty()) {
    context.console.warn(say("{problem}; the board is in {path} instead", why_not_there, path));
  }
  return path;
}

FuzzResult fuzz_game(const Context& context, const AnyGame& game, const AnyEngine& engine,
                     std::uint64_t seed) {
  const Options& options = context.options;
  const fuzz::Corpus corpus = options.no_corpus ? fuzz::Corpus() : context.corpus(game);
  const fuzz::Campaign campaign{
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
  FuzzResult result{seed, fuzz::run_campaign(game, engine, campaign), "", "", campaign.is_mutant};
  result.repeat =
      repeat_command(context, game.name, seed, std::to_string(result.report.cases_to_repeat));
  if (result.report.finding) result.saved = save(context, game, engine, *result.report.finding);
  return result;
}

std::string describe_result(const Context& context, const AnyGame& game, const AnyEngine& engine,
                            const FuzzResult& result) {
  if (context.options.json) return json_line(game, result);
  if (result.report.finding || result.report.is_interrupted || !is_quick_tour(context))
    return describe_fuzz(game, engine, result, context.console.style());
  std::size_t width = 0;
  for (const AnyGame* each : context.chosen_games()) width = std::max(width, width_of(each->name));
  return describe_agreement_briefly(game, width, result.report, context.console.style());
}

/// With no game named, a mutant is tried in each game that has it.
std::vector<std::pair<const AnyGame*, AnyEngine>> engines_to_fuzz(const Context& context) {
  std::vector<std::pair<const AnyGame*, AnyEngine>> found;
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
  if (options.shard && !options.seed)
    fail("--shard needs --seed, the same for all shards, or each would be part of another run");
  if (options.cases == 0U && options.no_corpus)
    fail("--cases 0 with --no-corpus leaves no board to play");
  // For a mutant, or with --no-corpus, the folder is where a finding goes, and may be new.
  if (!options.no_corpus && !options.mutant) context.require_named_corpus();
}

}  // namespace

int fuzz_games(const Context& context) {
  const std::uint64_t seed = context.seed();
  const auto engines = engines_to_fuzz(context);
  refuse_hollow_run(context);
  const int status = with_junit(context, [&](std::vector<JunitSuite>& suites) {
    bool found = false;
    for (const auto& [game, engine] : engines) {
      const FuzzResult result = fuzz_game(context, *game, engine, seed);
      found |= result.report.finding.has_value();
      if (context.options.junit) suites.push_back(suite_of(*game, engine, result));
      context.console.write(describe_result(context, *game, engine, result));
      throw_if_interrupted();
    }
    return found ? kFoundSomething : kAllAgreed;
  });
  if (is_quick_tour(context) && !context.options.json) {
    const std::string command = repeat_command(context, "GAME", seed, "BOARDS");
    context.console.write(
        context.console.style().faint(say("Repeat one with: {command}", command)) + '\n');
  }
  return status;
}

}  // namespace lockstep::cli
