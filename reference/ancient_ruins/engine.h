// Ancient Ruins as the rulebook has it (docs/rules/ancient-ruins.md).
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>

#include "reference/ancient_ruins/events.h"

namespace lockstep::ancient_ruins::reference {

using Pieces = Grid<Piece>;
using Relics = std::vector<Relic>;

/// A game in progress.
struct Position {
  const Board& board;
  State state{board.pieces};
  int turn = 0;
};

struct Option {
  Move move;
  int yield = 0;
};

// relic: three or more equal pieces that are joined side to side, in any shape.
inline std::span<const Offset> joining_ways() { return kClockwise; }
inline bool is_relic(std::span<const Cell> group) { return group.size() >= 3; }
inline int yield_of(const Relics& relics) {
  int pieces = 0;
  for (const Relic& relic : relics) pieces += static_cast<int>(relic.size());
  return pieces;
}

template <class Rules = AsWritten>
Relics relics_in(Pieces pieces, const Rules& ask = {}) {
  Relics relics;
  std::vector<Cell> group;
  for (const Cell first : pieces.cells()) {
    const Piece kind = std::exchange(pieces[first], kHole);
    if (kind == kHole) continue;
    group.assign(1, first);
    for (std::size_t next = 0; next < group.size(); ++next) {
      for (const Offset way : ask(joining_ways)) {
        const Cell cell = group[next] + way;
        if (!pieces.contains(cell) || pieces[cell] != kind) continue;
        pieces[cell] = kHole;
        group.push_back(cell);
      }
    }
    if (ask(is_relic, group)) relics.push_back(group);
  }
  return relics;
}

// rotate: nine blocks and three angles.
inline Rectangle centres() { return {{2, 2}, 3, 3}; }
inline std::array<int, 3> angles() { return {1, 2, 3}; }
inline Pieces rotated(const Pieces& before, Move move) {
  const Rectangle block = move.block();
  Pieces after = before;
  for (const Cell from : block) {
    Cell to = from;
    for (int turned = 0; turned < move.quarters; ++turned) to = block.turned_clockwise(to);
    after[to] = before[from];
  }
  return after;
}

// choose: by the yield straight away. The spares play no part.
inline Option option_of(Move move, const Relics& relics) { return {move, yield_of(relics)}; }
inline bool beats(const Option& option, const Option& best) { return option.yield > best.yield; }

// choose-tie: the least of these.
inline std::array<int, 3> tie_rank(Move move) {
  return {move.quarters, move.centre.column, move.centre.row};
}

// stop: a turn with no yield prints nothing.
inline int turn_limit(const Board& board) { return board.turns; }
inline bool stops_early(const Option& best) { return best.yield == 0; }

// collect: nothing falls.
inline void take_out(Pieces& pieces, const Relics& relics) {
  for (const Relic& relic : relics) {
    for (const Cell cell : relic) pieces[cell] = kHole;
  }
}
inline int points_for(const Relics& relics) { return yield_of(relics); }

// refill: column by column from the left, and each from the bottom up.
inline std::array<int, 2> refill_rank(Cell hole) { return {hole.column, -hole.row}; }

// spares: each is used once, whatever the turn.
inline Piece next_spare(const Board& board, const State& state) {
  return board.spares[state.spares_used];
}

// cascade: for as long as there is a relic.
inline bool collects(const Relics& relics) { return !relics.empty(); }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = ancient_ruins::Board;

  explicit Engine(const Board& board, Rules rules = {}) : ask_(std::move(rules)), game_{board} {}

  void play_turn() {
    ++game_.turn;
    const std::vector<Option> options = all_options();
    const Option best = choose(options);
    if (ask_(stops_early, best)) return stop();
    game_.state.pieces = ask_(rotated, game_.state.pieces, best.move);
    game_.state.scores.push_back(0);
    if (is_heard()) report(Rotated{best.move, best.yield, ties_with(best, options)}, state());
    while (!has_run_out_ && collect()) refill();
  }

  [[nodiscard]] bool over() const {
    return has_stopped_ || has_run_out_ || game_.turn >= ask_(turn_limit, game_.board);
  }
  [[nodiscard]] const State& state() const { return game_.state; }
  [[nodiscard]] std::vector<int> answer() const { return game_.state.scores; }
  Position& position() { return game_; }

  /// A game breaks off when a refill needs more spares than are left.
  [[nodiscard]] bool broke_off() const { return has_run_out_; }

 private:
  [[nodiscard]] std::vector<Option> all_options() const {
    std::vector<Option> options;
    for (const Cell centre : ask_(centres)) {
      for (const int quarters : ask_(angles)) {
        const Move move{centre, quarters};
        const Pieces after = ask_(rotated, game_.state.pieces, move);
        options.push_back(ask_(option_of, move, relics_in(after, ask_)));
      }
    }
    return options;
  }

  [[nodiscard]] Option choose(const std::vector<Option>& options) const {
    Option best = options.front();
    for (const Option& option : options) {
      const bool wins = option.yield == best.yield
                            ? ask_(tie_rank, option.move) < ask_(tie_rank, best.move)
                            : ask_(beats, option, best);
      if (wins) best = option;
    }
    return best;
  }

  static std::vector<Move> ties_with(const Option& best, const std::vector<Option>& options) {
    std::vector<Move> ties;
    for (const auto& [move, yield] : options) {
      const bool is_best = move.centre == best.move.centre && move.quarters == best.move.quarters;
      if (yield == best.yield && !is_best) ties.push_back(move);
    }
    return ties;
  }

  void stop() {
    has_stopped_ = true;
    report(Stopped{}, state());
  }

  /// Returns false if there is no relic.
  bool collect() {
    const Relics relics = relics_in(game_.state.pieces, ask_);
    if (!ask_(collects, relics)) return false;
    const int points = ask_(points_for, relics);
    game_.state.scores.back() += points;
    ask_(take_out, game_.state.pieces, relics);
    if (is_heard()) report(Collected{relics, points}, state());
    return true;
  }

  void refill() {
    std::vector<Cell> holes = game_.state.pieces.cells_with(kHole);
    has_run_out_ = game_.state.spares_used + holes.size() > game_.board.spares.size();
    if (has_run_out_) return report(RanOutOfSpares{}, state());
    std::ranges::sort(holes, {}, [&](Cell hole) { return ask_(refill_rank, hole); });
    for (const Cell hole : holes) {
      game_.state.pieces[hole] = ask_(next_spare, game_.board, game_.state);
      ++game_.state.spares_used;
    }
    report(Refilled{std::move(holes)}, state());
  }

  Rules ask_;
  Position game_;
  bool has_stopped_ = false;
  bool has_run_out_ = false;
};

}  // namespace lockstep::ancient_ruins::reference
