// Runs two sides in turn. A round starts a fresh process for each, and has both play every board.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/progress_line.h"
#include "bench/side/side.h"

namespace lockstep::bench {

/// Of A, and then of B.
template <class T>
using Both = std::array<T, 2>;

/// What a first pair of processes shows. None of its times go into the ratio.
struct Rehearsal {
  Both<Readiness> readiness;
  Both<double> seconds{};  ///< For all the boards.
  std::uint64_t checksum = 0;
  bool has_counters = false;
  bool has_solve = false;
};

/// Like `play_rounds`, it throws an Error if the two give different answers.
Rehearsal rehearse(const Both<Contender>& contenders, const SharedBoards& boards);

/// Slices that cover the boards, each just long enough to be timed.
std::vector<Slice> slices_for(const Rehearsal& rehearsal, std::size_t boards);

struct Rounds {
  std::vector<double> ratios;
  double boards_played = 0;  ///< By each side.
  Both<double> seconds{};
  Both<Counts> counts;
};

/// Goes on for about `seconds`, or for kLeastRounds if that is longer. The results so far have no
/// say in when it stops, or the interval would not hold.
Rounds play_rounds(const Both<Contender>& contenders, const SharedBoards& boards,
                   const std::vector<Slice>& slices, double seconds, ProgressLine& progress);

}  // namespace lockstep::bench
