// The board and the state of Snake. An engine is made from a Board, gives a State, and answers with
// an int: the second in which the snake dies.
#pragma once

#include <vector>

#include <lockstep/cell.h>

namespace lockstep::snake {

inline constexpr int kMaxSize = 100;
inline constexpr int kMaxApples = 100;
inline constexpr int kMaxTurns = 100;
inline constexpr int kLastTurnTime = 10000;

struct Turn {
  int time = 1;     ///< It comes after the move of this second.
  char side = 'L';  ///< 'L' for the snake's left, 'D' for its right.

  friend bool operator==(const Turn&, const Turn&) = default;
};

struct Board {
  int size = 2;
  std::vector<Cell> apples;
  std::vector<Turn> turns;

  friend bool operator==(const Board&, const Board&) = default;
};

/// The fatal second changes nothing in it.
struct State {
  std::vector<Cell> body;  ///< The head first.
  Offset heading;
  std::vector<Cell> apples;  ///< Those that are left, in the order of the input.

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::snake
