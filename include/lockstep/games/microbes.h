// The board and the state of Microbes. An engine is made from a Board, gives a State, and answers
// with a line for each experiment: its score.
//
// The square whose lower left corner is (x, y) is the Cell in row x + 1 and column y + 1. So cells
// sort by x, and then by y.
#pragma once

#include <vector>

#include <lockstep/cell.h>

namespace lockstep::microbes {

inline constexpr int kMinSize = 2;
inline constexpr int kMaxSize = 15;
inline constexpr int kMaxExperiments = 50;

/// The lower left and the upper right corner of a rectangle. They are points, and not cells.
struct Drop {
  int x1 = 0;
  int y1 = 0;
  int x2 = 1;
  int y2 = 1;

  friend bool operator==(const Drop&, const Drop&) = default;
};

struct Board {
  int size = kMinSize;
  std::vector<Drop> drops;

  friend bool operator==(const Board&, const Board&) = default;
};

struct Group {
  int id = 0;               ///< The experiment that dropped it, from 1.
  std::vector<Cell> cells;  ///< Sorted.

  friend bool operator==(const Group&, const Group&) = default;
};

struct State {
  std::vector<Group> groups;   ///< Those in the dish, by id.
  std::vector<Group> waiting;  ///< Those yet to move to it, in order. None between experiments.
  std::vector<int> scores;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::microbes
