// Making, changing and shrinking boards of Rudolph's Rebellion. Every board that comes out is
// valid.
#pragma once

#include <vector>

#include <lockstep/random.h>

#include "games/rudolph.h"

namespace lockstep::rudolph {

Board generate(Random& random, int size);
/// Every number drawn evenly from its range: the baseline that the guided search is measured by.
Board generate_uniform(Random& random);
Board vary(const Board& board, Random& random);
std::vector<Board> shrinks(const Board& board);

/// The same game with M = `turn`.
Board stop_after(Board board, int turn);

/// The Santas with higher numbers move up by one.
Board without_santa(Board board, int number);

/// Within the limits, with everybody on a cell of his own.
bool is_valid(const Board& board);

}  // namespace lockstep::rudolph
