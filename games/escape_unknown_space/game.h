#pragma once

#include <vector>

#include <lockstep/kit.h>

#include "reference/escape_unknown_space/engine.h"

namespace lockstep::escape_unknown_space {

using Situations = lockstep::Situations<Board, State, Event>;

/// A square with the ring of cells round it.
constexpr Rectangle with_ring(const Rectangle& base) {
  return {base.corner + Offset{-1, -1}, base.rows + 2, base.columns + 2};
}

/// The one empty cell beside the cube.
Place door_of(const Board& board);
/// The cell of a side from which the machine steps down to it.
Place above_door(const Board& board);

/// A shortest way, with the start and the exit. It is empty until the search has found one.
std::vector<Place> route_of(const Board& board, const State& state);

Board draw_board(Random& random, int size);
/// The boards that have one row and one column of the floor less. Some are not valid.
std::vector<Board> cuts_of(const Board& board);

Scene scene_of(const Board& board, const State& state);
Narration narration_of(const Board& board, const Event& event, const State& state);

Mistakes mistakes();
Situations situations();

}  // namespace lockstep::escape_unknown_space
