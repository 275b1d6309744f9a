// Which branches of the engines' own code a board reaches. It needs a program that was built with
// lockstep_cover, where the compiler puts a call to us into every block of a game's code.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/os/symbols.h"
#include "fuzz/game/game.h"

namespace lockstep::fuzz {

struct LineCoverage {
  std::size_t lines = 0;
  std::vector<std::string> not_reached;  ///< As FILE:LINE.
};

/// Of all games together. None in an ordinary build.
std::size_t branch_count();

/// Where a branch starts.
const os::Frame& frame_of(std::size_t branch);

/// Those that either engine, or any shortcut, takes on the board. In order.
std::vector<std::size_t> branches_reached(const Rules& rules, const AnyBoard& board);

/// Of the lines that start a branch, in the functions that were entered: so not of another game's,
/// nor of a format. A function that is never called shows as the line that would call it.
LineCoverage line_coverage(const std::vector<bool>& is_reached);

}  // namespace lockstep::fuzz
