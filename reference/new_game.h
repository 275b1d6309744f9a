// New Game as the rulebook has it (docs/rules.md). `Rules` holds the decisions, one short function
// each, and `Engine` plays a turn by asking them in order.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "games/new_game/events.h"
#include "reference/grid.h"
#include "reference/reporter.h"

namespace lockstep::new_game::reference {

/// Bottom first.
using Stack = std::vector<PieceId>;

/// A game in progress. A piece's cell and level always say where in `stacks` it is.
struct Table {
  const Board& board;
  State state{board.pieces};
  Grid<Stack> stacks{board.size};
  int turn = 0;

  Piece& piece(PieceId id) { return state.pieces[id]; }
  [[nodiscard]] const Piece& piece(PieceId id) const { return state.pieces[id]; }
  Stack& stack_with(PieceId id) { return stacks[piece(id).cell]; }
  [[nodiscard]] const Stack& stack_with(PieceId id) const { return stacks[piece(id).cell]; }

  void put_on_top(PieceId id, Cell cell) {
    piece(id).cell = cell;
    piece(id).level = static_cast<int>(stacks[cell].size());
    stacks[cell].push_back(id);
  }
};

/// The step that a piece is about to take.
struct Move {
  PieceId piece = 0;
  Cell from;
  Cell to;
  Obstacle bounced_off = Obstacle::none;
};

inline Obstacle obstacle_at(const Board& board, Cell cell) {
  if (!board.contains(cell)) return Obstacle::edge;
  return board.colour(cell) == Colour::blue ? Obstacle::blue : Obstacle::none;
}

inline Direction opposite(Direction direction) {
  if (direction == Direction::right) return Direction::left;
  if (direction == Direction::left) return Direction::right;
  return direction == Direction::up ? Direction::down : Direction::up;
}

struct Rules {
  // turn-limit
  static int last_turn() { return 1000; }

  // turn-order: pieces 1 to K come up in order.
  static PieceId comes_up(const Table& /*table*/, std::size_t nth) { return nth; }

  // who-acts: only a piece that is at the bottom at this moment.
  static bool acts(const Table& table, PieceId id) { return table.piece(id).level == 0; }

  // step
  static Offset step(Direction direction) {
    constexpr std::array<Offset, 4> kRightLeftUpDown{{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}};
    return kRightLeftUpDown[static_cast<std::size_t>(direction) - 1];
  }

  // bounce: blue and the edge block a piece. It turns around, and its riders do not.
  static bool is_blocked(const Board& board, const Move& move) {
    return obstacle_at(board, move.to) != Obstacle::none;
  }
  static void turn_around(Table& table, PieceId id) {
    table.piece(id).direction = opposite(table.piece(id).direction);
  }

  // stacking: a piece carries all that is above it, and the group lands on top of what is there.
  static void lift(Table& table, PieceId id, Stack& group) {
    const auto level = static_cast<std::size_t>(table.piece(id).level);
    Stack& from = table.stack_with(id);
    for (const PieceId lifted : std::span(from).subspan(level)) group.push_back(lifted);
    from.resize(level);
  }
  static void land(Table& table, const Move& move, const Stack& group) {
    for (const PieceId id : group) table.put_on_top(id, move.to);
  }

  // red: the arriving group is turned upside down, also after a bounce.
  static bool reverses(const Table& table, const Move& move) {
    return table.board.colour(move.to) == Colour::red;
  }
  static void reverse(Stack& group) { std::ranges::reverse(group); }

  // game-end: the moment a stack is 4 or more high. The answer is that turn.
  static bool ends(const Table& table, PieceId id) { return table.stack_with(id).size() >= 4; }
  static int answer(int ending_turn) { return ending_turn; }
};

template <class R = Rules>
class Engine : public Reporter<Event, State> {
 public:
  using Board = new_game::Board;

  explicit Engine(const Board& board, R rules = {}) : rules_(std::move(rules)), table_{board} {
    for (PieceId id = 0; id < board.pieces.size(); ++id) {
      table_.put_on_top(id, board.pieces[id].cell);
    }
  }

  void play_turn() {
    ++table_.turn;
    for (std::size_t nth = 0; nth < state().pieces.size() && !ended_; ++nth) {
      come_up(rules_.comes_up(table_, nth));
    }
    if (over() && !ended_) report(RanOutOfTurns{table_.turn});
  }

  [[nodiscard]] bool over() const { return ended_ || table_.turn >= rules_.last_turn(); }
  [[nodiscard]] const State& state() const { return table_.state; }
  [[nodiscard]] int answer() const { return ended_ ? rules_.answer(table_.turn) : kNeverEnds; }

 private:
  void come_up(PieceId id) {
    if (!rules_.acts(table_, id)) return report(Waited{id});
    act(id);
    ended_ = rules_.ends(table_, id);
    if (ended_) report(Ended{id});
  }

  void act(PieceId id) {
    Move move{id, table_.piece(id).cell, ahead_of(id)};
    if (rules_.is_blocked(table_.board, move)) {
      bounce(move);
      if (rules_.is_blocked(table_.board, move)) {
        report(Stayed{id, obstacle_at(table_.board, move.to)});
        return;
      }
    }
    carry(move);
  }

  void bounce(Move& move) {
    move.bounced_off = obstacle_at(table_.board, move.to);
    rules_.turn_around(table_, move.piece);
    move.to = ahead_of(move.piece);
    report(Bounced{move.piece, move.bounced_off});
  }

  void carry(const Move& move) {
    const bool reversed = rules_.reverses(table_, move);
    group_.clear();
    rules_.lift(table_, move.piece, group_);
    if (reversed) rules_.reverse(group_);
    rules_.land(table_, move, group_);
    report(Moved{move.piece, move.from, group_, reversed});
  }

  [[nodiscard]] Cell ahead_of(PieceId id) const {
    return table_.piece(id).cell + rules_.step(table_.piece(id).direction);
  }

  void report(const Event& event) const { tell(event, table_.state); }

  R rules_;
  Table table_;
  Stack group_;  // The pieces in the air. A member only so that its memory is reused.
  bool ended_ = false;
};

}  // namespace lockstep::new_game::reference
