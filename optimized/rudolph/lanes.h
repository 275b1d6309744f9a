// The shortcut for Rudolph's Rebellion. It plays many games at once, one in each 16-bit lane of a
// vector.
#pragma once

#include <vector>

#include "optimized/rudolph/engine.h"

namespace lockstep::rudolph::optimized {

std::vector<RudolphShortcut> lane_shortcuts();

}  // namespace lockstep::rudolph::optimized
