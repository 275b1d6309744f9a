#pragma once

#include <span>
#include <string>
#include <string_view>

#include "bench/profile/samples.h"

namespace lockstep::bench {

/// Returns an SVG file with no script. Each function is a bar on top of its caller's, as wide as
/// its share of the samples.
std::string flame_graph(std::string_view title, std::span<const Stack> stacks);

/// Whether a file that begins with `opening` was written by `flame_graph`.
bool is_flame_graph(std::string_view opening);

}  // namespace lockstep::bench
