#pragma once

#include <cstddef>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/royal_knights.h>

namespace lockstep::royal_knights {

/// A knight's number, less 1.
using KnightId = std::size_t;

struct Ignored {
  static constexpr EventKind kKind{"ignored", "dead-order", "a dead knight gets an order"};
  KnightId knight = 0;
  Offset way;
};
struct Ordered {
  static constexpr EventKind kKind{"ordered", "move", "", nullptr};
  KnightId knight = 0;
  Offset way;
};
struct Pushed {
  static constexpr EventKind kKind{"pushed", "chain", "a knight stands in another's way"};
  KnightId knight = 0;
  KnightId by = 0;
};
struct Blocked {
  static constexpr EventKind kKind{"blocked", "wall", "a wall or the edge makes an order void"};
  KnightId knight = 0;
  Cell obstacle;
};
struct Moved {
  static constexpr EventKind kKind{"moved", "move", "an order is carried out"};
  std::vector<KnightId> group;  ///< The ordered knight first.
  Offset way;
};
struct Hurt {
  static constexpr EventKind kKind{"hurt", "damage", "a knight is pushed onto a trap"};
  KnightId knight = 0;
  int damage = 0;
  Offset way;
};
struct Died {
  static constexpr EventKind kKind{"died", "death", "a knight dies"};
  KnightId knight = 0;
};

using Event = std::variant<Ignored, Ordered, Pushed, Blocked, Moved, Hurt, Died>;

}  // namespace lockstep::royal_knights
