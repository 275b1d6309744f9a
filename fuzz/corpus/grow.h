// The guided search: finds a small board for each situation and mutant that a corpus misses.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "base/interrupt.h"
#include "fuzz/corpus/corpus.h"

namespace lockstep::fuzz {

struct GrowPlan {
  std::uint64_t seed = 0;
  int jobs = 1;
  Deadline deadline{};
  /// Gets each new case as soon as it is shrunk, so that an interrupted run loses none.
  std::function<void(const AnyBoard&, const std::string& name)> keep;
};

/// Runs until all are covered or the deadline passes. The cases do not depend on the jobs.
void grow(const AnyGame& game, std::span<const Case> known, const GrowPlan& plan);

}  // namespace lockstep::fuzz
