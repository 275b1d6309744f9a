// Fishing King as the rulebook has it (docs/rules/fishing-king.md).
#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include <lockstep/grid.h>
#include <lockstep/mistakes.h>

#include "reference/fishing_king/events.h"

namespace lockstep::fishing_king::reference {

inline Rectangle waters_of(const Board& board) { return {{1, 1}, board.rows, board.columns}; }

inline Offset heading_of(int direction) {
  return std::array{kUp, kDown, kRight, kLeft}[static_cast<std::size_t>(direction - 1)];
}

// sweep: one column a turn, and the catch comes before the swim.
inline int turn_count(const Board& board) { return board.columns; }
inline void move_angler(const Board& /*board*/, State& state, int turn) { state.angler = turn; }

// catch: the shark with the smallest row leaves the game.
inline bool is_in_reach(const Board& /*board*/, const Shark& shark, int column) {
  return shark.cell.column == column;
}
inline bool is_caught_before(const Shark& shark, const Shark& other) {
  return shark.cell.row < other.cell.row;
}
inline void land(State& state, SharkId id) {
  state.caught += std::exchange(state.sharks[id], std::nullopt)->size;
}

// swim: every shark that is left does, and meets no other on the way. There and back again leaves a
// shark as it was, so those steps are left out.
inline std::vector<SharkId> swimmers(const Board& /*board*/, State& state) {
  std::vector<SharkId> ids;
  for (SharkId id = 0; id < state.sharks.size(); ++id) {
    if (state.sharks[id]) ids.push_back(id);
  }
  return ids;
}
inline int steps_of(const Board& board, const Shark& shark) {
  const int length = shark.heading.down != 0 ? board.rows : board.columns;
  return shark.speed % (2 * (length - 1));
}

// bounce: turning round costs no step.
inline Shark after_swim(const Rectangle& waters, Shark shark, int steps) {
  for (; steps > 0; --steps) {
    if (!waters.contains(shark.cell + shark.heading)) shark.heading = shark.heading * -1;
    shark.cell = shark.cell + shark.heading;
  }
  return shark;
}

// eat: once all have swum the largest on each cell survives, and is unchanged.
inline bool beats(const Shark& shark, const Shark& earlier) { return shark.size > earlier.size; }
inline void devour(State& state, SharkId /*eater*/, SharkId eaten) { state.sharks[eaten].reset(); }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = fishing_king::Board;

  explicit Engine(const Board& board, Rules rules = {}) : ask_(std::move(rules)), board_(board) {
    for (const auto& [cell, speed, direction, size] : board.sharks)
      state_.sharks.push_back(Shark{cell, speed, ask_(heading_of, direction), size});
  }

  void play_turn() {
    ask_(move_angler, board_, state_, ++turn_);
    fish();
    const std::vector<SharkId> ids = ask_(swimmers, board_, state_);
    for (const SharkId id : ids) swim(id);
    eat(ids);
  }

  [[nodiscard]] bool over() const { return turn_ == ask_(turn_count, board_); }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] std::int64_t answer() const { return state_.caught; }

 private:
  void fish() {
    std::optional<Caught> first;
    for (SharkId id = 0; id < state_.sharks.size(); ++id) {
      const std::optional<Shark>& shark = state_.sharks[id];
      if (!shark || !ask_(is_in_reach, board_, *shark, state_.angler)) continue;
      if (!first || ask_(is_caught_before, *shark, first->shark)) first = {id, *shark};
    }
    if (!first) return report(Missed{}, state_);
    ask_(land, state_, first->id);
    report(*first, state_);
  }

  void swim(SharkId id) {
    const Shark before = *state_.sharks[id];
    state_.sharks[id] = ask_(after_swim, waters_of(board_), before, ask_(steps_of, board_, before));
    report(Swam{id, before}, state_);
  }

  void eat(const std::vector<SharkId>& ids) {
    Grid<const SharkId*> largest(board_.rows, board_.columns);
    for (const SharkId& id : ids) {
      const SharkId*& best = largest[state_.sharks[id]->cell];
      if (best == nullptr || ask_(beats, *state_.sharks[id], *state_.sharks[*best])) best = &id;
    }
    for (const SharkId id : ids) {
      const Eaten eaten{id, *largest[state_.sharks[id]->cell], *state_.sharks[id]};
      if (eaten.by == id) continue;
      ask_(devour, state_, eaten.by, id);
      report(eaten, state_);
    }
  }

  Rules ask_;
  const Board& board_;
  State state_;
  int turn_ = 0;
};

}  // namespace lockstep::fishing_king::reference
