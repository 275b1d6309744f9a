// What a corpus is for: to get a wrong answer out of every mutant, to show every situation, to show
// each under every relation between the board's parameters, and to reach every branch of the
// engines.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fuzz/corpus/branches.h"
#include "fuzz/corpus/corpus.h"

namespace lockstep::fuzz {

/// The cases that `grow` keeps for a branch.
inline constexpr std::string_view kBranchPrefix = "auto-reaches-";

/// A corpus is complete with every mutant and situation. Of the others, some are out of reach.
enum class GoalKind : std::uint8_t { mutant, situation, combination, branch };

/// Says for each goal, by its number, whether it is in the set.
using GoalSet = std::vector<bool>;
/// The numbers of some goals, in rising order.
using Goals = std::vector<std::size_t>;

/// Which goals a board meets. They are numbered kind by kind.
class Coverage {
 public:
  Coverage(const Input& input, const Rules& rules);

  [[nodiscard]] GoalSet all() const { return GoalSet(ends_.back(), true); }
  [[nodiscard]] GoalKind kind_of(std::size_t goal) const;
  /// The part of a set that is of one kind.
  [[nodiscard]] GoalSet part_of(const GoalSet& set, GoalKind kind) const;
  /// The goal must be a mutant or a situation.
  [[nodiscard]] const Label& label(std::size_t goal) const;
  /// The name to give a case that is kept for this goal.
  [[nodiscard]] std::string case_name(std::size_t goal) const;

  [[nodiscard]] bool covers(const AnyBoard& board, std::size_t goal) const;
  /// Those of the wanted goals that the board meets.
  [[nodiscard]] Goals covered_by(const AnyBoard& board, const GoalSet& wanted) const;

  /// Removes from `open` what the cases meet, and returns for each case the goals that it met
  /// first.
  std::vector<Goals> cover(std::span<const Case> cases, GoalSet& open, int jobs,
                           const OnProgress& on_progress = {}) const;

 private:
  [[nodiscard]] std::size_t first(GoalKind kind) const;
  [[nodiscard]] std::size_t end(GoalKind kind) const {
    return ends_[static_cast<std::size_t>(kind)];
  }
  [[nodiscard]] bool wants(const GoalSet& wanted, GoalKind kind) const;
  [[nodiscard]] Goals situations_and_combinations(const AnyBoard& board) const;

  const Input& input_;
  const Rules& rules_;
  std::vector<AnyEngine> mutants_;
  std::size_t relations_ = 0;
  std::array<std::size_t, 4> ends_{};  // By kind.
};

struct CorpusStats {
  std::size_t cases = 0;
  std::size_t situations = 0;
  std::size_t mutants = 0;
  std::vector<std::string> uncovered_situations;
  std::vector<std::string> living_mutants;
  std::size_t combinations = 0;              ///< That are covered.
  std::optional<BranchCoverage> branches{};  ///< In a build that counts branches.

  [[nodiscard]] bool is_complete() const {
    return uncovered_situations.empty() && living_mutants.empty();
  }
};

CorpusStats corpus_stats(const Input& input, const Rules& rules, const Corpus& corpus, int jobs = 1,
                         const OnProgress& on_progress = {});

/// The machine-made cases that can all go with no loss of coverage. The heaviest are the first to
/// go.
std::vector<std::string> redundant_cases(const Input& input, const Rules& rules,
                                         const Corpus& corpus, int jobs = 1,
                                         const OnProgress& on_progress = {});

}  // namespace lockstep::fuzz
