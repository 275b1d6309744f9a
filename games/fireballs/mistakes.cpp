// Known mistakes in Fireballs.

#include <algorithm>
#include <cstdlib>

#include "games/fireballs/game.h"

namespace lockstep::fireballs {
namespace {

using namespace reference;

int count_of(const Group& group) { return static_cast<int>(group.size()); }

/// `line(beyond, N)` brings a row or a column back onto the board.
ChangedRules wraps_by(int (*line)(int beyond, int size)) {
  return replace(landing, [=](const Board& board, Cell from, Offset flight) {
    return Cell{line(from.row + flight.down, board.size),
                line(from.column + flight.right, board.size)};
  });
}

ChangedRules merges_if(bool (*does)(bool right, bool is_last_turn, int on_the_cell)) {
  return adjust(merges, [=](bool right, int on_the_cell, const Position& game) {
    return does(right, game.turn == game.board.turns, on_the_cell);
  });
}

ChangedRules speed_is(int (*speed)(int total, int count)) {
  return replace(new_speed, [=](const Group& group) {
    return speed(total_of(group, &Fireball::speed), count_of(group));
  });
}

ChangedRules mixed_if(bool (*is)(int odd, int count)) {
  return replace(is_mixed, [=](const Group& group) {
    int odd = 0;
    for (const Fireball& fireball : group) odd += fireball.direction % 2;
    return is(odd, count_of(group));
  });
}

/// The fireballs that flew in a turn come first in the state. They are those that the turn before
/// kept.
ChangedRules keeps_only_new_fireballs() {
  return wrap(sweep_up,
              [kept = std::size_t{0}](auto right, State& state, const Position& game) mutable {
                const std::size_t flown = game.turn == 1 ? game.board.fireballs.size() : kept;
                for (Numbered& fireball : std::span(state.fireballs).first(flown))
                  fireball.is_merged = true;
                right(state);
                kept = state.fireballs.size();
              });
}

/// `cell(board, made)` is where each of the four new fireballs is put.
ChangedRules four_are_put_on(Cell (*cell)(const Board&, const Fireball& made)) {
  return adjust(split,
                [=](std::array<Fireball, 4> four, Cell, int, int, bool, const Position& game) {
                  for (Fireball& made : four) made.cell = cell(game.board, made);
                  return four;
                });
}

}  // namespace

// clang-format off
Mistakes mistakes() {
  return {
    {"directions-go-anticlockwise", "fly", "Directions 1 to 7 are taken to follow anticlockwise.",
     adjust(way_of, [](Offset way, int) { return Offset{way.down, -way.right}; })},
    {"up-is-down", "fly", "Rows are taken to grow upward, so direction 0 goes to a larger row.",
     adjust(way_of, [](Offset way, int) { return Offset{-way.down, way.right}; })},

    {"corner-wraps-only-the-row", "wrap", "A diagonal step that leaves by a corner wraps its row, and keeps its column.",
     wrap(landing, [](auto right, const Board& board, Cell from, Offset flight) {
       const auto room = [&](int line, int way) { return way > 0 ? board.size - line : line - 1; };
       const int to_edge = room(from.row, flight.down);
       if (std::min(std::abs(flight.down), std::abs(flight.right)) > to_edge &&
           room(from.column, flight.right) == to_edge)
         flight.right += flight.right > 0 ? -1 : 1;
       return right(board, from, flight);
     })},
    {"negative-remainder-is-mirrored", "wrap", "A negative remainder has its sign dropped, in place of adding N.",
     wraps_by([](int beyond, int size) { return std::abs((beyond - 1) % size) + 1; })},
    {"wraps-only-once", "wrap", "N is added or taken away once, and a longer flight ends on the edge.",
     wraps_by([](int beyond, int size) {
       return std::clamp(beyond + (beyond < 1 ? size : beyond > size ? -size : 0), 1, size);
     })},

    {"no-merge-in-turn-k", "merge", "The last turn ends with the flight.",
     merges_if([](bool right, bool is_last, int) { return right && !is_last; })},
    {"merge-needs-three", "merge", "Two fireballs on a cell do not merge.",
     merges_if([](bool right, bool, int count) { return right && count != 2; })},
    {"only-two-merge", "merge", "Three or more fireballs on a cell do not merge.",
     merges_if([](bool right, bool, int count) { return right && count <= 2; })},
    {"lone-fireball-splits", "merge", "A fireball that is alone on its cell splits into four too.",
     merges_if([](bool right, bool, int count) { return right || count == 1; })},
    {"lone-fireball-is-lost", "merge", "Only the new fireballs are kept for the next turn.",
     keeps_only_new_fireballs()},
    {"four-on-the-wrong-cell", "merge", "The four are put on the cell with row and column swapped.",
     four_are_put_on([](const Board&, const Fireball& made) { return Cell{made.cell.column, made.cell.row}; })},

    {"mass-by-4", "mass", "The total mass is divided by 4.",
     replace(new_mass, [](const Group& group) { return total_of(group, &Fireball::mass) / 4; })},
    {"mass-to-the-nearest", "mass", "The new mass is rounded to the nearest, not down.",
     replace(new_mass, [](const Group& group) { return (total_of(group, &Fireball::mass) + 2) / 5; })},
    {"each-mass-divided", "mass", "Each mass is divided by 5 before they are added.",
     replace(new_mass, [](const Group& group) {
       int mass = 0;
       for (const Fireball& fireball : group) mass += fireball.mass / 5;
       return mass;
     })},
    {"fireballs-are-counted", "mass", "The answer is the number of fireballs, not their mass.",
     replace(mass_left, [](const State& state) { return count_of(state.fireballs); })},

    {"speed-by-5", "speed", "The total speed is divided by 5, like the mass.", speed_is([](int total, int) { return total / 5; })},
    {"speed-rounds-up", "speed", "The new speed is rounded up.",
     speed_is([](int total, int count) { return (total + count - 1) / count; })},
    {"speed-of-remainders", "speed", "The speeds are folded by N before they are added.",
     wrap(new_speed, [](auto right, Group group, const Position& game) {
       for (Fireball& fireball : group) fireball.speed %= game.board.size;
       return right(group);
     })},

    {"spread-by-sum", "spread", "The directions count as alike if their sum is even.",
     mixed_if([](int odd, int) { return odd % 2 != 0; })},
    {"spread-by-product", "spread", "The directions count as alike only if their product is odd.",
     mixed_if([](int odd, int count) { return odd < count; })},
    {"all-odd-is-mixed", "spread", "The directions count as alike only if all are even.",
     mixed_if([](int odd, int) { return odd > 0; })},
    {"spreads-swapped", "spread", "Alike directions give the diagonals, and mixed ones the straight four.",
     adjust(is_mixed, [](bool is, const Group&) { return !is; })},
    {"spread-by-first-two", "spread", "Only the directions of the first two fireballs are compared.",
     wrap(is_mixed, [](auto right, const Group& group) {
       return right({group.begin(), group.begin() + std::min(2, count_of(group))});
     })},

    {"mass-0-lives-on", "burn-out", "Fireballs of mass 0 are kept, and later split others.", always(burns_out, false)},
    {"mass-1-burns-out", "burn-out", "A new mass of 1 burns out too.",
     adjust(burns_out, [](bool does, int mass) { return does || mass == 1; })},

    {"four-move-outward-at-once", "stay", "The four are put on the cells next to the group's, each in its direction.",
     four_are_put_on([](const Board& board, const Fireball& made) {
       return landing(board, made.cell, way_of(made.direction));
     })},
    {"four-fly-at-once", "stay", "The four make a whole flight in the turn that makes them.",
     four_are_put_on([](const Board& board, const Fireball& made) {
       return landing(board, made.cell, way_of(made.direction) * made.speed);
     })},
  };
}
// clang-format on

}  // namespace lockstep::fireballs
