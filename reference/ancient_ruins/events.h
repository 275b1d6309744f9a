#pragma once

#include <variant>
#include <vector>

#include <lockstep/events.h>
#include <lockstep/games/ancient_ruins.h>

namespace lockstep::ancient_ruins {

struct Move {
  Cell centre;
  int quarters = 1;  ///< Clockwise.

  [[nodiscard]] Rectangle block() const { return {centre + Offset{-1, -1}, 3, 3}; }
};

using Relic = std::vector<Cell>;

struct Rotated {
  static constexpr EventKind kKind{"rotated", "choose", "", nullptr};
  Move move;
  int yield = 0;
  std::vector<Move> ties;  ///< The other moves with that yield.
};
struct Stopped {
  static constexpr EventKind kKind{"stopped", "stop", "the game ends because no move yields"};
};
struct Collected {
  static constexpr EventKind kKind{"collected", "collect", "", nullptr};
  std::vector<Relic> relics;
  int points = 0;
};
struct Refilled {
  static constexpr EventKind kKind{"refilled", "refill", "", nullptr};
  std::vector<Cell> holes;  ///< In the order in which they were filled.
};
/// This happens only on a board that breaks its promise, or in a mutant's game.
struct RanOutOfSpares {
  static constexpr EventKind kKind{"ran-out-of-spares", "spares", "", nullptr};
};

using Event = std::variant<Rotated, Stopped, Collected, Refilled, RanOutOfSpares>;

}  // namespace lockstep::ancient_ruins
