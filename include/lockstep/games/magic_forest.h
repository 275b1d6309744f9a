// The board and the state of Magic Forest. An engine is made from a Board, gives a State, and
// answers with an int: the sum of the scores.
#pragma once

#include <vector>

#include <lockstep/cell.h>

namespace lockstep::magic_forest {

inline constexpr int kMinSize = 5;
inline constexpr int kMaxSize = 70;
inline constexpr int kMaxGolems = 1000;

/// A golem's line of the input.
struct Entry {
  int column = 2;
  int door = 0;  ///< 0 up, 1 right, 2 down, 3 left.

  friend bool operator==(const Entry&, const Entry&) = default;
};

struct Board {
  int rows = kMinSize;
  int columns = kMinSize;
  std::vector<Entry> entries;

  friend bool operator==(const Board&, const Board&) = default;
};

struct Golem {
  int number = 1;
  Cell centre;
  int door = 0;

  friend bool operator==(const Golem&, const Golem&) = default;
};

struct State {
  std::vector<Golem> golems;  ///< Those that have come since the last overflow, in order.
  int score = 0;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::magic_forest
