// Known mistakes in Magic Forest.

#include <algorithm>
#include <cstdlib>

#include "games/magic_forest/game.h"

namespace lockstep::magic_forest {
namespace {

using namespace reference;
using Order = std::array<Move, 3>;

const Golem& falling(const Forest& forest) { return forest.state.golems.back(); }

ChangedRules swapped(Move one, Move other) {
  return adjust(move_order, [=](Order order) {
    for (Move& move : order) move = move == one ? other : move == other ? one : move;
    return order;
  });
}

// By the rules a cell is free for every move or for none. Some mistakes make that depend on the
// move, so they have the room for a move found by this finer decision, and then change it.
bool is_free_for(const Forest& forest, Cell cell, Move /*move*/) { return is_free(forest, cell); }

bool has_room_cell_by_cell(const Forest& forest, Move move, Cell beside, Cell below,
                           const ChangedRules& ask) {
  const auto fits_at = [&](Cell centre) {
    return std::ranges::all_of(cells_around(centre),
                               [&](Cell cell) { return ask(is_free_for, forest, cell, move); });
  };
  return fits_at(below) && (move == Move::drop || fits_at(beside));
}

/// These cells count as taken.
ChangedRules barred(bool (*is_barred)(const Forest&, Cell, Move)) {
  return replace(has_room, has_room_cell_by_cell) +
         adjust(is_free_for, [=](bool is, auto&... asked) { return is && !is_barred(asked...); });
}

/// These cells count as free.
ChangedRules overlooked(bool (*is_overlooked)(const Forest&, Cell, Move)) {
  return replace(has_room, has_room_cell_by_cell) +
         adjust(is_free_for,
                [=](bool is, auto&... asked) { return is || is_overlooked(asked...); });
}

ChangedRules needs_only_its_landing(Move roll) {
  return adjust(passes_through, [=](std::array<Cell, 2> centres, const Golem&, Move move) {
    return move == roll ? std::array{centres[1], centres[1]} : centres;
  });
}

ChangedRules door_after(Move roll, int (*turned)(int door)) {
  return adjust(turned_door, [=](int right, int door, Move move) {
    return move == roll ? turned(door) : right;
  });
}

ChangedRules also_crosses(bool (*may)(Spot from, Spot to)) {
  return adjust(may_step, [=](bool right, Spot from, Spot to) { return right || may(from, to); });
}

/// The rider still moves freely within a golem.
ChangedRules crosses_only(bool (*may)(const Forest&, Spot from, Spot to)) {
  return adjust(may_step, [=](bool right, Spot from, Spot to, const Forest& forest) {
    return right && (to.golem == from.golem || may(forest, from, to));
  });
}

}  // namespace

// clang-format off
Mistakes mistakes() {
  return {
    {"starts-in-row-0", "entry", "A golem starts with its centre in row 0, whatever lies under it.",
     adjust(enter, [](Golem golem, int, const Entry&) {
       return Golem{golem.number, golem.centre + kDown, golem.door};
     })},
    {"no-roll-above-the-board", "entry",
     "Cells above the board count as taken in a roll, so a golem cannot roll on its way in.",
     barred([](const Forest& forest, Cell, Move move) {
       return move != Move::drop && falling(forest).centre.row < 1;
     })},
    {"roll-before-drop", "entry", "A roll to the left is tried before a drop.",
     swapped(Move::drop, Move::roll_left)},
    {"right-before-left", "entry", "A roll to the right is tried before one to the left.",
     swapped(Move::roll_left, Move::roll_right)},

    {"no-drop-after-a-roll", "drop", "Once a golem has rolled, it only rolls.",
     barred([](const Forest& forest, Cell, Move move) {
       const Golem& golem = falling(forest);
       return move == Move::drop && golem.centre.column !=
                  forest.board.entries[static_cast<std::size_t>(golem.number - 1)].column;
     })},
    {"drop-looks-only-below", "drop", "A drop needs only the cell under the lowest arm.",
     overlooked([](const Forest& forest, Cell cell, Move move) {
       return move == Move::drop && cell.column != falling(forest).centre.column;
     })},
    {"floor-a-row-higher", "drop", "Row R is counted as off the board.",
     barred([](const Forest& forest, Cell cell, Move) { return cell.row == forest.board.rows; })},

    {"left-roll-cuts-the-corner", "roll-left", "A roll to the left needs only the cells that it lands on.",
     needs_only_its_landing(Move::roll_left)},
    {"left-roll-wraps-door-wrongly", "roll-left", "In a roll to the left, a door that faces up comes to face right.",
     door_after(Move::roll_left, [](int door) { return std::abs(door - 1); })},
    {"left-roll-skips-door-up", "roll-left", "In a roll to the left, a door that faces right comes to face left.",
     door_after(Move::roll_left, [](int door) { return door > 1 ? door - 1 : 3; })},
    {"left-roll-turns-clockwise", "roll-left", "A roll to the left turns the door clockwise.",
     door_after(Move::roll_left, [](int door) { return (door + 1) % 4; })},
    {"never-rolls-to-column-1", "roll-left", "A roll may not bring an arm into column 1.",
     barred([](const Forest&, Cell cell, Move move) { return move == Move::roll_left && cell.column == 1; })},

    {"right-roll-cuts-the-corner", "roll-right", "A roll to the right needs only the cells that it lands on.",
     needs_only_its_landing(Move::roll_right)},
    {"right-roll-keeps-door", "roll-right", "A roll to the right does not turn the door.",
     door_after(Move::roll_right, [](int door) { return door; })},
    {"never-rolls-to-column-c", "roll-right", "A roll may not bring an arm into column C.",
     barred([](const Forest& forest, Cell cell, Move move) {
       return move == Move::roll_right && cell.column == forest.board.columns;
     })},
    {"rolls-end-at-column-r", "roll-right", "R is used for C, so no roll to the right goes past column R.",
     barred([](const Forest& forest, Cell cell, Move move) {
       return move == Move::roll_right && cell.column > forest.board.rows;
     })},

    {"top-arm-may-stick-out", "overflow", "A golem whose top arm is in row 0 stays, and scores.",
     adjust(sticks_out, [](bool does, const Golem& golem) { return does && golem.centre.row != 1; })},
    {"overflows-a-row-early", "overflow", "A golem whose top arm is in row 1 overflows.",
     adjust(sticks_out, [](bool does, const Golem& golem) { return does || golem.centre.row == 2; })},
    {"overflow-loses-the-sum", "overflow", "An overflow sets the sum back to 0.",
     wrap(clear, [](auto right, Forest& forest) {
       right(forest);
       forest.state.score = 0;
     })},
    {"overflow-keeps-the-others", "overflow", "Only the golem that sticks out vanishes.",
     replace(clear, [](Forest& forest) { forest.state.golems.pop_back(); })},
    {"overflow-keeps-doors", "overflow", "The doors' cells are not wiped, and serve the golems that come later.",
     wrap(clear, [](auto right, Forest& forest) {
       const Grid<Spot> before = forest.spots;
       right(forest);
       for (const Cell cell : before.cells()) forest.spots[cell].is_door = before[cell].is_door;
     })},

    {"crosses-anywhere", "walk", "The rider crosses to any golem that touches his.",
     also_crosses([](Spot, Spot) { return true; })},
    {"enters-by-any-door", "walk", "The rider may also step onto another golem's door from any cell.",
     also_crosses([](Spot, Spot to) { return to.is_door; })},
    {"next-number-is-same-golem", "walk",
     "Golems are told apart by comparing numbers, and two in a row pass for one.",
     also_crosses([](Spot from, Spot to) { return std::abs(from.golem - to.golem) == 1; })},
    {"door-to-door-only", "walk", "The rider crosses only from a door onto a door.",
     crosses_only([](const Forest&, Spot, Spot to) { return to.is_door; })},
    {"crosses-once", "walk", "The rider crosses only from his own golem.",
     crosses_only([](const Forest& forest, Spot from, Spot) { return from.golem == falling(forest).number; })},
    {"crosses-only-to-older", "walk",
     "Each golem's score is kept for later riders, so none crosses to a golem that came after.",
     crosses_only([](const Forest&, Spot from, Spot to) { return to.golem < from.golem; })},

    {"scores-the-centre", "score", "The score is the row of the lowest centre, not of the arm under it.",
     adjust(score_at, [](int row, Cell) { return row - 1; })},
  };
}
// clang-format on

}  // namespace lockstep::magic_forest
