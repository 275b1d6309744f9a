// Known mistakes in Fishing King.

#include <algorithm>

#include "games/fishing_king/game.h"

namespace lockstep::fishing_king {
namespace {

using namespace reference;

/// `period(own, other)` has the lengths of the shark's line and of the board's other side.
ChangedRules folds_by(int (*period)(int own, int other)) {
  return replace(steps_of, [=](const Board& board, const Shark& shark) {
    return shark.speed % (shark.heading.down != 0 ? period(board.rows, board.columns)
                                                  : period(board.columns, board.rows));
  });
}

/// `at_edge` makes a step that would leave the board. That changes the period too.
ChangedRules edge_does(void (*at_edge)(const Rectangle&, Shark&)) {
  return replace(after_swim, [=](const Rectangle& waters, Shark shark, int steps) {
    for (; steps > 0; --steps) {
      const Cell ahead = shark.cell + shark.heading;
      if (waters.contains(ahead)) {
        shark.cell = ahead;
      } else {
        at_edge(waters, shark);
      }
    }
    return shark;
  });
}

Cell destination(const Board& board, const Shark& shark) {
  return after_swim(waters_of(board), shark, steps_of(board, shark)).cell;
}

void swim_and_eat(const Board& board, State& state) {
  Grid<std::optional<Shark>*> largest(board.rows, board.columns);
  for (std::optional<Shark>& shark : state.sharks) {
    if (!shark) continue;
    shark = after_swim(waters_of(board), *shark, steps_of(board, *shark));
    std::optional<Shark>*& there = largest[shark->cell];
    std::optional<Shark>* const loser =
        there == nullptr || beats(*shark, **there) ? std::exchange(there, &shark) : &shark;
    if (loser != nullptr) loser->reset();
  }
}

/// Takes out the losers of the fights that should never have been.
void fight_those_yet_to_swim(const Board& board, State& state) {
  Grid<std::optional<Shark>*> waiting(board.rows, board.columns);
  for (std::optional<Shark>& shark : state.sharks) {
    if (shark) waiting[shark->cell] = &shark;
  }
  for (std::optional<Shark>& shark : state.sharks) {
    if (!shark) continue;
    waiting[shark->cell] = nullptr;
    std::optional<Shark>*& there = waiting[destination(board, *shark)];
    if (there != nullptr) (beats(*shark, **there) ? *std::exchange(there, nullptr) : shark).reset();
  }
}

}  // namespace

// clang-format off
Mistakes mistakes() {
  return {
    {"last-column-is-missed", "sweep", "There are only C - 1 turns.",
     adjust(turn_count, [](int turns, const Board&) { return turns - 1; })},
    {"r-turns", "sweep", "R is used for C, so the angler stops after column R.",
     adjust(turn_count, [](int turns, const Board& board) { return std::min(turns, board.rows); })},
    {"sharks-swim-first", "sweep", "The sharks swim before the angler fishes, not after.",
     wrap(move_angler, [](auto right, State& state, const Position& game) {
       right(state);
       if (state.angler == 1) swim_and_eat(game.board, state);
     })},

    {"catches-the-deepest", "catch", "The shark with the largest row is caught.",
     replace(is_caught_before, [](const Shark& a, const Shark& b) { return a.cell.row > b.cell.row; })},
    {"catches-the-largest", "catch", "The largest shark of the column is caught.",
     replace(is_caught_before, [](const Shark& a, const Shark& b) { return a.size > b.size; })},
    {"catches-the-whole-column", "catch", "Every shark of the column is caught.",
     wrap(land, [](auto right, State& state, SharkId) {
       for (SharkId id = 0; id < state.sharks.size(); ++id) {
         if (state.sharks[id] && state.sharks[id]->cell.column == state.angler) right(state, id);
       }
     })},
    {"caught-shark-swims-on", "catch", "A shark that is caught stays in the game.",
     replace(land, [](State& state, SharkId id) { state.caught += state.sharks[id]->size; })},
    {"line-misses-row-r", "catch", "The angler does not look in row R.",
     adjust(is_in_reach, [](bool is, const Shark& shark, int, const Position& game) {
       return is && shark.cell.row < game.board.rows;
     })},
    {"line-ends-at-row-c", "catch", "C is used for R, so the angler looks no deeper than row C.",
     adjust(is_in_reach, [](bool is, const Shark& shark, int, const Position& game) {
       return is && shark.cell.row <= game.board.columns;
     })},

    {"left-and-right-swapped", "swim", "Direction 3 is taken for left, and 4 for right.",
     adjust(heading_of, [](Offset way, int) { return Offset{way.down, -way.right}; })},
    {"period-is-2r-minus-1", "swim", "The speed is folded by 2R - 1 or 2C - 1.",
     folds_by([](int own, int) { return 2 * own - 1; })},
    {"period-is-2r", "swim", "The speed is folded by 2R or 2C.", folds_by([](int own, int) { return 2 * own; })},
    {"period-is-one-way", "swim", "The speed is folded by R - 1 or C - 1.", folds_by([](int own, int) { return own - 1; })},
    {"periods-swapped", "swim", "R is used for C, and C for R, in folding the speed.",
     folds_by([](int, int other) { return 2 * (other - 1); })},

    {"turning-costs-a-step", "bounce", "A shark spends a step on turning round.",
     folds_by([](int own, int) { return 2 * own; }) +
     edge_does([](const Rectangle&, Shark& shark) { shark.heading = shark.heading * -1; })},
    {"board-wraps", "bounce", "A shark that leaves the board comes back on the other side.",
     folds_by([](int own, int) { return own; }) + edge_does([](const Rectangle& waters, Shark& shark) {
       const Cell ahead = shark.cell + shark.heading;
       shark.cell = {wrapped(ahead.row, waters.rows), wrapped(ahead.column, waters.columns)};
     })},
    {"forgets-that-it-turned", "bounce", "A shark starts each turn in the direction of the input.",
     adjust(after_swim, [](Shark after, const Rectangle&, Shark before, int) {
       after.heading = before.heading;
       return after;
     })},
    {"turns-round-at-column-r", "bounce", "R is used for C, so a shark within R columns stays within them.",
     wrap(after_swim, [](auto right, Rectangle waters, Shark shark, int steps) {
       if (shark.cell.column <= waters.rows) waters.columns = std::min(waters.rows, waters.columns);
       return right(waters, shark, steps);
     })},

    {"fights-before-all-have-swum", "eat", "Sharks move within one grid, and fight those that have yet to swim.",
     wrap(swimmers, [](auto right, const State& state, Position& game) {
       fight_those_yet_to_swim(game.board, game.state);
       return right(state);
     })},
    {"still-shark-overwrites", "eat", "A shark of speed 0 takes its cell from an earlier one with no fight.",
     adjust(beats, [](bool does, const Shark& shark, const Shark&) { return does || shark.speed == 0; })},
    {"last-to-land-survives", "eat", "The shark that comes later in the input survives.", always(beats, true)},
    {"smallest-survives", "eat", "The smallest shark on a cell survives.",
     adjust(beats, [](bool does, const Shark&, const Shark&) { return !does; })},
    {"eater-grows", "eat", "A shark grows by the size of those that it eats.",
     wrap(devour, [](auto right, State& state, const Eaten& eaten) {
       state.sharks[eaten.by]->size += eaten.shark.size;
       right(state, eaten);
     })},
    {"only-the-size-is-replaced", "eat", "A shark that eats an earlier one takes on its speed and direction.",
     wrap(devour, [](auto right, State& state, const Eaten& eaten) {
       Shark& shark = *state.sharks[eaten.by];
       if (eaten.id < eaten.by) shark = {shark.cell, eaten.shark.speed, eaten.shark.heading, shark.size};
       right(state, eaten);
     })},
  };
}
// clang-format on

}  // namespace lockstep::fishing_king
