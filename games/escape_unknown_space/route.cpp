// What the drawing, the situations and the generator all want to know of a game.

#include <algorithm>
#include <optional>
#include <vector>

#include "games/escape_unknown_space/game.h"

namespace lockstep::escape_unknown_space {

Place above_door(const Board& board) {
  const Rectangle base = reference::base_of(board);
  Place above;
  for (const Surface side : kSides) {
    for (int column = 1; column <= board.cube_size; ++column) {
      if (board.tiles[reference::down_to_floor(side, column, base)] == Tile::empty)
        above = {side, {board.cube_size, column}};
    }
  }
  return above;
}

Place door_of(const Board& board) {
  const auto [side, cell] = above_door(board);
  return reference::down_to_floor(side, cell.column, reference::base_of(board));
}

std::vector<Place> route_of(const Board& board, const State& state) {
  std::vector<Place> route{reference::exit_of(board)};
  if (state.reached_in[route.back()] == kNotYet) return {};
  const Rectangle base = reference::base_of(board);
  const Place door = door_of(board);
  for (int turn = state.reached_in[route.back()] - 1; turn >= 0; --turn) {
    std::optional<Place> before;
    for (const Offset way : kClockwise) {
      const std::optional<Place> near =
          route.back() == door ? above_door(board)
                               : reference::adjoining(AsWritten{}, board, base, route.back(), way);
      if (near && state.reached_in[*near] == turn) before = near;
    }
    if (!before) return {};  // A mutant has taken a step that the rules do not have.
    route.push_back(*before);
  }
  std::ranges::reverse(route);
  return route;
}

}  // namespace lockstep::escape_unknown_space
