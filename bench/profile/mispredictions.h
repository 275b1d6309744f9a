// Where a loop's branches are mispredicted.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "bench/profile/samples.h"
#include "fuzz/game/game.h"

namespace lockstep::bench {

struct Mispredictions {
  std::string title;  ///< It says whether they were counted or simulated.
  std::vector<WeighedStack> stacks;
  std::string caveat{};
};

/// Uses perf where the processor counts them, and Valgrind elsewhere. Throws Error if neither can.
Mispredictions find_mispredictions(const AnyGame& game, const std::string& loop,
                                   std::span<const AnyBoard> boards);

}  // namespace lockstep::bench
