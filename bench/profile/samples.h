// Where a loop spends its time, as perf sees it.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "base/os/symbols.h"

namespace lockstep::bench {

/// The frames of one sample, innermost first, with short names. Inlined functions have frames too,
/// but those of the standard library and Highway count toward the line that calls them.
using Stack = os::Frames;

/// The name of a function that has none.
inline constexpr std::string_view kLambda = "lambda";

/// Runs `loop` over and over in a process of its own, for a few seconds.
std::vector<Stack> sample(const std::function<void()>& loop);

}  // namespace lockstep::bench
