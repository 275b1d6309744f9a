// Which move of one game goes with which of another, in a turn that they play differently.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fuzz/trace/recording.h"

namespace lockstep::fuzz {

/// The name of the figure that a step's sentence names first, or "".
std::string actor_of(const Step& step, const Scene& scene);

/// Every step of both, in order. Moves of two different figures are never a pair. `scene` has the
/// figures of the turn's start.
std::vector<StepPair> pair_steps(std::span<const Step> right, std::span<const Step> other,
                                 const Scene& scene);

}  // namespace lockstep::fuzz
