// The board and the state of Tail Catch. An engine is made from a Board, gives a State, and answers
// with an int: the points of all teams together.
#pragma once

#include <cstdint>
#include <vector>

#include <lockstep/grid.h>

namespace lockstep::tail_catch {

inline constexpr int kMinSize = 3;
inline constexpr int kMaxSize = 20;
inline constexpr int kMaxTeams = 5;
inline constexpr int kMaxRounds = 1000;
inline constexpr int kMinPeople = 3;

/// People stand on track, so every tile but an empty one is a part of a loop.
enum class Tile : std::uint8_t { empty, head, middle, tail, track };

struct Board {
  int size = kMinSize;
  int teams = 1;
  int rounds = 1;
  Grid<Tile> tiles;

  friend bool operator==(const Board&, const Board&) = default;
};

struct Team {
  std::vector<Cell> people;  ///< From the head to the tail.
  int points = 0;

  friend bool operator==(const Team&, const Team&) = default;
};

struct State {
  std::vector<Team> teams;   ///< In the order of their heads on the board, row by row.
  std::vector<Cell> ball{};  ///< The whole line of this round's throw, from where it starts.

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::tail_catch
