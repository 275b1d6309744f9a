#pragma once

#include <variant>
#include <vector>

#include <lockstep/events.h>
#include <lockstep/games/fireballs.h>

namespace lockstep::fireballs {

/// The fireballs on one cell.
using Group = std::vector<Numbered>;

struct Flew {
  static constexpr EventKind kKind{"flew", "fly", "", nullptr};
  Numbered fireball;
  Cell from;
};
/// The new ones are the last four of the state.
struct Split {
  static constexpr EventKind kKind{"split", "merge", "fireballs merge and make four new ones"};
  Group group;
};
struct BurntOut {
  static constexpr EventKind kKind{"burnt-out", "burn-out", "fireballs merge and burn out"};
  Group group;
};
struct NoneLeft {
  static constexpr EventKind kKind{"none-left", "burn-out", "no fireball is left"};
};

using Event = std::variant<Flew, Split, BurntOut, NoneLeft>;

}  // namespace lockstep::fireballs
