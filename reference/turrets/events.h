#pragma once

#include <variant>
#include <vector>

#include <lockstep/events.h>
#include <lockstep/games/turrets.h>

namespace lockstep::turrets {

struct Shot {
  Cell attacker;
  Cell target;
};

/// The attacker has not been boosted yet.
struct Aimed {
  static constexpr EventKind kKind{"aimed", "attacker", "", nullptr};
  Shot shot;
};
struct Boosted {
  static constexpr EventKind kKind{"boosted", "boost", "", nullptr};
  Shot shot;
};
struct Lasered {
  static constexpr EventKind kKind{"lasered", "laser", "a laser is fired"};
  std::vector<Cell> path;  ///< From the attacker to the target.
};
struct Shelled {
  static constexpr EventKind kKind{"shelled", "shell", "there is no path, and a shell is fired"};
  Shot shot;
};
struct Damaged {
  static constexpr EventKind kKind{"damaged", "damage", "", nullptr};
  Cell cell;
  int damage = 0;
};
struct Repaired {
  static constexpr EventKind kKind{"repaired", "repair", "a turret is repaired"};
  std::size_t turrets = 0;
};
struct OneIsLeft {
  static constexpr EventKind kKind{"one-is-left", "stop", "only one turret is left standing"};
};

using Event = std::variant<Aimed, Boosted, Lasered, Shelled, Damaged, Repaired, OneIsLeft>;

}  // namespace lockstep::turrets
