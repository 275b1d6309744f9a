// Pacman as the rulebook has it (docs/rules/pacman.md). There may be a million monsters, so those
// that are alike are counted, not listed.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>

#include "reference/pacman/events.h"

namespace lockstep::pacman::reference {

using Routes = std::vector<Route>;
using Ways = std::array<Offset, 4>;

struct Maze : State {
  const Board& board;
  Census eggs{kSize, kSize};
  int turn = 0;
};

inline constexpr Rectangle kBoard{{1, 1}, kSize, kSize};

inline Offset way_of(int heading) {
  constexpr std::array<Offset, kHeadings> kWays{
      {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}}};
  return kWays[static_cast<std::size_t>(heading - 1)];
}

inline auto& count_of(auto& census, Cell cell, int heading) {
  return census[cell][static_cast<std::size_t>(heading - 1)];
}
inline int count_on(const Census& census, Cell cell) {
  return std::accumulate(census[cell].begin(), census[cell].end(), 0);
}
inline int count_all(const Census& census) {
  int count = 0;
  for (const Cell cell : kBoard) count += count_on(census, cell);
  return count;
}
inline std::vector<Group> groups_in(const Census& census) {
  std::vector<Group> groups;
  for (const Cell cell : kBoard) {
    for (int heading = 1; heading <= kHeadings; ++heading) {
      const int count = count_of(census, cell, heading);
      if (count > 0) groups.push_back({cell, heading, count});
    }
  }
  return groups;
}

inline State start(const Board& board) {
  State state{board.pacman};
  for (const Monster& monster : board.monsters)
    ++count_of(state.monsters, monster.cell, monster.heading);
  return state;
}

// lay
inline void lay(Maze& maze) { maze.eggs = maze.monsters; }

// monster-step
inline bool is_open(const Maze& maze, Cell cell) {
  return kBoard.contains(cell) && cell != maze.pacman && maze.corpses[cell] == 0;
}
inline void move_group(Maze& maze, Group from, Group to) {
  count_of(maze.monsters, from.cell, from.heading) -= from.count;
  count_of(maze.monsters, to.cell, to.heading) += to.count;
}

// rotate
inline int turned(int heading, int eighths) { return wrapped(heading + eighths, kHeadings); }

// route: all of them, in the order that breaks ties.
inline Ways step_order() { return {kUp, kLeft, kDown, kRight}; }
inline Routes routes_from(Cell cell, const Ways& ways) {
  Routes routes;
  for (const Offset first : ways) {
    for (const Offset second : ways) {
      for (const Offset third : ways) {
        const Route route{{cell + first, cell + first + second, cell + first + second + third}};
        if (std::ranges::all_of(route.cells, [](Cell step) { return kBoard.contains(step); }))
          routes.push_back(route);
      }
    }
  }
  return routes;
}
inline void step_to(Maze& maze, Cell cell) { maze.pacman = cell; }

// eat: only the third step can be onto a cell that he has emptied.
inline int meal_of(const Maze& maze, const Route& route) {
  const auto [first, second, third] = route.cells;
  return count_on(maze.monsters, first) + count_on(maze.monsters, second) +
         (third != first ? count_on(maze.monsters, third) : 0);
}
inline void eat(Maze& maze) { maze.monsters[maze.pacman] = {}; }

// best-route: the first of those that eat most.
inline Route best_of(const Routes& routes) { return std::ranges::max(routes, {}, &Route::meal); }

// corpse: it lies for the rest of this turn, and for two more.
inline void leave_corpse(Maze& maze) { maze.corpses[maze.pacman] = 3; }
inline void decay(Maze& maze, Cell cell) { --maze.corpses[cell]; }

// hatch
inline void hatch(Maze& maze, Group eggs) {
  count_of(maze.monsters, eggs.cell, eggs.heading) += eggs.count;
}

inline int survivors(const Maze& maze) { return count_all(maze.monsters); }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = pacman::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), maze_{ask_(start, board), board} {}

  void play_turn() {
    ++maze_.turn;
    lay_eggs();
    if (broke_off()) return;
    for (const Group& group : groups_in(maze_.monsters)) move_monsters(group);
    for (const Cell cell : choose_route().cells) move_pacman(cell);
    age_corpses();
    hatch_eggs();
  }

  [[nodiscard]] bool over() const { return broke_off() || maze_.turn == maze_.board.turns; }
  [[nodiscard]] const State& state() const { return maze_; }
  [[nodiscard]] int answer() const { return ask_(survivors, maze_); }
  Maze& position() { return maze_; }

  /// The monsters and eggs just after the last laying, which is when they are most.
  [[nodiscard]] int population() const { return population_; }
  [[nodiscard]] bool broke_off() const { return population_ > kMaxPopulation; }

 private:
  void lay_eggs() {
    ask_(lay, maze_);
    const int eggs = count_all(maze_.eggs);
    population_ = count_all(maze_.monsters) + eggs;
    report(Laid{eggs}, maze_);
  }

  void move_monsters(const Group& from) {
    const Group to = after_step(from);
    ask_(move_group, maze_, from, to);
    if (to.cell == from.cell) return report(Stuck{from}, maze_);
    report(Moved{from, to}, maze_);
  }

  [[nodiscard]] Group after_step(const Group& group) const {
    for (int eighths = 0; eighths < kHeadings; ++eighths) {
      const int heading = ask_(turned, group.heading, eighths);
      const Cell ahead = group.cell + way_of(heading);
      if (ask_(is_open, maze_, ahead)) return {ahead, heading, group.count};
    }
    return group;  // stuck
  }

  Route choose_route() {
    Routes routes = ask_(routes_from, maze_.pacman, ask_(step_order));
    for (Route& route : routes) route.meal = ask_(meal_of, maze_, route);
    const Route best = ask_(best_of, routes);
    report(Chose{best}, maze_);
    return best;
  }

  void move_pacman(Cell cell) {
    const Stepped step{count_on(maze_.monsters, cell), maze_.corpses[cell] > 0};
    ask_(step_to, maze_, cell);
    if (step.eaten > 0) {
      ask_(eat, maze_);
      ask_(leave_corpse, maze_);
    }
    report(step, maze_);
  }

  void age_corpses() {
    for (const Cell cell : kBoard) {
      if (maze_.corpses[cell] == 0) continue;
      ask_(decay, maze_, cell);
      if (maze_.corpses[cell] == 0) report(Decayed{cell}, maze_);
    }
  }

  void hatch_eggs() {
    for (const Group& eggs : groups_in(maze_.eggs)) ask_(hatch, maze_, eggs);
    report(Hatched{count_all(maze_.eggs)}, maze_);
  }

  Rules ask_;
  Maze maze_;
  int population_ = 0;
};

}  // namespace lockstep::pacman::reference
