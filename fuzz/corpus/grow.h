// The guided search: finds boards for the goals that a corpus misses.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "base/interrupt.h"
#include "fuzz/corpus/corpus.h"

namespace lockstep::fuzz {

struct GrowPlan {
  std::uint64_t seed = 0;
  int jobs = 1;
  Deadline deadline{};
  /// Gets the new cases, with no answers, after each round of the search and on an interruption.
  std::function<void(std::span<const Case>)> keep;
  OnProgress on_progress{};  ///< Of looking at the known cases.
};

/// Runs until every mutant and situation is covered and the rest have stopped coming, or until the
/// deadline passes. The cases do not depend on the jobs.
void grow(const Input& input, const Rules& rules, std::span<const Case> known,
          const GrowPlan& plan);

}  // namespace lockstep::fuzz
