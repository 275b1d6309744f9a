// The guided search: finds a small board for each goal that a corpus does not meet yet.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "base/interrupt.h"
#include "fuzz/corpus.h"

namespace lockstep::fuzz {

struct Growth {
  std::uint64_t seed = 0;
  int jobs = 1;
  Deadline deadline{};
  /// Gets each new case as soon as it is shrunk, so that an interrupted run loses none.
  std::function<void(const AnyBoard&, const std::string& name)> keep;
};

/// Runs until every goal is met or the deadline passes. The cases do not depend on the jobs.
void grow(const AnyGame& game, std::span<const Case> known, const Growth& growth);

}  // namespace lockstep::fuzz
