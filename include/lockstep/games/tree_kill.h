// The board and the state of Tree Kill. An engine is made from a Board, gives a State, and answers
// with a std::int64_t: the trees killed in all.
#pragma once

#include <cstdint>

#include <lockstep/grid.h>

namespace lockstep::tree_kill {

inline constexpr int kMinSize = 5;
inline constexpr int kMaxSize = 20;
inline constexpr int kMaxYears = 1000;
inline constexpr int kMaxReach = 20;
inline constexpr int kMaxPoisonYears = 10;
inline constexpr int kMaxTrees = 100;
inline constexpr int kWall = -1;

struct Board {
  int size = kMinSize;
  int years = 1;
  int reach = 1;
  int poison_years = 1;
  Grid<int> cells;  ///< A number of trees, or kWall.

  friend bool operator==(const Board&, const Board&) = default;
};

/// Seed multiplies trees, and the puzzle sets no bound on them. Under wrong rules they can outgrow
/// any type, so this one wraps round.
using Trees = std::uint64_t;

struct Plot {
  Trees trees = 0;
  int poison = 0;  ///< For how many more years it keeps seed out. A wall has none.
  bool is_wall = false;

  friend bool operator==(const Plot&, const Plot&) = default;
};

struct State {
  Grid<Plot> plots;
  Trees killed = 0;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::tree_kill
