// The board and the state of Royal Knights. An engine is made from a Board, gives a State, and
// answers with an int: the health that the survivors have lost.
#pragma once

#include <cstdint>
#include <vector>

#include <lockstep/grid.h>

namespace lockstep::royal_knights {

inline constexpr int kMinSize = 3;
inline constexpr int kMaxSize = 40;
inline constexpr int kMaxKnights = 30;
inline constexpr int kMaxOrders = 100;
inline constexpr int kMaxHealth = 100;

enum class Tile : std::uint8_t { floor, trap, wall };

/// One who is dead keeps the place and the health that he died with.
struct Knight {
  Rectangle area;
  int health = 1;
  bool is_dead = false;

  friend bool operator==(const Knight&, const Knight&) = default;
};

struct Order {
  int knight = 1;     ///< From 1.
  int direction = 0;  ///< 0 up, 1 right, 2 down, 3 left.

  friend bool operator==(const Order&, const Order&) = default;
};

struct Board {
  int size = kMinSize;
  Grid<Tile> tiles;
  std::vector<Knight> knights;
  std::vector<Order> orders;

  friend bool operator==(const Board&, const Board&) = default;
};

struct State {
  std::vector<Knight> knights;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::royal_knights
