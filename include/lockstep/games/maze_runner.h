// The board and the state of Maze Runner. An engine is made from a Board, gives a State, and
// answers with two lines as a std::vector<std::vector<int>>: the steps, then the exit's row and
// column.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <lockstep/grid.h>

namespace lockstep::maze_runner {

inline constexpr int kMinSize = 4;
inline constexpr int kMaxSize = 10;
inline constexpr int kMaxRunners = 10;
inline constexpr int kMaxTurns = 100;
inline constexpr int kMaxStrength = 9;

/// Each wall's strength, and 0 for an open cell.
using Walls = Grid<std::uint8_t>;

struct Board {
  int size = kMinSize;
  int turns = 1;
  Walls walls;
  std::vector<Cell> runners;
  Cell exit;

  friend bool operator==(const Board&, const Board&) = default;
};

struct State {
  Walls walls;
  std::vector<std::optional<Cell>> runners;  ///< Nothing for one who has escaped.
  Cell exit;
  int steps = 0;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::maze_runner
