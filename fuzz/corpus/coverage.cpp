#include "fuzz/corpus/coverage.h"

#include <algorithm>
#include <functional>
#include <map>

#include "base/interrupt.h"
#include "base/text.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::fuzz {

Coverage::Coverage(const AnyGame& game) : game_(game) {
  for (std::size_t i = 0; i < game.mutants.size(); ++i) mutants_.push_back(game.mutate({i}));
}

const Label& Coverage::label(std::size_t item) const {
  return is_mutant(item) ? game_.mutants[item] : game_.situations[item - mutants_.size()];
}

bool Coverage::covers(const AnyBoard& board, std::size_t item) const {
  if (is_mutant(item)) return play_out(mutants_[item], board).answer != right_answer(game_, board);
  return game_.survey(board)[item - mutants_.size()] != kNever;
}

std::vector<std::size_t> Coverage::covered_by(const AnyBoard& board, const ItemSet& wanted) const {
  const auto situations = wanted.begin() + std::ssize(mutants_);
  const bool wants_mutants = std::find(wanted.begin(), situations, true) != situations;
  const bool wants_situations = std::find(situations, wanted.end(), true) != wanted.end();
  const std::string right = wants_mutants ? right_answer(game_, board) : "";
  const FirstTurns first_turns = wants_situations ? survey(game_, board) : FirstTurns();
  std::vector<std::size_t> covered;
  for (std::size_t item = 0; item < count(); ++item) {
    if (!wanted[item]) continue;
    if (is_mutant(item) ? play_out(mutants_[item], board).answer != right
                        : first_turns[item - mutants_.size()] != kNever) {
      covered.push_back(item);
    }
  }
  return covered;
}

ItemSet Coverage::left_open_by(std::span<const Case> cases) const {
  ItemSet open = all();
  for (const Case& stored : cases) {
    throw_if_interrupted();
    for (const std::size_t item : covered_by(stored.board, open)) open[item] = false;
  }
  return open;
}

CorpusStats corpus_stats(const AnyGame& game, const Corpus& corpus) {
  const Coverage coverage(game);
  const ItemSet open = coverage.left_open_by(corpus.cases);
  CorpusStats stats;
  stats.cases = corpus.cases.size();
  for (std::size_t item = 0; item < coverage.count(); ++item) {
    auto& names = coverage.is_mutant(item) ? stats.living_mutants : stats.uncovered_situations;
    if (open[item]) names.push_back(coverage.label(item).name);
  }
  return stats;
}

std::vector<std::string> redundant_cases(const AnyGame& game, const Corpus& corpus) {
  const Coverage coverage(game);
  std::vector<int> witnesses(coverage.count());
  std::multimap<Weight, std::pair<std::string, std::vector<std::size_t>>, std::greater<>>
      candidates;
  for (const Case& stored : corpus.cases) {
    throw_if_interrupted();
    // It stands in for no other case, and is left for `corpus replay` to name.
    if (stored.answer != single_spaced(right_answer(game, stored.board))) continue;
    const std::vector<std::size_t> covered = coverage.covered_by(stored.board, coverage.all());
    for (const std::size_t item : covered) ++witnesses[item];
    if (stored.is_machine_made()) {
      candidates.insert({weigh(game, stored.board), {stored.name, covered}});
    }
  }
  std::vector<std::string> redundant;
  for (const auto& [weight, candidate] : candidates) {
    const auto& [name, covered] = candidate;
    if (std::ranges::any_of(covered, [&](std::size_t item) { return witnesses[item] == 1; }))
      continue;
    for (const std::size_t item : covered) --witnesses[item];
    redundant.push_back(name);
  }
  return redundant;
}

}  // namespace lockstep::fuzz
