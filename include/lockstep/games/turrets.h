// The board and the state of Turrets. An engine is made from a Board, gives a State, and answers
// with an int: the greatest power that is left.
#pragma once

#include <cstdint>

#include <lockstep/grid.h>

namespace lockstep::turrets {

inline constexpr int kMinSize = 4;
inline constexpr int kMaxSize = 10;
inline constexpr int kMaxTurns = 1000;
inline constexpr int kMaxPower = 5000;

struct Board {
  int rows = kMinSize;
  int columns = kMinSize;
  int turns = 1;
  Grid<int> powers;

  friend bool operator==(const Board&, const Board&) = default;
};

enum class Role : std::uint8_t { none, attacker, target, grazed };

/// One that is broken keeps the power, 0 or less, that it broke with.
struct Turret {
  int power = 0;
  int last_attack = 0;
  Role role = Role::none;  ///< In the latest turn.

  friend bool operator==(const Turret&, const Turret&) = default;
};

struct State {
  Grid<Turret> turrets;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::turrets
