// Counts a loop's events under Valgrind, for a machine that has no counters.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "bench/side/callgrind.h"
#include "bench/side/side.h"

namespace lockstep::bench {

struct Simulation {
  Counts counts;  ///< Of one pass over the boards, and of nothing before or after it.
  std::vector<MissedBranch> branches;
  /// Empty, or a sentence which says that Valgrind ran other code than the machine does.
  std::string caveat;
};

/// How many of `all` boards Valgrind gets through in a few seconds, given how long it takes the
/// machine to read and play all of them.
std::size_t boards_to_simulate(std::size_t all, double seconds);

/// `shortcut` is the one that the loop uses on the machine itself. Throws an Error if Valgrind is
/// missing or cannot run the loop.
Simulation simulate(const Contender& contender, const SharedBoards& boards,
                    const std::string& shortcut);

}  // namespace lockstep::bench
