// Looks for the board on which a program is slowest, and times it as a judge would: one board to a
// run, with the start of the process.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "check/search/counterexample.h"

namespace lockstep::check {

struct TimingPlan {
  TestCase slowest;                   ///< As the search found it.
  std::span<const AnyBoard> tried{};  ///< The cases of the corpus that it reached.
  double climbing_seconds = 0;        ///< Of the program's own time, to find slower boards in.
  /// A board that takes longer is a failure. With none, one that we made to be slow is only timed.
  std::optional<double> allowed_seconds{};
};

struct Timing {
  double seconds = 0;
  bool has_finished = true;  ///< If not, it would have taken longer.
  std::size_t peak_bytes = 0;
  /// On a new board, or on one that the search saw it get right in a warm process.
  std::optional<Counterexample> failure{};
};

Timing time_slowest(const Judge& judge, const TimingPlan& plan);

}  // namespace lockstep::check
