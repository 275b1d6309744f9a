// Hide and Seek as the rulebook has it (docs/rules/hide-and-seek.md).
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>

#include "reference/hide_and_seek/events.h"

namespace lockstep::hide_and_seek::reference {

/// A straight part of the seeker's walk.
struct Leg {
  Offset way;
  int steps = 0;
};
using Legs = std::vector<Leg>;

struct Yard : State {
  const Board& board;
  Legs round_trip;
  int turn = 0;
};

inline bool is_on(const Board& board, Cell cell) {
  return Rectangle{{1, 1}, board.size, board.size}.contains(cell);
}

inline State start(const Board& board) {
  State state{board.centre(), kUp};
  for (const Entrant& runner : board.runners)
    state.runners.emplace_back(
        Runner{runner.cell, runner.kind == Kind::along_row ? kRight : kDown});
  return state;
}

// order
inline bool is_finished(const Yard& yard) { return yard.turn >= yard.board.turns; }

// range
inline bool is_in_range(Cell runner, Cell seeker) { return steps_between(runner, seeker) <= 3; }

// bounce
inline Offset way_to_try(const Board& board, Runner runner) {
  return is_on(board, runner.cell + runner.heading) ? runner.heading : runner.heading * -1;
}

// blocked, share: only the seeker is in a runner's way.
inline Runner after_step(const State& state, Runner runner, Offset way) {
  const Cell ahead = runner.cell + way;
  return {ahead == state.seeker ? runner.cell : ahead, way};
}

// spiral: 1 up, 1 right, 2 down, 2 left and so on. The board's edge cuts the last leg short.
inline Legs way_out(int size) {
  Legs legs;
  for (int leg = 0; leg < 2 * size - 1; ++leg)
    legs.push_back({clockwise_from_up(leg % 4), std::min(leg / 2 + 1, size - 1)});
  return legs;
}

// return: the same cells backwards, and then all over again.
inline Legs there_and_back(const Legs& out) {
  Legs legs = out;
  for (Legs left = out; !left.empty(); left.pop_back())
    legs.push_back({left.back().way * -1, left.back().steps});
  return legs;
}
inline Offset way_after(const Legs& round_trip, int steps) {
  while (true) {
    for (const Leg& leg : round_trip) {
      if (steps < leg.steps) return leg.way;
      steps -= leg.steps;
    }
  }
}
inline bool is_on_the_way_back(const Yard& yard) {
  return (yard.turn - 1) / (yard.board.size * yard.board.size - 1) % 2 != 0;
}
inline void step_seeker(Yard& yard, Offset way) { yard.seeker = yard.seeker + way; }

// facing
inline void face(Yard& yard, Offset next_step) { yard.facing = next_step; }

// sight
inline std::vector<Cell> sight_of(const Board& board, const State& state) {
  std::vector<Cell> cells;
  for (int ahead = 0; ahead < 3; ++ahead) {
    const Cell cell = state.seeker + state.facing * ahead;
    if (is_on(board, cell)) cells.push_back(cell);
  }
  return cells;
}

// trees
inline bool has_tree(const Board& board, Cell cell) {
  return std::ranges::find(board.trees, cell) != board.trees.end();
}

// catch
inline std::vector<RunnerId> runners_on(const State& state, Cell cell) {
  std::vector<RunnerId> found;
  for (RunnerId id = 0; id < state.runners.size(); ++id) {
    if (const auto& runner = state.runners[id]; runner && runner->cell == cell) found.push_back(id);
  }
  return found;
}
inline void take_out(State& state, RunnerId runner) { state.runners[runner].reset(); }
inline int points_in(int turn) { return turn; }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = hide_and_seek::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)),
        yard_{ask_(start, board), board, ask_(there_and_back, ask_(way_out, board.size))} {}

  void play_turn() {
    ++yard_.turn;
    move_runners();
    move_seeker();
    look();
  }

  [[nodiscard]] bool over() const { return ask_(is_finished, yard_); }
  [[nodiscard]] const State& state() const { return yard_; }
  [[nodiscard]] int answer() const { return yard_.score; }
  Yard& position() { return yard_; }

 protected:
  void move_runners() {
    for (RunnerId id = 0; id < yard_.runners.size(); ++id) {
      std::optional<Runner>& runner = yard_.runners[id];
      if (!runner || !ask_(is_in_range, runner->cell, yard_.seeker)) continue;
      const Runner before = *runner;
      runner = ask_(after_step, yard_, before, ask_(way_to_try, yard_.board, before));
      report(Ran{id, before, *runner}, yard_);
    }
  }

  void move_seeker() {
    const Cell from = yard_.seeker;
    ask_(step_seeker, yard_, ask_(way_after, yard_.round_trip, yard_.turn - 1));
    ask_(face, yard_, ask_(way_after, yard_.round_trip, yard_.turn));
    report(Walked{from, is_on_the_way_back(yard_)}, yard_);
  }

  void look() {
    for (const Cell cell : ask_(sight_of, yard_.board, yard_)) {
      const bool hides = ask_(has_tree, yard_.board, cell);
      for (const RunnerId runner : ask_(runners_on, yard_, cell)) {
        if (hides) {
          report(Hidden{runner, cell}, yard_);
        } else {
          catch_runner(runner, cell);
        }
      }
    }
  }

  Rules ask_;

 private:
  void catch_runner(RunnerId runner, Cell cell) {
    const int points = ask_(points_in, yard_.turn);
    yard_.score += points;
    ask_(take_out, yard_, runner);
    report(Caught{runner, cell, points}, yard_);
  }

  Yard yard_;
};

}  // namespace lockstep::hide_and_seek::reference
