#pragma once

#include <cstddef>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/escape_unknown_space.h>

namespace lockstep::escape_unknown_space {

/// An anomaly's number, less 1.
using AnomalyId = std::size_t;

struct Spread {
  static constexpr EventKind kKind{"spread", "spread", "an anomaly spreads"};
  AnomalyId anomaly = 0;
};
struct Stopped {
  static constexpr EventKind kKind{"stopped", "stop", "", nullptr};
  AnomalyId anomaly = 0;
  Cell before;  ///< It may be off the floor.
};
/// The search is about to go over a seam, to a place that it has not reached.
struct Crossed {
  static constexpr EventKind kKind{"crossed", "move", "", nullptr};
  Place from;
  Place to;
};
/// The search would have gone on to this cell of the floor, but for an anomaly.
struct Barred {
  static constexpr EventKind kKind{"barred", "move", "a covered cell bars the machine's way"};
  Place from;
  Cell cell;
};
/// The turn's moves are made, all at once.
struct Advanced {
  static constexpr EventKind kKind{"advanced", "move", "", nullptr};
  int turn = 0;
};
struct Escaped {
  static constexpr EventKind kKind{"escaped", "escape", "the machine reaches the exit"};
  Cell exit;
};
struct Trapped {
  static constexpr EventKind kKind{"trapped", "escape", "the machine cannot reach the exit"};
};

using Event = std::variant<Spread, Stopped, Crossed, Barred, Advanced, Escaped, Trapped>;

}  // namespace lockstep::escape_unknown_space
