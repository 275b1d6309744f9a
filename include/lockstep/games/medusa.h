// The board and the state of Medusa. An engine is made from a Board, gives a State, and answers
// with a line for each turn, as a std::vector<std::vector<int>>. The input counts rows and columns
// from 0, but a Cell counts from 1 as always.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <lockstep/grid.h>

namespace lockstep::medusa {

inline constexpr int kMinSize = 4;
inline constexpr int kMaxSize = 50;
inline constexpr int kMaxWarriors = 300;

enum class Tile : std::uint8_t { road, off_road };

struct Board {
  int size = kMinSize;
  Cell home;
  Cell park;
  std::vector<Cell> warriors;
  Grid<Tile> tiles;

  friend bool operator==(const Board&, const Board&) = default;
};

/// What a cell is to Medusa. Those in her cone are either seen or hidden.
enum class View : std::uint8_t { outside, seen, hidden };
using Sight = Grid<View>;

struct Warrior {
  std::optional<Cell> cell;  ///< Nothing for one who has vanished.
  bool is_stone = false;

  friend bool operator==(const Warrior&, const Warrior&) = default;
};

/// The three numbers that a turn prints.
struct Tally {
  int steps = 0;
  int stones = 0;
  int attackers = 0;

  friend bool operator==(const Tally&, const Tally&) = default;
};

struct State {
  Cell medusa;
  std::vector<Warrior> warriors;
  Sight sight;
  Offset gaze{};  ///< It points nowhere unless she has looked in this turn.
  Tally tally{};

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::medusa
