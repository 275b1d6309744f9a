#pragma once

#include <variant>
#include <vector>

#include <lockstep/events.h>
#include <lockstep/games/tree_kill.h>

namespace lockstep::tree_kill {

/// It comes in every year, and the state is the one from which the woods seed.
struct Grew {
  static constexpr EventKind kKind{"grew", "grow", "", nullptr};
  Trees trees = 0;
};
struct Seeded {
  static constexpr EventKind kKind{"seeded", "seed", "trees spread to an empty cell"};
  Trees trees = 0;
};
struct Recovered {
  static constexpr EventKind kKind{"recovered", "poison", "a cell's poison wears off"};
  std::vector<Cell> cells;
};
/// The spray has done nothing yet.
struct Aimed {
  static constexpr EventKind kKind{"aimed", "target", "", nullptr};
  Cell target;
  Trees trees = 0;
};
struct Sprayed {
  static constexpr EventKind kKind{"sprayed", "kill", "", nullptr};
  std::vector<Cell> covered;
  Trees killed = 0;
};
struct LayBare {
  static constexpr EventKind kKind{"lay-bare", "bare", "a year begins with no tree left"};
};

using Event = std::variant<Grew, Seeded, Recovered, Aimed, Sprayed, LayBare>;

}  // namespace lockstep::tree_kill
