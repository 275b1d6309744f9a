#pragma once

#include <array>
#include <vector>

#include <lockstep/kit.h>

#include "reference/microbes/engine.h"

namespace lockstep::microbes {

using Situations = lockstep::Situations<Board, State, Event>;

inline constexpr std::array<Offset, 8> kSidesAndCorners{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

/// The dish with these groups in it.
reference::Dish dish_of(const Board& board, const std::vector<Group>& groups);

/// The pieces that sorted cells fall into. Each is sorted too.
std::vector<std::vector<Cell>> pieces_of(const Board& board, std::vector<Cell> cells);

/// Whether the group goes all the way round a cell that is not its own.
bool has_hole(const Board& board, const Group& group);

/// How many cells a group had when it was dropped.
int first_size_of(const Board& board, const Group& group);

Scene draw(const Board& board, const State& state);
Narration tell_of(const Board& board, const Event& event, const State& state);
Mistakes mistakes();
Situations situations();

}  // namespace lockstep::microbes
