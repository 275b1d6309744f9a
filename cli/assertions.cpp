// What the assertions of <lockstep/testing.h> run, and how their failures read.

#include <algorithm>

#include <lockstep/program.h>

#include "base/os/system.h"
#include "base/text.h"
#include "cli/terminal/fuzz_text.h"
#include "fuzz/campaign/health.h"
#include "fuzz/corpus/corpus.h"
#include "fuzz/corpus/replay.h"
#include "fuzz/game/names.h"
#include "fuzz/properties/properties.h"

namespace lockstep::detail {
namespace {

/// Each board brings all of its shrinks, so these cases cost far more than the engines' do.
constexpr std::uint64_t kMostTextCases = 200;

fuzz::Corpus corpus_for(const AnyGame& game, const Trial& trial) {
  return trial.corpus.empty() ? fuzz::shipped_corpus(game)
                              : fuzz::combined_corpus(game, trial.corpus);
}

std::string try_engine(const AnyGame& game, const AnyEngine& engine, const Trial& trial) {
  if (*engine.types != *fuzz::rules_of(game).reference.types) {
    return say("the engine's Board and State are not those of {game}", game.name);
  }
  if (!trial.corpus.empty() && !is_folder(trial.corpus)) {
    return say("there is no corpus folder {folder}", trial.corpus);
  }
  const fuzz::Corpus corpus = corpus_for(game, trial);
  const fuzz::Campaign campaign{.search = fuzz::usual_search(),
                                .seed = trial.seed,
                                .cases = trial.cases,
                                .jobs = os::available_cores(),
                                .corpus = corpus.cases};
  const fuzz::CampaignReport report = fuzz::run_campaign(game, engine, campaign);
  if (!report.finding) {
    const std::vector<std::string> complaints = trial.checks_health
                                                    ? fuzz::check_health(game, trial.seed, report)
                                                    : std::vector<std::string>();
    return complaints.empty() ? ""
                              : say("the boards of {game} test too little:\n{complaints}",
                                    game.name, joined(complaints, "\n"));
  }
  const std::string finding = cli::describe_finding(game, engine, *report.finding, cli::Style());
  if (report.finding->disagreement.kind == fuzz::Disagreement::Kind::game_died) {
    return say("{game} itself fails (seed {seed}) on this board:\n\n{finding}", game.name,
               trial.seed, finding);
  }
  return say(
      "the {engine} engine disagrees with the reference of {game} (seed {seed}) on this "
      "board:\n\n{finding}",
      engine.name, game.name, trial.seed, finding);
}

bool has_scene_changes(const AnyGame& game) {
  return std::ranges::any_of(game.parts, [](const Part& part) {
    return std::string_view(part.name) == "scene_change" && part.source == Part::Source::game;
  });
}

}  // namespace

std::string try_engine(std::span<const AnyGame> games, std::string_view game,
                       const AnyEngine& engine, const Trial& trial) {
  return try_engine(fuzz::find_game(games, game), engine, trial);
}

std::string try_properties(const AnyGame& game, const Trial& trial) {
  constexpr int kSceneCases = 100;
  std::string failure = fuzz::check_text_and_validity(
      game.input, trial.seed, static_cast<int>(std::min(trial.cases, kMostTextCases)),
      fuzz::rules_of(game).patience);
  if (failure.empty()) failure = try_engine(game, fuzz::rules_of(game).optimized, trial);
  if (failure.empty() && has_scene_changes(game))
    failure = fuzz::check_scene_changes(game.input, fuzz::rules_of(game), trial.seed, kSceneCases);
  if (!failure.empty()) return failure;
  for (const fuzz::BrokenCase& broken :
       fuzz::replay_corpus(fuzz::rules_of(game), corpus_for(game, trial), os::available_cores())) {
    failure += say("the corpus case {name} fails: {problem}", broken.name, broken.problem) + '\n';
  }
  return failure;
}

}  // namespace lockstep::detail
