// The board and the state of Rudolph's Rebellion. An engine is made from a Board, gives a State,
// and answers with a std::vector<int>: the scores, Santa 1 first.
#pragma once

#include <vector>

#include <lockstep/scene.h>

namespace lockstep::rudolph {

inline constexpr int kMinSize = 3;
inline constexpr int kMaxSize = 50;
inline constexpr int kMaxTurns = 1000;
inline constexpr int kMaxSantas = 30;

/// One Santa's line of the input.
struct Entry {
  int number = 1;
  Cell cell;

  friend bool operator==(const Entry&, const Entry&) = default;
};

struct Board {
  int size = kMinSize;    ///< N
  int turns = 1;          ///< M
  int rudolph_power = 1;  ///< C
  int santa_power = 1;    ///< D
  Cell rudolph;
  std::vector<Entry> santas;  ///< In the order of the input, which need not be by number.

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 1 && cell.row <= size && cell.column >= 1 && cell.column <= size;
  }

  friend bool operator==(const Board&, const Board&) = default;
};

struct Santa {
  Cell cell;
  int score = 0;
  int stun = 0;  ///< Between turns, how many turns he has still to miss: 0 or 1.
  bool out = false;

  /// All that is left of a Santa who is out is his score.
  friend bool operator==(const Santa& a, const Santa& b) {
    return a.out == b.out && a.score == b.score &&
           (a.out || (a.cell == b.cell && a.stun == b.stun));
  }
};

struct State {
  Cell rudolph;
  std::vector<Santa> santas;  ///< Santa 1 first.

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::rudolph
