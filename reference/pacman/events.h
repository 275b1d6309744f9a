#pragma once

#include <array>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/pacman.h>

namespace lockstep::pacman {

/// All the monsters, or all the eggs, that have one cell and one heading. They act as one.
struct Group {
  Cell cell;
  int heading = 1;
  int count = 0;
};

/// The cells that Pacman steps on in a turn, and how many monsters he would eat there.
struct Route {
  std::array<Cell, 3> cells;
  int meal = 0;
};

struct Laid {
  static constexpr EventKind kKind{"laid", "lay", "", nullptr};
  int eggs = 0;
};
struct Moved {
  static constexpr EventKind kKind{"moved", "monster-step", "", nullptr};
  Group from;
  Group to;
};
struct Stuck {
  static constexpr EventKind kKind{"stuck", "stuck", "a monster has all eight headings blocked"};
  Group group;
};
struct Chose {
  static constexpr EventKind kKind{"chose", "best-route", "", nullptr};
  Route route;
};
struct Stepped {
  static constexpr EventKind kKind{"stepped", "route", "", nullptr};
  int eaten = 0;
  bool had_corpse = false;
};
struct Decayed {
  static constexpr EventKind kKind{"decayed", "corpse", "a corpse disappears"};
  Cell cell;
};
struct Hatched {
  static constexpr EventKind kKind{"hatched", "hatch", "", nullptr};
  int eggs = 0;
};

using Event = std::variant<Laid, Moved, Stuck, Chose, Stepped, Decayed, Hatched>;

}  // namespace lockstep::pacman
