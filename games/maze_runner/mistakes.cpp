// Known mistakes in Maze Runner.

#include <algorithm>
#include <cstdlib>

#include "games/maze_runner/game.h"

namespace lockstep::maze_runner {
namespace {

using namespace reference;
using Ways = std::array<Offset, 2>;

Ways sideways_first(Cell exit, Cell from) {
  const auto [vertical, sideways] = steps_toward(exit, from);
  return {sideways, vertical};
}

bool is_crowded(const Maze& maze, std::optional<Cell> cell) {
  return std::ranges::count(maze.runners, cell) > 1;
}

/// A square that this refuses is not tried.
ChangedRules squares_need(bool (*passes)(const Maze&, const Rectangle&)) {
  return adjust(holds_runner, [=](bool does, const Maze& maze, const Rectangle& square) {
    return does && passes(maze, square);
  });
}

/// Only the first of the runners who are nearest by this measure is looked for.
template <int (*kMeasure)(Cell, Cell)>
bool holds_nearest(const Maze& maze, const Rectangle& square) {
  const std::optional<Cell> nearest = std::ranges::min(
      maze.runners, {},
      [&](std::optional<Cell> cell) { return cell ? kMeasure(*cell, maze.exit) : 2 * kMaxSize; });
  return !nearest || square.contains(*nearest);
}

int lines_between(Cell a, Cell b) {
  return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column));
}

/// A scan of the square, row by row, meets again whatever it has moved to a later cell.
Cell carried_in_place(const Rectangle& square, Cell from, Cell to) {
  return from < to ? square.turned_clockwise(to) : to;
}

/// Three quarters of a turn clockwise are one quarter anticlockwise.
template <class... Args>
ChangedRules three_times(void (*carry)(Args...)) {
  return replace(carry, [carry](Args... args) {
    for (int quarter = 0; quarter < 3; ++quarter) carry(args...);
  });
}

}  // namespace

