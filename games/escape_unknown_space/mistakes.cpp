// Known mistakes in Escape from the Unknown Space. No place is reached twice, so all games end.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <vector>

#include "games/escape_unknown_space/game.h"

namespace lockstep::escape_unknown_space {
namespace {

using namespace reference;

bool is_side(Surface surface) { return surface < Surface::top; }

/// The east, west, south and north faces get the tiles of these.
ChangedRules sides_read_from(std::array<Surface, 4> sources) {
  return wrap(tile_on, [=](const auto& right, const Board& board, Place place) {
    if (is_side(place.surface)) place.surface = sources[static_cast<std::size_t>(place.surface)];
    return right(board, place);
  });
}

/// `line` is the row or the column.
ChangedRules sides_flipped(int Cell::* line) {
  return wrap(tile_on, [=](const auto& right, const Board& board, Place place) {
    if (is_side(place.surface)) place.cell.*line = reversed(place.cell.*line, board.cube_size);
    return right(board, place);
  });
}

ChangedRules way_down_reversed(Surface wrong) {
  return adjust(down_from_top, [=](Place to, Cell, Offset, int size) {
    if (to.surface == wrong) to.cell.column = reversed(to.cell.column, size);
    return to;
  });
}

ChangedRules way_up_reversed(Surface wrong) {
  return wrap(up_to_top, [=](const auto& right, Surface side, int column, int size) {
    return right(side, side == wrong ? reversed(column, size) : column, size);
  });
}

ChangedRules top_seam_reversed(Surface wrong) {
  return way_down_reversed(wrong) + way_up_reversed(wrong);
}

ChangedRules floor_seam_reversed(Surface wrong) {
  return wrap(down_to_floor,
              [=](const auto& right, Surface side, int column, const Rectangle& base) {
                return right(side, side == wrong ? reversed(column, base.columns) : column, base);
              });
}

/// `change(to, from, size)` gives the place where a step round a corner ends.
ChangedRules corners_lead(Place (*change)(Place, Place, int)) {
  return adjust(round_corner, [=](Place to, const auto& /*sides*/, Place from, Offset, int size) {
    return change(to, from, size);
  });
}

ChangedRules directions_are(std::array<Offset, 4> ways) {
  return replace(way_of, [=](Direction code) { return ways[static_cast<std::size_t>(code)]; });
}

ChangedRules also_spreads_to(Tile tile) {
  return adjust(can_spread_to, [=](bool rightly, const Board& board, Cell cell) {
    return rightly || (board.floor().contains(cell) && board.floor()[cell] == tile);
  });
}

/// `is_missed(space, place)` says which covered places the machine enters all the same.
ChangedRules cover_is_missed(bool (*is_missed)(const Space&, Place)) {
  return adjust(is_covered, [=](bool rightly, const State&, Place place, const Space& space) {
    return rightly && !is_missed(space, place);
  });
}

/// The turn on which the last anomaly in the input that ever comes to a cell does so, or else 0.
int last_written_turn(const Board& board, Cell target) {
  int turn = 0;
  for (const auto& [source, direction, period] : board.anomalies) {
    Cell cell = source;
    while (cell != target && can_spread_to(board, cell)) cell = cell + way_of(direction);
    if (cell == target) turn = steps_between(source, target) * period;
  }
  return turn;
}

/// How many turns have passed since the machine could step on the door, or 0.
int turns_on_floor(const Space& space) {
  const int landing = space.reached_in[door_of(space.board)];
  return landing == kNotYet ? 0 : space.turn - landing;
}

// clang-format off
Mistakes of_the_cube() {
  using enum Surface;
  return {
    {"sides-read-clockwise", "faces", "The sides are read in the order east, south, west, north.",
     sides_read_from({east, south, west, north})},
    {"east-and-west-swapped", "faces", "The first face of the input is taken for the west one, and the second for the east one.",
     sides_read_from({west, east, south, north})},
    {"south-and-north-swapped", "faces", "The third face of the input is taken for the north one, and the fourth for the south one.",
     sides_read_from({east, west, north, south})},
    {"sides-seen-from-inside", "faces", "The sides are taken as seen from inside the cube, with left and right swapped.",
     sides_flipped(&Cell::column)},
    {"sides-upside-down", "faces", "Row 0 of a side is taken to meet the floor, not the top.",
     sides_flipped(&Cell::row)},

    {"east-seam-straight", "top-seams", "Row k of the top meets column k of the east face, not column M - 1 - k.",
     top_seam_reversed(east)},
    {"north-seam-straight", "top-seams", "Column k of the top meets column k of the north face, not column M - 1 - k.",
     top_seam_reversed(north)},
    {"west-seam-reversed", "top-seams", "Row k of the top meets column M - 1 - k of the west face, not column k.",
     top_seam_reversed(west)},
    {"south-seam-reversed", "top-seams", "Column k of the top meets column M - 1 - k of the south face, not column k.",
     top_seam_reversed(south)},
    {"up-from-east-straight", "top-seams", "The way up from column k of the east face leads to row k of the top, not row M - 1 - k.",
     way_up_reversed(east)},
    {"up-from-north-straight", "top-seams", "The way up from column k of the north face leads to column k of the top, not column M - 1 - k.",
     way_up_reversed(north)},
    {"no-way-up", "top-seams", "The machine cannot go from a side back up to the top.",
     replace(up_to_top, [](Surface side, int column, int) { return Place{side, {1, column}}; })},
    {"way-up-as-in-the-sample", "top-seams", "The way up from the east or south face leads to column or row 2 of the top on a larger cube too, as if M were 3.",
     adjust(up_to_top, [](Place to, Surface side, int, int size) {
       if (side == east) to.cell.column = std::min(size, 3);
       if (side == south) to.cell.row = std::min(size, 3);
       return to;
     })},

    {"no-way-round", "side-seams", "The machine cannot go from one side to the next.",
     corners_lead([](Place, Place from, int) { return from; })},
    {"strip-is-not-closed", "side-seams", "The sides are laid out in a strip, and its ends, the north and east faces, are not joined.",
     corners_lead([](Place to, Place from, int) {
       return std::minmax(from.surface, to.surface) == std::minmax(east, north) ? from : to;
     })},
    {"corner-flips-row", "side-seams", "A step from row k of one side ends in row M - 1 - k of the next.",
     corners_lead([](Place to, Place, int size) { return Place{to.surface, {reversed(to.cell.row, size), to.cell.column}}; })},
    {"corner-keeps-column", "side-seams", "A step to the next side keeps its column, and so ends at the far edge.",
     corners_lead([](Place to, Place from, int) { return Place{to.surface, from.cell}; })},
    {"sides-go-the-other-way", "side-seams", "Going right, the sides come in the order south, west, north, east.",
     always(sides_going_right, std::array{south, west, north, east})},
    {"sides-meet-in-input-order", "side-seams", "Going right, the sides come in the order of the input: east, west, south, north.",
     always(sides_going_right, kSides)},

    {"east-door-mirrored", "floor-seams", "For a door in the east, the cell above it is counted from the wrong end of the bottom row.",
     floor_seam_reversed(east)},
    {"west-door-mirrored", "floor-seams", "For a door in the west, the cell above it is counted from the wrong end of the bottom row.",
     floor_seam_reversed(west)},
    {"south-door-mirrored", "floor-seams", "For a door in the south, the cell above it is counted from the wrong end of the bottom row.",
     floor_seam_reversed(south)},
    {"north-door-mirrored", "floor-seams", "For a door in the north, the cell above it is counted from the wrong end of the bottom row.",
     floor_seam_reversed(north)},
    {"door-serves-two-sides", "floor-seams", "For a door beside a corner of the cube, the machine can also step down to it from the other side that meets there.",
     adjust(down_to_floor, [](Place to, Surface, int, const Rectangle&, const Space& space) {
       const Place door = door_of(space.board);
       const Offset apart = door.cell - to.cell;
       return std::abs(apart.down) == 1 && std::abs(apart.right) == 1 ? door : to;
     })},
    {"obstacle-above-door-ignored", "floor-seams", "The machine passes the cell above the door even if it is an obstacle.",
     adjust(tile_on, [](Tile tile, const Board& board, Place place) {
       const bool may_be = tile == Tile::obstacle && is_side(place.surface) && place.cell.row == board.cube_size;
       return may_be && place == above_door(board) ? Tile::empty : tile;
     })},
  };
}

Mistakes of_a_turn() {
  return {
    {"source-stays-open", "source", "An anomaly does not cover the cell that it starts on.",
     replace(cover_source, [](Space&, AnomalyId) {})},

    {"spreads-only-once", "spread", "An anomaly never gets farther than one cell from its start.",
     adjust(is_due, [](bool rightly, int turn, int period) { return rightly && turn < 2 * period; })},
    {"wait-doubles", "spread", "An anomaly spreads on turns v, 2v, 4v, 8v and so on, not on every multiple of its period v.",
     adjust(is_due, [](bool rightly, int turn, int period) { return rightly && std::has_single_bit(static_cast<unsigned>(turn / period)); })},
    {"spreads-from-turn-1", "spread", "An anomaly with period v spreads on turns 1, v + 1, 2v + 1 and so on.",
     wrap(is_due, [](const auto& right, int turn, int period) { return right(turn - 1 + period, period); })},
    {"clock-starts-at-the-door", "spread", "The anomalies count their turns from the machine's step onto the floor.",
     wrap(is_due, [](const auto& right, int, int period, const Space& space) {
       const int turn = turns_on_floor(space);
       return turn > 0 && right(turn, period);
     })},
    {"anomaly-moves", "spread", "An anomaly leaves its cell free when it goes on to the next.",
     wrap(extend, [](const auto& right, Space& space, AnomalyId anomaly, Cell to) {
       space.covered_in[space.tips[anomaly].cell] = kNotYet;
       right(space, anomaly, to);
     })},
    {"directions-clockwise", "spread", "The directions 0 to 3 are taken for east, south, west and north.",
     directions_are({kRight, kDown, kLeft, kUp})},
    {"spreads-north-for-south", "spread", "Direction 2 is taken for north, and 3 for south.",
     directions_are({kRight, kLeft, kUp, kDown})},

    {"covers-the-exit", "stop", "An anomaly spreads onto the exit.",
     also_spreads_to(Tile::exit)},
    {"passes-over-the-exit", "stop", "An anomaly leaves the exit free, but goes on beyond it.",
     also_spreads_to(Tile::exit) + cover_is_missed([](const Space& space, Place place) { return space.board.tiles[place] == Tile::exit; })},
    {"passes-obstacles", "stop", "An anomaly goes on beyond an obstacle.",
     also_spreads_to(Tile::obstacle) + also_spreads_to(Tile::cube)},
    {"stops-at-visited-cell", "stop", "An anomaly stops before a cell that the search has visited, as if both were marked in one grid.",
     adjust(can_spread_to, [](bool rightly, const Board&, Cell cell, const Space& space) { return rightly && space.reached_in[Surface::floor][cell] == kNotYet; })},
    {"wraps-round-the-floor", "stop", "An anomaly that leaves the floor in the north or the west comes back on the other side, as a negative index does in Python.",
     adjust(cell_ahead, [](Cell cell, Cell, Offset, const Space& space) {
       return Cell{cell.row < 1 ? space.board.size : cell.row, cell.column < 1 ? space.board.size : cell.column};
     })},

    {"stops-at-another", "independent", "An anomaly stops before a cell that another has covered.",
     adjust(can_spread_to, [](bool rightly, const Board&, Cell cell, const Space& space) { return rightly && space.covered_in[cell] == kNotYet; })},
    {"last-anomaly-overwrites", "independent", "A cell that two anomalies reach is covered from the turn of the one that is later in the input, not from the earlier turn.",
     cover_is_missed([](const Space& space, Place place) { return space.turn < last_written_turn(space.board, place.cell); })},

    {"machine-moves-first", "same-turn", "The machine may enter a cell on the turn on which it is covered.",
     cover_is_missed([](const Space& space, Place place) { return space.covered_in[place.cell] == space.turn; })},
    {"door-is-never-covered", "same-turn", "The machine steps onto the door even if an anomaly covers it.",
     cover_is_missed([](const Space& space, Place place) { return place == door_of(space.board); })},
    {"caught-before-moving-on", "same-turn", "The machine cannot move on from a cell that is covered on the turn after it came.",
     adjust(places_to_move_from, [](std::vector<Place> places, const Space& space) {
       std::erase_if(places, [&](Place place) { return is_covered(space, place); });
       return places;
     })},

    {"one-turn-too-many", "escape", "The answer is 1 too large, as if the start were a turn too.",
     adjust(answer_for, [](int answer, int) { return answer > 0 ? answer + 1 : answer; })},
    {"one-turn-too-few", "escape", "The answer is 1 too small, as if the step down to the floor or onto the exit took no turn.",
     adjust(answer_for, [](int answer, int) { return answer > 0 ? answer - 1 : answer; })},
    {"last-turn-for-no-way", "escape", "If the search dies out on the floor, the answer is the turn of its last move, not -1.",
     adjust(answer_for, [](int answer, int, const Space& space) { return answer < 0 && turns_on_floor(space) > 0 ? space.turn - 1 : answer; })},
    {"zero-for-no-way", "escape", "The answer is 0, not -1, when the exit cannot be reached.",
     adjust(answer_for, [](int answer, int) { return std::max(answer, 0); })},
  };
}
// clang-format on

}  // namespace

Mistakes mistakes() {
  Mistakes all = of_the_cube();
  std::ranges::move(of_a_turn(), std::back_inserter(all));
  return all;
}

}  // namespace lockstep::escape_unknown_space
