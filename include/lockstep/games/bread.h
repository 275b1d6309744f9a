// The board and the state of Bread. An engine is made from a Board, gives a State, and answers with
// an int: the minute in which the last person arrives.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <lockstep/grid.h>

namespace lockstep::bread {

inline constexpr int kMinSize = 2;
inline constexpr int kMaxSize = 15;
inline constexpr int kMaxPeople = 30;

enum class Tile : std::uint8_t { plain, camp };

struct Board {
  int size = kMinSize;
  Grid<Tile> tiles;
  std::vector<Cell> stores;  ///< Person 1's first.

  friend bool operator==(const Board&, const Board&) = default;
};

struct Person {
  Cell cell;
  bool has_arrived = false;

  friend bool operator==(const Person&, const Person&) = default;
};

struct State {
  Grid<int> closed_in;           ///< The minute in which each cell closed, or 0.
  std::vector<Person> people{};  ///< Those who have entered, in order.

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::bread