// clang-format off
Mistakes mistakes() {  // NOLINT(readability-function-cognitive-complexity): a table
  return {
    {"no-second-choice", "step", "A runner whose vertical step is walled does not try the sideways one.",
     adjust(can_step, [](bool can, const Maze& maze, Cell from, Offset way) {
       return can && (way.down != 0 || from.row == maze.exit.row);
     })},
    {"steps-into-weak-walls", "step", "A wall of strength 1 is taken for an open cell.",
     adjust(can_step, [](bool can, const Maze& maze, Cell from, Offset way) {
       return can || (steps_between(from + way, maze.exit) < steps_between(from, maze.exit) &&
                      maze.walls[from + way] == 1);
     })},
    {"sideways-first", "vertical-first", "A sideways step is preferred to a vertical one.",
     replace(steps_toward, sideways_first)},
    {"steps-go-clockwise", "vertical-first", "Steps are tried up, right, down, left, so right comes before down.",
     replace(steps_toward, [](Cell exit, Cell from) {
       const Ways ways = steps_toward(exit, from);
       return ways == Ways{kDown, kRight} ? Ways{kRight, kDown} : ways;
     })},
    {"longer-way-first", "vertical-first", "The step that gets nearest in a straight line is preferred.",
     adjust(steps_toward, [](Ways ways, Cell exit, Cell from) {
       const Offset way = exit - from;
       return std::abs(way.right) > std::abs(way.down) ? sideways_first(exit, from) : ways;
     })},

    {"crowd-becomes-one", "crowd", "Runners are marks on a grid, so one who joins another is lost.",
     wrap(take_step, [](auto right, Maze& maze, RunnerId runner, Cell to) {
       right(maze, runner, to);
       for (RunnerId other = 0; other < runner; ++other) {
         if (maze.runners[other] == to) maze.runners[other].reset();
       }
     })},
    {"one-of-a-crowd-is-carried", "crowd", "Of the runners on one cell, only the last is carried round.",
     wrap(carry_runner, [](auto right, State& state, const Rectangle& square, RunnerId runner) {
       const auto later = std::span(state.runners).subspan(runner + 1);
       if (std::ranges::count(later, state.runners[runner]) == 0) right(state, square, runner);
     })},
    {"crowd-steps-count-once", "crowd", "Runners who leave one cell together count as one step.",
     wrap(take_step, [](auto right, Maze& maze, RunnerId runner, Cell to) {
       if (is_crowded(maze, maze.runners[runner])) --maze.steps;
       right(maze, runner, to);
     })},
    {"runners-block", "crowd", "A runner does not step onto another's cell.",
     adjust(can_step, [](bool can, const Maze& maze, Cell from, Offset way) {
       return can && std::ranges::count(maze.runners, from + way) == 0;
     })},

    {"last-step-is-free", "escape", "The step onto the exit is not counted.",
     wrap(take_step, [](auto right, Maze& maze, RunnerId runner, Cell to) {
       right(maze, runner, to);
       if (to == maze.exit) --maze.steps;
     })},
    {"rotates-after-the-last-escape", "escape", "A square of side 2 still turns when the last runner has left.",
     adjust(rotates, [](bool does, const Maze& maze) { return does || maze.is_empty(); }) +
     adjust(holds_runner, [](bool does, const Maze& maze, const Rectangle&) { return does || maze.is_empty(); })},
    {"first-escape-ends-it", "escape", "The game ends with the turn in which anyone escapes.",
     adjust(is_finished, [](bool is, const Maze& maze) {
       return is || std::ranges::count(maze.runners, std::optional<Cell>()) > 0;
     })},

    {"square-of-nearest-runner", "square", "The square is made for the first runner who is fewest steps away.",
     squares_need(holds_nearest<steps_between>)},
    {"last-line-is-never-tried", "square", "Squares that touch row N or column N are never tried.",
     squares_need([](const Maze& maze, const Rectangle& square) {
       return maze.walls.contains(square.far_corner() + Offset{1, 1});
     })},
    {"whole-board-is-never-tried", "square", "The square of side N is never tried.",
     squares_need([](const Maze& maze, const Rectangle& square) { return square.rows < maze.board.size; })},
    {"side-starts-at-3", "square", "Squares of side 2 are never tried.",
     squares_need([](const Maze&, const Rectangle& square) { return square.rows > 2; })},

    {"tie-to-first-runner", "square-tie", "Of equal squares, only those of the first runner are compared.",
     squares_need(holds_nearest<lines_between>)},
    {"tie-to-highest-runner", "square-tie", "Of equal squares, only those of the runner who is highest, then leftmost, are compared.",
     squares_need([](const Maze& maze, const Rectangle& square) {
       const std::optional<Cell> highest = std::ranges::min(maze.runners, {}, [&](std::optional<Cell> cell) {
         return std::pair(cell ? lines_between(*cell, maze.exit) : kMaxSize, cell);
       });
       return !highest || square.contains(*highest);
     })},
    {"tie-by-column-first", "square-tie", "Of equal squares the one further left wins, and then the higher.",
     replace(corner_rank, [](Cell corner) { return std::pair(corner.column, corner.row); })},
    {"corner-as-low-as-can-be", "square-tie", "The square starts as far down as it can, not as far up.",
     replace(corner_rank, [](Cell corner) { return std::pair(-corner.row, corner.column); })},
    {"corner-as-far-right-as-can-be", "square-tie", "The square starts as far right as it can, not as far left.",
     replace(corner_rank, [](Cell corner) { return std::pair(corner.row, -corner.column); })},

    {"turns-anticlockwise", "rotate", "The square turns anticlockwise.",
     three_times(carry_walls) + three_times(carry_runner) + three_times(carry_exit)},
    {"runner-carried-twice", "rotate", "The square turns in place, so a runner who lands on a later cell is carried again.",
     wrap(carry_runner, [](auto right, State& state, const Rectangle& square, RunnerId runner) {
       const Cell from = *state.runners[runner];
       right(state, square, runner);
       state.runners[runner] = carried_in_place(square, from, *state.runners[runner]);
     })},
    {"exit-carried-twice", "rotate", "The square turns in place, so an exit that lands on a later cell is carried again.",
     wrap(carry_exit, [](auto right, Cell& exit, const Rectangle& square) {
       const Cell from = exit;
       right(exit, square);
       exit = carried_in_place(square, from, exit);
     })},
    {"no-rotation-in-turn-k", "rotate", "The last turn has no rotation.",
     adjust(rotates, [](bool does, const Maze& maze) { return does && maze.turn < maze.board.turns; })},
    {"no-rotation-without-a-step", "rotate", "A turn in which nobody could move has no rotation.",
     wrap(rotates, [steps = 0](auto right, const Maze& maze) mutable {
       return std::exchange(steps, maze.steps) != maze.steps && right(maze);
     })},

    {"centre-does-not-wear", "wear", "The wall at the very centre of a square keeps its strength.",
     wrap(wear_down, [](auto right, Walls& walls, const Rectangle& square) {
       const Cell centre = square.corner + Offset{1, 1} * (square.rows / 2);
       const std::uint8_t strength = walls[centre];
       right(walls, square);
       if (square.rows % 2 != 0) walls[centre] = strength;
     })},
    {"all-walls-wear", "wear", "Every wall of the board wears in each rotation.",
     wrap(wear_down, [](auto right, Walls& walls, const Rectangle&) { right(walls, walls.cells()); })},

    {"only-n-runners", "limits", "The runners' array is sized by N, so those after runner N are lost.",
     adjust(start, [](State state, const Board& board) {
       for (auto id = static_cast<RunnerId>(board.size); id < state.runners.size(); ++id) state.runners[id].reset();
       return state;
     })},
  };
}
// clang-format on

}  // namespace lockstep::maze_runner
