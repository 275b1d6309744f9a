// Magic Forest as the rulebook has it (docs/rules/magic-forest.md). A turn is one golem.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <lockstep/mistakes.h>
#include <lockstep/walks.h>

#include "reference/magic_forest/events.h"

namespace lockstep::magic_forest::reference {

struct Spot {
  int golem = 0;  ///< The number of the settled golem that covers it, or 0.
  bool is_door = false;
};

struct Forest {
  const Board& board;
  State state{};
  Grid<Spot> spots{board.rows, board.columns};
};

inline std::array<Cell, 5> cells_around(Cell centre) {
  return {centre, centre + kUp, centre + kRight, centre + kDown, centre + kLeft};
}

inline Cell door_of(const Golem& golem) { return golem.centre + clockwise_from_up(golem.door); }

// entry: wholly above the board, where every cell between the side walls is free.
inline Golem enter(int number, const Entry& entry) {
  return {number, {-1, entry.column}, entry.door};
}
inline bool is_free(const Forest& forest, Cell cell) {
  if (cell.row < 1) return cell.column >= 1 && cell.column <= forest.board.columns;
  return forest.spots.contains(cell) && forest.spots[cell].golem == 0;
}
inline std::array<Move, 3> move_order() { return {Move::drop, Move::roll_left, Move::roll_right}; }

// drop, roll-left, roll-right: a roll goes one cell aside and then one down, and must fit at both.
inline Offset aside(Move move) { return {0, static_cast<int>(move)}; }
inline std::array<Cell, 2> passes_through(const Golem& golem, Move move) {
  return {golem.centre + aside(move), golem.centre + aside(move) + kDown};
}
inline bool fits(const Forest& forest, Cell centre) {
  return std::ranges::all_of(cells_around(centre),
                             [&](Cell cell) { return is_free(forest, cell); });
}
inline bool has_room(const Forest& forest, Move move, Cell beside, Cell below) {
  return fits(forest, below) && (move == Move::drop || fits(forest, beside));
}
inline int turned_door(int door, Move move) { return (door + static_cast<int>(move) + 4) % 4; }

// overflow: the sum so far is kept.
inline bool sticks_out(const Golem& golem) { return golem.centre.row <= 1; }
inline void clear(Forest& forest) {
  forest.state.golems.clear();
  forest.spots = {forest.board.rows, forest.board.columns};
}

// walk: only a door leads out of a golem, but any cell leads in.
inline bool may_step(Spot from, Spot to) { return to.golem == from.golem || from.is_door; }

// score
inline int score_at(Cell lowest) { return lowest.row; }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = magic_forest::Board;

  explicit Engine(const Board& board, Rules rules = {}) : ask_(std::move(rules)), forest_{board} {}

  void play_turn() {
    const Entry& entry = forest_.board.entries[entered_++];
    Golem& golem =
        forest_.state.golems.emplace_back(ask_(enter, static_cast<int>(entered_), entry));
    report(Entered{}, state());
    fall(golem);
    if (ask_(sticks_out, golem)) return overflow(golem);
    settle(golem);
    walk_from(golem);
  }

  [[nodiscard]] bool over() const { return entered_ == forest_.board.entries.size(); }
  [[nodiscard]] const State& state() const { return forest_.state; }
  [[nodiscard]] int answer() const { return forest_.state.score; }
  Forest& position() { return forest_; }

 private:
  [[nodiscard]] std::optional<Move> first_possible_move(const Golem& golem) const {
    for (const Move move : ask_(move_order)) {
      const auto [beside, below] = ask_(passes_through, golem, move);
      if (ask_(has_room, forest_, move, beside, below)) return move;
    }
    return std::nullopt;
  }

  void fall(Golem& golem) {
    for (std::optional<Move> next = first_possible_move(golem); next;) {
      const Move move = *next;
      golem.centre = golem.centre + aside(move) + kDown;
      golem.door = ask_(turned_door, golem.door, move);
      next = first_possible_move(golem);
      if (move == Move::roll_left) report(RolledLeft{}, state());
      if (move == Move::roll_right) report(RolledRight{}, state());
      if (move == Move::drop && next != Move::drop) report(Dropped{}, state());
    }
  }

  void overflow(Golem golem) {
    ask_(clear, forest_);
    report(Overflowed{golem}, state());
  }

  void settle(const Golem& golem) {
    for (const Cell cell : cells_around(golem.centre)) {
      if (!forest_.spots.contains(cell)) continue;
      forest_.spots[cell].golem = golem.number;
      if (cell == door_of(golem)) forest_.spots[cell].is_door = true;
    }
    report(Settled{}, state());
  }

  void walk_from(const Golem& golem) {
    const Grid<Spot>& spots = forest_.spots;
    const auto step = [&](Cell from, Offset way) -> std::optional<Cell> {
      const Cell to = from + way;
      if (!spots.contains(to) || spots[to].golem == 0) return std::nullopt;
      return ask_(may_step, spots[from], spots[to]) ? std::optional(to) : std::nullopt;
    };
    const Walks walks(spots.rows(), spots.columns(), golem.centre, kClockwise, step);
    const Cell lowest = std::ranges::max(walks.reached(), {}, &Cell::row);
    if (is_heard()) report_crossings(walks.path_to(lowest));
    const int points = ask_(score_at, lowest);
    forest_.state.score += points;
    report(Scored{points}, state());
  }

  void report_crossings(const std::vector<Cell>& path) const {
    for (std::size_t i = 1; i < path.size(); ++i) {
      if (forest_.spots[path[i - 1]].golem != forest_.spots[path[i]].golem)
        report(Crossed{path[i - 1], path[i]}, state());
    }
  }

  Rules ask_;
  Forest forest_;
  std::size_t entered_ = 0;
};

}  // namespace lockstep::magic_forest::reference
