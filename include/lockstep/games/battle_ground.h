// The board and the state of Battle Ground. An engine is made from a Board, gives a State, and
// answers with a std::vector<int>: each player's points.
#pragma once

#include <vector>

#include <lockstep/grid.h>

namespace lockstep::battle_ground {

inline constexpr int kMinSize = 2;
inline constexpr int kMaxSize = 20;
inline constexpr int kMaxPlayers = 30;
inline constexpr int kMaxRounds = 500;
inline constexpr int kMaxPower = 100'000;
inline constexpr int kMaxSkill = 100;

/// A gun is known by its power.
using Gun = int;
inline constexpr Gun kNoGun = 0;

/// On a Board he has no gun and no points.
struct Player {
  Cell cell;
  int direction = 0;  ///< Clockwise from up, 0 to 3.
  int skill = 1;
  Gun gun = kNoGun;
  int points = 0;

  friend bool operator==(const Player&, const Player&) = default;
};

struct Board {
  int size = kMinSize;
  int rounds = 1;
  Grid<Gun> guns;
  std::vector<Player> players;

  friend bool operator==(const Board&, const Board&) = default;
};

/// The guns that lie on a cell, with the strongest last.
using Pile = std::vector<Gun>;

struct State {
  Grid<Pile> piles;
  std::vector<Player> players;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::battle_ground
