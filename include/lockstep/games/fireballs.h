// The board and the state of Fireballs. An engine is made from a Board, gives a State, and answers
// with an int: the mass that is left.
#pragma once

#include <vector>

#include <lockstep/cell.h>

namespace lockstep::fireballs {

inline constexpr int kMinSize = 4;
inline constexpr int kMaxSize = 50;
inline constexpr int kMaxTurns = 1000;
inline constexpr int kMaxMass = 1000;
inline constexpr int kMaxSpeed = 1000;

struct Fireball {
  Cell cell;
  int mass = 1;
  int speed = 1;
  int direction = 0;  ///< In eighths, clockwise from up.

  friend bool operator==(const Fireball&, const Fireball&) = default;
};

struct Board {
  int size = kMinSize;
  int turns = 1;
  std::vector<Fireball> fireballs;

  friend bool operator==(const Board&, const Board&) = default;
};

/// Those of the input are numbered from 1. New ones take the next numbers: cell by cell along the
/// rows, and on one cell by direction.
struct Numbered : Fireball {
  int number = 0;
  bool is_merged = false;  ///< Only within a turn.

  friend bool operator==(const Numbered&, const Numbered&) = default;
};

struct State {
  std::vector<Numbered> fireballs;  ///< By number.

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::fireballs
