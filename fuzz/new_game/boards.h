// Making, changing and shrinking New Game boards. Every board that comes out is valid.
#pragma once

#include <vector>

#include <lockstep/random.h>

#include "games/new_game.h"

namespace lockstep::new_game {

Board generate(Random& random, int size);
/// Every number drawn evenly from its range: the baseline that the guided search is measured by.
Board generate_uniform(Random& random);
Board vary(const Board& board, Random& random);
std::vector<Board> shrinks(const Board& board);

/// Within the limits, with every piece on a tile of its own.
bool is_valid(const Board& board);

}  // namespace lockstep::new_game
