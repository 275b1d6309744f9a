// What a corpus is for: to show every situation, and to get a wrong answer out of every mutant.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "fuzz/corpus.h"

namespace lockstep::fuzz {

/// Indexed by goal.
using GoalSet = std::vector<bool>;

/// A game's mutants and then its situations, numbered together.
class Goals {
 public:
  explicit Goals(const AnyGame& game);

  [[nodiscard]] std::size_t count() const { return mutants_.size() + game_.situations.size(); }
  [[nodiscard]] bool is_mutant(std::size_t goal) const { return goal < mutants_.size(); }
  [[nodiscard]] const Topic& topic(std::size_t goal) const;
  [[nodiscard]] GoalSet all() const { return GoalSet(count(), true); }

  [[nodiscard]] bool meets(const AnyBoard& board, std::size_t goal) const;
  /// Those of the wanted goals that the board meets.
  [[nodiscard]] std::vector<std::size_t> met_by(const AnyBoard& board, const GoalSet& wanted) const;
  [[nodiscard]] GoalSet left_open_by(std::span<const Case> cases) const;

 private:
  const AnyGame& game_;
  std::vector<AnyEngine> mutants_;
};

struct CorpusStats {
  std::size_t cases = 0;
  std::vector<std::string> uncovered_situations;
  std::vector<std::string> living_mutants;
};

CorpusStats corpus_stats(const AnyGame& game, const Corpus& corpus);

/// The machine-made cases that can all go with no goal lost. The heaviest are the first to go.
std::vector<std::string> redundant_cases(const AnyGame& game, const Corpus& corpus);

}  // namespace lockstep::fuzz
