// The board and the state of Pacman. An engine is made from a Board, gives a State, and answers
// with an int: the number of monsters at the end.
#pragma once

#include <array>
#include <vector>

#include <lockstep/grid.h>

namespace lockstep::pacman {

inline constexpr int kSize = 4;
inline constexpr int kHeadings = 8;
inline constexpr int kMaxMonsters = 10;
inline constexpr int kMaxTurns = 25;
/// An input promises that monsters and eggs together never number more.
inline constexpr int kMaxPopulation = 1'000'000;

struct Monster {
  Cell cell;
  int heading = 1;  ///< From 1, which is up, anticlockwise to 8.

  friend bool operator==(const Monster&, const Monster&) = default;
};

struct Board {
  int turns = 1;
  Cell pacman;
  std::vector<Monster> monsters;

  friend bool operator==(const Board&, const Board&) = default;
};

/// How many there are on each cell with each heading, heading 1 first.
using Census = Grid<std::array<int, kHeadings>>;

struct State {
  Cell pacman;
  Census monsters{kSize, kSize};
  Grid<int> corpses{kSize, kSize};  ///< For how many more turns each cell is blocked.

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::pacman
