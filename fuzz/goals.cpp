#include "fuzz/goals.h"

#include <algorithm>
#include <functional>
#include <map>

#include "base/interrupt.h"
#include "fuzz/shrink.h"

namespace lockstep::fuzz {

Goals::Goals(const AnyGame& game) : game_(game) {
  for (std::size_t i = 0; i < game.mutants.size(); ++i) mutants_.push_back(game.mutate({i}));
}

const Topic& Goals::topic(std::size_t goal) const {
  return is_mutant(goal) ? game_.mutants[goal] : game_.situations[goal - mutants_.size()];
}

bool Goals::meets(const AnyBoard& board, std::size_t goal) const {
  if (is_mutant(goal)) return play_out(mutants_[goal], board).answer != right_answer(game_, board);
  return game_.survey(board)[goal - mutants_.size()] != kNever;
}

std::vector<std::size_t> Goals::met_by(const AnyBoard& board, const GoalSet& wanted) const {
  const std::string right = right_answer(game_, board);
  const Sightings sightings = survey(game_, board);
  std::vector<std::size_t> met;
  for (std::size_t goal = 0; goal < count(); ++goal) {
    if (!wanted[goal]) continue;
    if (is_mutant(goal) ? play_out(mutants_[goal], board).answer != right
                        : sightings[goal - mutants_.size()] != kNever) {
      met.push_back(goal);
    }
  }
  return met;
}

GoalSet Goals::left_open_by(std::span<const Case> cases) const {
  GoalSet open = all();
  for (const Case& stored : cases) {
    throw_if_interrupted();
    for (const std::size_t goal : met_by(stored.board, open)) open[goal] = false;
  }
  return open;
}

CorpusStats corpus_stats(const AnyGame& game, const Corpus& corpus) {
  const Goals goals(game);
  const GoalSet open = goals.left_open_by(corpus.cases);
  CorpusStats stats;
  stats.cases = corpus.cases.size();
  for (std::size_t goal = 0; goal < goals.count(); ++goal) {
    auto& names = goals.is_mutant(goal) ? stats.living_mutants : stats.uncovered_situations;
    if (open[goal]) names.push_back(goals.topic(goal).name);
  }
  return stats;
}

std::vector<std::string> redundant_cases(const AnyGame& game, const Corpus& corpus) {
  const Goals goals(game);
  std::vector<int> witnesses(goals.count());
  std::multimap<Weight, std::pair<std::string, std::vector<std::size_t>>, std::greater<>>
      candidates;
  for (const Case& stored : corpus.cases) {
    throw_if_interrupted();
    // It stands in for no other case, and is left for `corpus replay` to name.
    if (stored.answer != right_answer(game, stored.board)) continue;
    const std::vector<std::size_t> met = goals.met_by(stored.board, goals.all());
    for (const std::size_t goal : met) ++witnesses[goal];
    if (stored.is_machine_made()) {
      candidates.insert({weigh(game, stored.board), {stored.name, met}});
    }
  }
  std::vector<std::string> redundant;
  for (const auto& [weight, candidate] : candidates) {
    const auto& [name, met] = candidate;
    if (std::ranges::any_of(met, [&](std::size_t goal) { return witnesses[goal] == 1; })) continue;
    for (const std::size_t goal : met) --witnesses[goal];
    redundant.push_back(name);
  }
  return redundant;
}

}  // namespace lockstep::fuzz
