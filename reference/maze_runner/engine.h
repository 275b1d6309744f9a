// Maze Runner as the rulebook has it (docs/rules/maze-runner.md).
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>

#include "reference/maze_runner/events.h"

namespace lockstep::maze_runner::reference {

struct Maze : State {
  const Board& board;
  int turn = 0;

  [[nodiscard]] bool is_empty() const {
    return std::ranges::count(runners, std::optional<Cell>()) == std::ssize(runners);
  }
};

inline State start(const Board& board) {
  return {board.walls, {board.runners.begin(), board.runners.end()}, board.exit};
}

// step: to an open cell that is nearer, with no look for a way round.
// crowd: whoever else is on it.
inline bool can_step(const Maze& maze, Cell from, Offset way) {
  const Cell to = from + way;
  return steps_between(to, maze.exit) < steps_between(from, maze.exit) && maze.walls[to] == 0;
}

// vertical-first: only these two steps can get nearer. In the exit's row or column, one of them
// goes nowhere.
inline std::array<Offset, 2> steps_toward(Cell exit, Cell from) {
  const Offset gap = exit - from;
  return {Offset{std::clamp(gap.down, -1, 1), 0}, Offset{0, std::clamp(gap.right, -1, 1)}};
}

// crowd, escape: every runner's step counts, and so does the last.
inline void take_step(Maze& maze, RunnerId runner, Cell to) {
  maze.runners[runner] = to;
  ++maze.steps;
}

// escape, rotate: there is a rotation in every turn that leaves someone in.
inline bool is_finished(const Maze& maze) { return maze.is_empty(); }
inline bool rotates(const Maze& maze) { return !maze.is_empty(); }

// square: it holds the exit, and must hold a runner.
inline bool holds_runner(const Maze& maze, const Rectangle& square) {
  return std::ranges::any_of(
      maze.runners, [&](std::optional<Cell> cell) { return cell && square.contains(*cell); });
}

// square-tie: the least of these.
inline std::pair<int, int> corner_rank(Cell corner) { return {corner.row, corner.column}; }

// rotate: walls, runners and the exit all turn clockwise, and once. Being carried is no step.
inline void carry_walls(Walls& walls, const Rectangle& square) {
  const Walls before = walls;
  for (const Cell cell : square) walls[square.turned_clockwise(cell)] = before[cell];
}
inline void carry_runner(State& state, const Rectangle& square, RunnerId runner) {
  state.runners[runner] = square.turned_clockwise(*state.runners[runner]);
}
inline void carry_exit(Cell& exit, const Rectangle& square) {
  exit = square.turned_clockwise(exit);
}

// wear: every wall in the square.
inline void wear_down(Walls& walls, const Rectangle& square) {
  for (const Cell cell : square) {
    if (walls[cell] > 0) --walls[cell];
  }
}

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = maze_runner::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), maze_{ask_(start, board), board} {}

  void play_turn() {
    ++maze_.turn;
    for (RunnerId runner = 0; runner < maze_.runners.size(); ++runner) {
      if (maze_.runners[runner]) walk(runner);
    }
    if (maze_.is_empty()) report(Emptied{}, maze_);
    if (!ask_(rotates, maze_)) return;
    if (const std::optional<Rectangle> square = smallest_square()) {
      report(Framed{*square}, maze_);
      rotate(*square);
      wear(*square);
    }
  }

  [[nodiscard]] bool over() const {
    return maze_.turn == maze_.board.turns || ask_(is_finished, maze_);
  }
  [[nodiscard]] const State& state() const { return maze_; }
  [[nodiscard]] std::vector<std::vector<int>> answer() const {
    return {{maze_.steps}, {maze_.exit.row, maze_.exit.column}};
  }

 private:
  void walk(RunnerId runner) {
    const Cell from = *maze_.runners[runner];
    const std::array ways = ask_(steps_toward, maze_.exit, from);
    const auto way =
        std::ranges::find_if(ways, [&](Offset each) { return ask_(can_step, maze_, from, each); });
    if (way == ways.end()) return report(Stayed{runner}, maze_);
    ask_(take_step, maze_, runner, from + *way);
    report(Stepped{runner, from, *way}, maze_);
    if (from + *way != maze_.exit) return;
    maze_.runners[runner].reset();
    report(Escaped{runner}, maze_);
  }

  [[nodiscard]] std::optional<Rectangle> smallest_square() const {
    const int size = maze_.board.size;
    std::optional<Rectangle> best;
    for (int side = 2; side <= size && !best; ++side) {
      for (const Cell corner : Rectangle{{1, 1}, size + 1 - side, size + 1 - side}) {
        const Rectangle square{corner, side, side};
        if (!square.contains(maze_.exit) || !ask_(holds_runner, maze_, square)) continue;
        if (!best || ask_(corner_rank, corner) < ask_(corner_rank, best->corner)) best = square;
      }
    }
    return best;
  }

  void rotate(const Rectangle& square) {
    ask_(carry_walls, maze_.walls, square);
    for (RunnerId runner = 0; runner < maze_.runners.size(); ++runner) {
      if (const std::optional<Cell> cell = maze_.runners[runner]; cell && square.contains(*cell))
        ask_(carry_runner, maze_, square, runner);
    }
    ask_(carry_exit, maze_.exit, square);
    report(Rotated{square}, maze_);
  }

  void wear(const Rectangle& square) {
    const bool has_walls =
        std::ranges::any_of(square, [&](Cell cell) { return maze_.walls[cell] > 0; });
    ask_(wear_down, maze_.walls, square);
    if (has_walls) report(Worn{square}, maze_);
  }

  Rules ask_;
  Maze maze_;
};

}  // namespace lockstep::maze_runner::reference
