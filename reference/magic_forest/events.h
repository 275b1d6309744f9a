// Each event is about the last golem of the state, but for Overflowed, after which there is none.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include <lockstep/events.h>
#include <lockstep/games/magic_forest.h>

namespace lockstep::magic_forest {

enum class Move : std::int8_t { roll_left = -1, drop = 0, roll_right = 1 };

struct Entered {
  static constexpr EventKind kKind{"entered", "entry", "", nullptr};
};
/// One event stands for a whole run of drops.
struct Dropped {
  static constexpr EventKind kKind{"dropped", "drop", "", nullptr};
};
struct RolledLeft {
  static constexpr EventKind kKind{"rolled-left", "roll-left", "a golem rolls to the left"};
};
struct RolledRight {
  static constexpr EventKind kKind{"rolled-right", "roll-right", "a golem rolls to the right"};
};
struct Overflowed {
  static constexpr EventKind kKind{"overflowed", "overflow", "a golem stops too high up"};
  Golem golem;
};
struct Settled {
  static constexpr EventKind kKind{"settled", "settle", "", nullptr};
};
struct Crossed {
  static constexpr EventKind kKind{"crossed", "walk", "a rider gets lower by way of other golems"};
  Cell from;
  Cell to;
};
struct Scored {
  static constexpr EventKind kKind{"scored", "score", "", nullptr};
  int row = 0;
};

using Event =
    std::variant<Entered, Dropped, RolledLeft, RolledRight, Overflowed, Settled, Crossed, Scored>;

}  // namespace lockstep::magic_forest
