// What a corpus is for: to show every situation, and to get a wrong answer out of every mutant.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "fuzz/corpus/corpus.h"

namespace lockstep::fuzz {

/// Indexed by item.
using ItemSet = std::vector<bool>;

/// Which items a board covers. The items are a game's mutants and then its situations.
class Coverage {
 public:
  explicit Coverage(const AnyGame& game);

  [[nodiscard]] std::size_t count() const { return mutants_.size() + game_.situations.size(); }
  [[nodiscard]] bool is_mutant(std::size_t item) const { return item < mutants_.size(); }
  [[nodiscard]] const Label& label(std::size_t item) const;
  [[nodiscard]] ItemSet all() const { return ItemSet(count(), true); }

  [[nodiscard]] bool covers(const AnyBoard& board, std::size_t item) const;
  /// Those of the wanted items that the board covers.
  [[nodiscard]] std::vector<std::size_t> covered_by(const AnyBoard& board,
                                                    const ItemSet& wanted) const;
  [[nodiscard]] ItemSet left_open_by(std::span<const Case> cases) const;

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

/// The machine-made cases that can all go with no loss of coverage. The heaviest are the first to
/// go.
std::vector<std::string> redundant_cases(const AnyGame& game, const Corpus& corpus);

}  // namespace lockstep::fuzz
