// What the assertions of <lockstep/testing.h> run, and how their failures read.

#include <algorithm>

#include "base/pipeline.h"
#include "cli/findings.h"
#include "fuzz/corpus.h"
#include "fuzz/properties.h"
#include "fuzz/replay.h"

namespace lockstep::detail {
namespace {

/// Each board brings all of its shrinks, so these cases cost far more than the engines' do.
constexpr std::uint64_t kMostTextCases = 200;

fuzz::Corpus corpus_for(const AnyGame& game, const Trial& trial) {
  return trial.corpus.empty() ? fuzz::shipped_corpus(game)
                              : fuzz::combined_corpus(game, trial.corpus);
}

}  // namespace

std::string try_engine(const AnyGame& game, const AnyEngine& engine, const Trial& trial) {
  if (*engine.types != *game.reference.types) {
    return fmt::format("the engine's Board and State are not those of {}", game.name);
  }
  if (!trial.corpus.empty() && !fs::is_directory(trial.corpus)) {
    return "there is no corpus folder " + trial.corpus;
  }
  const fuzz::Campaign campaign{.seed = trial.seed,
                                .cases = trial.cases,
                                .jobs = available_cores(),
                                .corpus = fuzz::boards_by_weight(game, corpus_for(game, trial))};
  const fuzz::CampaignReport report = fuzz::run_campaign(game, engine, campaign);
  if (!report.finding) return "";
  return fmt::format(
      "the {} engine disagrees with the reference of {} (seed {}) on this board:\n\n{}",
      engine.name, game.name, trial.seed,
      cli::describe_finding(game, engine, *report.finding, cli::Style()));
}

std::string try_properties(const AnyGame& game, const Trial& trial) {
  std::string failure = fuzz::check_text_and_validity(
      game, trial.seed, static_cast<int>(std::min(trial.cases, kMostTextCases)));
  if (failure.empty()) failure = try_engine(game, game.optimized, trial);
  if (!failure.empty()) return failure;
  for (const fuzz::BrokenCase& broken : fuzz::replay(game, corpus_for(game, trial))) {
    failure += fmt::format("the corpus case {}: {}\n", broken.name, broken.problem);
  }
  return failure;
}

}  // namespace lockstep::detail
