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

/// A game in progress.
struct Position {
  const Board& board;
  State state{};
};

inline Rectangle waters_of(const Board& board) { return {{1, 1}, board.rows, board.columns}; }

inline Offset heading_of(int direction) {
  return std::array{kUp, kDown, kRight, kLeft}[static_cast<std::size_t>(direction - 1)];
}

// sweep: one column a turn, and the catch comes before the swim.
inline int turn_count(const Board& board) { return board.columns; }
inline void move_angler(State& state) { ++state.angler; }

// catch: the shark with the smallest row leaves the game.
inline bool is_in_reach(const Shark& shark, int column) { return shark.cell.column == column; }
inline bool is_caught_before(const Shark& shark, const Shark& other) {
  return shark.cell.row < other.cell.row;
}
inline void land(State& state, SharkId id) {
  state.caught += std::exchange(state.sharks[id], std::nullopt)->size;
}

// swim: every shark that is left swims, and meets no other on the way. A swim to one edge, the
// other and back leaves a shark as it was, so those steps are left out.
inline std::vector<SharkId> swimmers(const State& state) {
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
inline void devour(State& state, const Eaten& eaten) { state.sharks[eaten.id].reset(); }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = fishing_king::Board;

  explicit Engine(const Board& board, Rules rules = {}) : ask_(std::move(rules)), game_{board} {
    for (const auto& [cell, speed, direction, size] : board.sharks)
      game_.state.sharks.push_back(Shark{cell, speed, ask_(heading_of, direction), size});
  }

  void play_turn() {
    ask_(move_angler, game_.state);
    fish();
    const std::vector<SharkId> ids = ask_(swimmers, state());
    for (const SharkId id : ids) swim(id);
    eat(ids);
  }

  [[nodiscard]] bool over() const { return game_.state.angler == ask_(turn_count, game_.board); }
  [[nodiscard]] const State& state() const { return game_.state; }
  [[nodiscard]] std::int64_t answer() const { return game_.state.caught; }
  Position& position() { return game_; }

 private:
  void fish() {
    std::optional<Caught> first;
    for (SharkId id = 0; id < game_.state.sharks.size(); ++id) {
      const std::optional<Shark>& shark = game_.state.sharks[id];
      if (!shark || !ask_(is_in_reach, *shark, game_.state.angler)) continue;
      if (!first || ask_(is_caught_before, *shark, first->shark)) first = {id, *shark};
    }
    if (!first) return report(Missed{}, state());
    ask_(land, game_.state, first->id);
    report(*first, state());
  }

  void swim(SharkId id) {
    const Shark before = *game_.state.sharks[id];
    game_.state.sharks[id] =
        ask_(after_swim, waters_of(game_.board), before, ask_(steps_of, game_.board, before));
    report(Swam{id, before}, state());
  }

  void eat(const std::vector<SharkId>& ids) {
    std::vector<std::optional<Shark>>& sharks = game_.state.sharks;
    Grid<const SharkId*> largest(game_.board.rows, game_.board.columns);
    for (const SharkId& id : ids) {
      const SharkId*& best = largest[sharks[id]->cell];
      if (best == nullptr || ask_(beats, *sharks[id], *sharks[*best])) best = &id;
    }
    for (const SharkId id : ids) {
      const Eaten eaten{id, *largest[sharks[id]->cell], *sharks[id]};
      if (eaten.by == id) continue;
      ask_(devour, game_.state, eaten);
      report(eaten, state());
    }
  }

  Rules ask_;
  Position game_;
};

}  // namespace lockstep::fishing_king::reference
