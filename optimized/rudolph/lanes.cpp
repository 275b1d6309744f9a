// Compiles the shortcut once for each instruction set, and lists those that this machine runs.
// docs/performance.md explains why it is fast.
//
//   batch-inl.h    decides which game sits in which lane
//   kernel-inl.h   plays one turn in every lane
//   chain-inl.h    pushes a chain of Santas
//   cells-inl.h    has the arithmetic on vectors of cells

#include "optimized/rudolph/lanes.h"

#include "optimized/targets.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "optimized/rudolph/lanes.cpp"
#include <hwy/foreach_target.h>
#include "optimized/rudolph/batch-inl.h"
// clang-format on

#if HWY_ONCE
namespace lockstep::rudolph::optimized {

std::vector<RudolphShortcut> lane_shortcuts() {
  // Each game is loaded several times, so a batch that stays in the cache is faster than a larger
  // one that keeps the lanes fuller.
  constexpr std::size_t kBestBatch = 512;
  std::vector<RudolphShortcut> shortcuts = LOCKSTEP_SHORTCUTS(RudolphShortcut, solve, watch);
  for (RudolphShortcut& shortcut : shortcuts) shortcut.best_batch = kBestBatch;
  return shortcuts;
}

}  // namespace lockstep::rudolph::optimized
#endif
