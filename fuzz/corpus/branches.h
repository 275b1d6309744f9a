// Which branches of the engines' own code a board reaches. It needs a program that was built with
// lockstep_cover, where the compiler puts a call to us into every block of a game's code.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/os/symbols.h"
#include "fuzz/game/game.h"

namespace lockstep::fuzz {

struct BranchCoverage {
  std::size_t branches = 0;
  std::vector<os::Frame> not_reached{};
  std::size_t lines = 0;  ///< That start a branch.
};

/// The number of branches in all games together. It is 0 in an ordinary build.
std::size_t branch_count();

/// Where a branch starts.
const os::Frame& frame_of(std::size_t branch);

/// The branches that either engine or any shortcut takes on the board, in rising order.
std::vector<std::size_t> branches_reached(const Rules& rules, const AnyBoard& board);

/// A branch is known by its line and column, so the copies of a template count once. Only functions
/// that were entered count, which leaves out other games and the format. One that is never called
/// shows as the branch that would call it.
BranchCoverage branch_coverage(const std::vector<bool>& is_reached);

}  // namespace lockstep::fuzz
