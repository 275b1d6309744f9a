#pragma once

#include <lockstep/random.h>

namespace lockstep::fuzz {

/// A valid board that differs from this one by one or two changes. `change` need not keep a board
/// valid, and is given only valid ones.
template <class Board>
Board vary_by(void (*change)(Board&, Random&), bool (*is_valid)(const Board&), const Board& board,
              Random& random) {
  while (true) {
    Board varied = board;
    change(varied, random);
    if (is_valid(varied) && random.chance(30)) change(varied, random);
    if (is_valid(varied) && varied != board) return varied;
  }
}

}  // namespace lockstep::fuzz
