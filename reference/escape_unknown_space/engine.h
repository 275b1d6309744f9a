// Escape from the Unknown Space as the rulebook has it (docs/rules/escape-unknown-space.md). The
// machine tries every way at once, so a turn is one step of a breadth-first search.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>

#include "reference/escape_unknown_space/events.h"

namespace lockstep::escape_unknown_space::reference {

struct Space : State {
  const Board& board;
  int turn = 0;
};

/// The square of the floor that the cube stands on.
inline Rectangle base_of(const Board& board) {
  return {board.floor().cells_with(Tile::cube).front(), board.cube_size, board.cube_size};
}

inline Place exit_of(const Board& board) {
  return {Surface::floor, board.floor().cells_with(Tile::exit).front()};
}

inline std::vector<Place> places_reached_in(const State& state, int turn) {
  std::vector<Place> places;
  for (const Surface surface : kSurfaces) {
    for (const Cell cell : state.reached_in[surface].cells_with(turn))
      places.push_back({surface, cell});
  }
  return places;
}

// faces
inline Tile tile_on(const Board& board, Place place) { return board.tiles[place]; }

/// The same row or column, counted from the other end.
inline int reversed(int line, int size) { return size + 1 - line; }

// top-seams
inline Place down_from_top(Cell cell, Offset way, int size) {
  if (way == kRight) return {Surface::east, {1, reversed(cell.row, size)}};
  if (way == kLeft) return {Surface::west, {1, cell.row}};
  if (way == kDown) return {Surface::south, {1, cell.column}};
  return {Surface::north, {1, reversed(cell.column, size)}};
}
inline Place up_to_top(Surface side, int column, int size) {
  if (side == Surface::east) return {Surface::top, {reversed(column, size), size}};
  if (side == Surface::west) return {Surface::top, {column, 1}};
  if (side == Surface::south) return {Surface::top, {size, column}};
  return {Surface::top, {1, reversed(column, size)}};
}

// side-seams
inline std::array<Surface, 4> sides_going_right() {
  return {Surface::south, Surface::east, Surface::north, Surface::west};
}
inline Place round_corner(const std::array<Surface, 4>& sides, Place from, Offset way, int size) {
  const auto here =
      static_cast<std::size_t>(std::ranges::find(sides, from.surface) - sides.begin());
  if (way == kRight) return {sides[(here + 1) % 4], {from.cell.row, 1}};
  return {sides[(here + 3) % 4], {from.cell.row, size}};
}

// floor-seams: the way back up is left out, as it leads to the place that the machine came from.
inline Place down_to_floor(Surface side, int column, const Rectangle& base) {
  const auto [north, west] = base.corner;
  const auto [south, east] = base.far_corner();
  const int along = column - 1;
  if (side == Surface::east) return {Surface::floor, {south - along, east + 1}};
  if (side == Surface::west) return {Surface::floor, {north + along, west - 1}};
  if (side == Surface::south) return {Surface::floor, {south + 1, west + along}};
  return {Surface::floor, {north - 1, east - along}};
}

/// Where a step leads, whatever is there. Only a step off the floor leads nowhere.
template <class Rules>
std::optional<Place> adjoining(const Rules& ask, const Board& board, const Rectangle& base,
                               Place from, Offset way) {
  const auto [surface, cell] = from;
  if (board.tiles[surface].contains(cell + way)) return Place{surface, cell + way};
  if (surface == Surface::floor) return std::nullopt;
  if (surface == Surface::top) return ask(down_from_top, cell, way, board.cube_size);
  if (way == kUp) return ask(up_to_top, surface, cell.column, board.cube_size);
  if (way == kDown) return ask(down_to_floor, surface, cell.column, base);
  return ask(round_corner, ask(sides_going_right), from, way, board.cube_size);
}

// independent: a cell keeps the earliest turn.
inline void cover(Space& space, Cell cell) {
  if (space.covered_in[cell] == kNotYet) space.covered_in[cell] = space.turn;
}

// source
inline void cover_source(Space& space, AnomalyId anomaly) {
  cover(space, space.board.anomalies[anomaly].source);
}

// spread
inline bool is_due(int turn, int period) { return turn % period == 0; }
inline Offset way_of(Direction direction) {
  return std::array{kRight, kLeft, kDown, kUp}[static_cast<std::size_t>(direction)];
}
inline Cell cell_ahead(Cell tip, Offset way) { return tip + way; }
inline void extend(Space& space, AnomalyId anomaly, Cell to) {
  space.tips[anomaly].cell = to;
  cover(space, to);
}

// stop: other anomalies are no hindrance.
inline bool can_spread_to(const Board& board, Cell cell) {
  return board.floor().contains(cell) && board.floor()[cell] == Tile::empty;
}

// move: a covered cell stays covered, so it is never better to come to a place later.
inline std::vector<Place> places_to_move_from(const Space& space) {
  return places_reached_in(space, space.turn - 1);
}
inline bool is_solid(Tile tile) { return tile == Tile::obstacle || tile == Tile::cube; }

// same-turn: the anomalies have spread already.
inline bool is_covered(const State& state, Place place) {
  return place.surface == Surface::floor && state.covered_in[place.cell] != kNotYet;
}

// escape
inline int answer_for(int turn_at_exit) { return turn_at_exit == kNotYet ? -1 : turn_at_exit; }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = escape_unknown_space::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), space_{{}, board}, base_(base_of(board)), exit_(exit_of(board)) {
    for (const Surface surface : kSurfaces)
      space_.reached_in[surface] = no_turns_yet(board.tiles[surface].rows());
    for (const Cell start : board.tiles[Surface::top].cells_with(Tile::machine))
      space_.reached_in[Surface::top][start] = 0;
    space_.covered_in = no_turns_yet(board.size);
    for (AnomalyId anomaly = 0; anomaly < board.anomalies.size(); ++anomaly) {
      space_.tips.push_back({board.anomalies[anomaly].source});
      ask_(cover_source, space_, anomaly);
    }
  }

  void play_turn() {
    ++space_.turn;
    for (AnomalyId anomaly = 0; anomaly < space_.tips.size(); ++anomaly) spread(anomaly);
    if (is_heard()) before_moves_ = state();
    for (const Place from : ask_(places_to_move_from, space_)) {
      for (const Offset way : kClockwise) move(from, way);
    }
    take_stock();
  }

  [[nodiscard]] bool over() const { return is_trapped_ || has_reached(exit_); }
  [[nodiscard]] const State& state() const { return space_; }
  [[nodiscard]] int answer() const { return ask_(answer_for, space_.reached_in[exit_]); }
  Space& position() { return space_; }

 private:
  [[nodiscard]] bool has_reached(Place place) const { return space_.reached_in[place] != kNotYet; }

  void spread(AnomalyId id) {
    const Anomaly& anomaly = space_.board.anomalies[id];
    Tip& tip = space_.tips[id];
    if (tip.has_stopped || !ask_(is_due, space_.turn, anomaly.period)) return;
    const Cell ahead = ask_(cell_ahead, tip.cell, ask_(way_of, anomaly.direction));
    if (ask_(can_spread_to, space_.board, ahead)) {
      ask_(extend, space_, id, ahead);
      report(Spread{id}, space_);
    } else {
      tip.has_stopped = true;
      report(Stopped{id, ahead}, space_);
    }
  }

  void move(Place from, Offset way) {
    const std::optional<Place> to = adjoining(ask_, space_.board, base_, from, way);
    if (!to || has_reached(*to) || is_solid(ask_(tile_on, space_.board, *to))) return;
    if (ask_(is_covered, space_, *to)) return report(Barred{from, to->cell}, before_moves_);
    space_.reached_in[*to] = space_.turn;
    if (to->surface != from.surface) report(Crossed{from, *to}, before_moves_);
  }

  void take_stock() {
    is_trapped_ = places_reached_in(space_, space_.turn).empty();
    if (is_trapped_) return report(Trapped{}, space_);
    report(Advanced{space_.turn}, space_);
    if (has_reached(exit_)) report(Escaped{exit_.cell}, space_);
  }

  Rules ask_;
  Space space_;
  State before_moves_;  // For a listener, to whom the machine makes all its moves at once.
  Rectangle base_;
  Place exit_;
  bool is_trapped_ = false;
};

}  // namespace lockstep::escape_unknown_space::reference
