#pragma once

#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/microbes.h>
#include <lockstep/rectangle.h>

namespace lockstep::microbes {

/// The new group has taken its cells. No group has been removed yet.
struct Dropped {
  static constexpr EventKind kKind{"dropped", "drop", "", nullptr};
  int group = 0;
  Rectangle area;
};
struct Bitten {
  static constexpr EventKind kKind{"bitten", "drop", "a group loses some of its cells, and lives"};
  int group = 0;
};
struct Eaten {
  static constexpr EventKind kKind{"eaten", "drop", "a group loses all of its cells"};
  int group = 0;
};
struct Split {
  static constexpr EventKind kKind{"split", "split", "a group is cut into pieces"};
  Group group;
};
/// All groups are waiting, and the new dish is empty.
struct LinedUp {
  static constexpr EventKind kKind{"lined-up", "order", "", nullptr};
};
struct Placed {
  static constexpr EventKind kKind{"placed", "place", "", nullptr};
  int group = 0;
  Offset by;
};
struct LeftBehind {
  static constexpr EventKind kKind{"left-behind", "no-room",
                                   "a group fits nowhere in the new dish"};
  int group = 0;
};
struct Touched {
  static constexpr EventKind kKind{"touched", "touch", "two groups touch"};
  int group = 0;
  int other = 0;
  int points = 0;
};
struct Scored {
  static constexpr EventKind kKind{"scored", "score", "", nullptr};
};

using Event =
    std::variant<Dropped, Bitten, Eaten, Split, LinedUp, Placed, LeftBehind, Touched, Scored>;

}  // namespace lockstep::microbes
