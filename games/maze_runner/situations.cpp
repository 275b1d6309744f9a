// The subtle things that a game of Maze Runner can contain.

#include <algorithm>

#include "games/maze_runner/game.h"

namespace lockstep::maze_runner {
namespace {

struct Step : Situations::After<Stepped> {
  Offset to_exit = state.exit - event.from;
  bool had_a_choice = event.way.down != 0 && to_exit.right != 0 &&
                      state.walls[event.from + (to_exit.right > 0 ? kRight : kLeft)] == 0;
};

struct Frame : Situations::After<Framed> {
  const Rectangle& square = event.square;

  [[nodiscard]] std::vector<Cell> runners_in(const Rectangle& area) const {
    std::vector<Cell> cells;
    for (const std::optional<Cell>& cell : state.runners) {
      if (cell && area.contains(*cell)) cells.push_back(*cell);
    }
    return cells;
  }

  /// Whether another square of the same size would do, and its offset from this one passes the
  /// test.
  [[nodiscard]] bool has_rival(bool (*lies)(Offset away)) const {
    const int places = board.size + 1 - square.rows;
    return std::ranges::any_of(Rectangle{{1, 1}, places, places}, [&](Cell corner) {
      const Rectangle other{corner, square.rows, square.columns};
      return lies(corner - square.corner) && other.contains(state.exit) &&
             !runners_in(other).empty();
    });
  }

  [[nodiscard]] bool leaves_out_the_nearest() const {
    const auto steps = [&](Cell cell) { return steps_between(cell, state.exit); };
    return !square.contains(std::ranges::min(runners_in(state.walls.cells()), {}, steps));
  }
};

bool has_crowd(const std::vector<Cell>& cells) {
  return std::ranges::any_of(cells, [&](Cell cell) { return std::ranges::count(cells, cell) > 1; });
}

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on_board({
    {"crowd-at-the-start", "crowd", "two runners start on one cell", [](auto& b) { return has_crowd(b.runners); }},
    {"more-runners-than-rows", "limits", "M is greater than N", [](auto& b) { return std::ssize(b.runners) > b.size; }},
  });
  all.on<Stepped, Step>({
    {"steps-round-a-wall", "step", "a wall makes a runner take the sideways step",
     [](auto& s) { return s.event.way.down == 0 && s.to_exit.down != 0; }},
    {"up-before-sideways", "vertical-first", "a runner steps up and could have stepped sideways",
     [](auto& s) { return s.had_a_choice && s.event.way == kUp; }},
    {"down-before-sideways", "vertical-first", "a runner steps down and could have stepped sideways",
     [](auto& s) { return s.had_a_choice && s.event.way == kDown; }},
    {"joins-another", "crowd", "a runner steps onto another's cell",
     [](auto& s) { return std::ranges::count(s.state.runners, s.event.from + s.event.way) > 1; }},
    {"crowd-steps", "crowd", "two runners leave one cell in one turn",
     [](auto& s) { return s.template count<Stepped>(0, [&](auto& e) { return e.from == s.event.from; }) > 0; }},
    {"steps-after-a-wall-fell", "wear", "a runner steps after a wall has worn away",
     [](auto& s) { return std::ranges::count(s.state.walls.values(), 0) > std::ranges::count(s.board.walls.values(), 0); }},
  });
  all.on<Escaped>({
    {"two-escape-together", "escape", "two runners escape in one turn",
     [](auto& e) { return e.template count<Escaped>(0) > 0; }},
  });
  all.on<Emptied>({
    {"empty-before-turn-k", "escape", "the last runner escapes before turn K",
     [](auto& e) { return e.turn < e.board.turns; }},
  });
  all.on<Framed, Frame>({
    {"rotates-after-an-escape", "escape", "a square turns after someone has escaped",
     [](auto& f) { return f.template count<Escaped>(0) > 0; }},
    {"crowd-is-carried", "crowd", "a square holds two runners on one cell",
     [](auto& f) { return has_crowd(f.runners_in(f.square)); }},
    {"square-of-side-2", "square", "the square's side is 2", [](auto& f) { return f.square.rows == 2; }},
    {"square-is-the-board", "square", "the square is the whole board", [](auto& f) { return f.square.rows == f.board.size; }},
    {"square-on-last-line", "square", "the square touches row N or column N",
     [](auto& f) { return !f.state.walls.contains(f.square.far_corner() + Offset{1, 1}); }},
    {"nearest-is-left-out", "square", "the square does not hold the first runner who is fewest steps away",
     [](auto& f) { return f.leaves_out_the_nearest(); }},
    {"tie-by-top-row", "square-tie", "a lower square would do as well",
     [](auto& f) { return f.has_rival([](Offset away) { return away.down > 0; }); }},
    {"tie-by-left-column", "square-tie", "a square further right in the same rows would do as well",
     [](auto& f) { return f.has_rival([](Offset away) { return away.down == 0 && away.right > 0; }); }},
    {"top-against-left", "square-tie", "a higher square wins against one further left",
     [](auto& f) { return f.has_rival([](Offset away) { return away.right < 0; }); }},
    {"several-are-carried", "rotate", "a square holds runners on different cells",
     [](auto& f) {
       const std::vector<Cell> cells = f.runners_in(f.square);
       return std::ranges::count(cells, cells.front()) < std::ssize(cells);
     }},
    {"rotates-with-no-step", "rotate", "a square turns although nobody could move",
     [](auto& f) { return f.template count<Stepped>(0) == 0; }},
    {"rotates-in-turn-k", "rotate", "a square turns in turn K", [](auto& f) { return f.turn == f.board.turns; }},
    {"wall-at-the-centre", "wear", "a wall stands at the very centre of the square",
     [](auto& f) {
       return f.square.rows % 2 != 0 && f.state.walls[f.square.corner + Offset{1, 1} * (f.square.rows / 2)] > 0;
     }},
    {"lasts-50-turns", "limits", "someone is still in after 50 turns", [](auto& f) { return f.turn == 50; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::maze_runner
