// Compiles the shortcut once for each instruction set, and lists those that this machine runs.
// docs/performance.md explains why it is fast.
//
//   batch-inl.h    decides which game sits in which lane
//   kernel-inl.h   plays a round of turns in every lane
//   cycles-inl.h   proves that a game never ends
//   pieces-inl.h   holds the pieces as vectors

#include "optimized/new_game/lanes.h"

#include "optimized/targets.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "optimized/new_game/lanes.cpp"
#include <hwy/foreach_target.h>
#include "optimized/new_game/batch-inl.h"
// clang-format on

#if HWY_ONCE
namespace lockstep::new_game::optimized {

std::vector<NewGameShortcut> lane_shortcuts(Movers movers) {
  return movers == Movers::all
             ? LOCKSTEP_SHORTCUTS(NewGameShortcut, solve<Movers::all>, watch<Movers::all>)
             : LOCKSTEP_SHORTCUTS(NewGameShortcut, solve<Movers::bottom_only>,
                                  watch<Movers::bottom_only>);
}

}  // namespace lockstep::new_game::optimized
#endif
