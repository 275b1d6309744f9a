// New Game and New Game 2 as the rulebook has them (docs/rules/new-game.md): one short function for
// each decision, and an Engine that plays a turn by asking them in order.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include <lockstep/grid.h>
#include <lockstep/mistakes.h>

#include "reference/new_game/events.h"

namespace lockstep::new_game::reference {

/// Bottom first.
using Stack = std::vector<PieceId>;

/// A game in progress. A piece's cell and level always say where in `stacks` it is.
struct Position {
  const Board& board;
  State state{board.pieces};
  Grid<Stack> stacks{board.size, board.size};
  int turn = 0;
  bool ended = false;

  Piece& piece(PieceId id) { return state.pieces[id]; }
  [[nodiscard]] const Piece& piece(PieceId id) const { return state.pieces[id]; }
  Stack& stack_with(PieceId id) { return stacks[piece(id).cell]; }
  [[nodiscard]] const Stack& stack_with(PieceId id) const { return stacks[piece(id).cell]; }

  void put_on_top(PieceId id, Cell cell) {
    Stack& stack = stacks[cell];
    piece(id) = {cell, piece(id).direction, static_cast<int>(stack.size())};
    stack.push_back(id);
  }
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

// turn-limit
inline int last_turn() { return 1000; }

// turn-order: pieces 1 to K come up in order.
inline std::vector<PieceId> move_order(const Board& board) {
  std::vector<PieceId> ids(board.pieces.size());
  std::iota(ids.begin(), ids.end(), 0);
  return ids;
}

// who-acts, the one rule in which the games differ. In New Game, a piece that is at the bottom at
// this moment. In New Game 2, every piece.
enum class WhoActs : std::uint8_t { bottom, everyone };
inline bool acts(WhoActs who, const Piece& piece) {
  return who == WhoActs::everyone || piece.level == 0;
}

// step
inline Offset step(Direction direction) {
  static constexpr std::array kSteps{kRight, kLeft, kUp, kDown};
  return kSteps[static_cast<std::size_t>(direction) - 1];
}

// bounce: blue and the edge block a piece. It turns around, and its riders do not.
inline bool is_blocked(const Board& board, const Move& move) {
  return obstacle_at(board, move.to) != Obstacle::none;
}
inline void turn_around(Piece& piece) { piece.direction = opposite(piece.direction); }

// stacking: a piece carries all that is above it, and the group lands on top of what is there.
inline void lift(Position& game, PieceId id, Stack& group) {
  const auto level = static_cast<std::size_t>(game.piece(id).level);
  Stack& from = game.stack_with(id);
  for (const PieceId lifted : std::span(from).subspan(level)) group.push_back(lifted);
  from.resize(level);
}
inline void land(Position& game, const Move& move, const Stack& group) {
  for (const PieceId id : group) game.put_on_top(id, move.to);
}

// red: the arriving group is turned upside down, also after a bounce.
inline bool reverses(const Board& board, const Move& move) {
  return board.colour(move.to) == Colour::red;
}
inline void turn_over(Stack& group) { std::ranges::reverse(group); }

// game-end: the moment a stack is 4 or more high. The answer is that turn.
inline bool ends(const Position& game, PieceId id) { return game.stack_with(id).size() >= 4; }
inline int result(const Position& game) { return game.ended ? game.turn : kNeverEnds; }

template <WhoActs kWho, class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = new_game::Board;

  /// The pieces may lie in stacks already, which no input allows.
  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), game_{board}, order_(ask_(move_order, board)) {
    for (PieceId id = 0; id < board.pieces.size(); ++id) game_.stack_with(id).push_back(id);
    for (const PieceId id : order_) {
      std::ranges::sort(game_.stack_with(id), {},
                        [&](PieceId each) { return game_.piece(each).level; });
    }
  }

  void play_turn() {
    ++game_.turn;
    for (const PieceId id : order_) {
      come_up(id);
      if (game_.ended) return report(Ended{id}, state());
    }
    if (over()) report(RanOutOfTurns{game_.turn}, state());
  }

  /// Nothing but the turn limit depends on the turn, so a game whose pieces are as they once were
  /// goes round until then. This counts the turns that are left as played, and returns their
  /// number.
  int run_out() { return ask_(last_turn) - std::exchange(game_.turn, ask_(last_turn)); }

  [[nodiscard]] bool over() const { return game_.ended || game_.turn >= ask_(last_turn); }
  [[nodiscard]] const State& state() const { return game_.state; }
  [[nodiscard]] int answer() const { return ask_(result, game_); }
  Position& position() { return game_; }

 private:
  void come_up(PieceId id) {
    if (!ask_(acts, kWho, game_.piece(id))) return report(Waited{id}, state());
    act(id);
    game_.ended = ask_(ends, game_, id);
  }

  void act(PieceId id) {
    Move move{id, game_.piece(id).cell, ahead_of(id)};
    if (ask_(is_blocked, game_.board, move)) {
      bounce(move);
      if (ask_(is_blocked, game_.board, move)) {
        return report(Stayed{move, obstacle_at(game_.board, move.to)}, state());
      }
    }
    carry(move);
  }

  void bounce(Move& move) {
    move.bounced_off = obstacle_at(game_.board, move.to);
    ask_(turn_around, game_.piece(move.piece));
    move.to = ahead_of(move.piece);
    report(Bounced{move.piece, move.bounced_off}, state());
  }

  void carry(const Move& move) {
    const bool reversed = ask_(reverses, game_.board, move);
    group_.clear();
    ask_(lift, game_, move.piece, group_);
    if (reversed) ask_(turn_over, group_);
    ask_(land, game_, move, group_);
    if (is_heard()) report(Moved{move, as_set(group_), reversed}, state());
  }

  [[nodiscard]] Cell ahead_of(PieceId id) const {
    return game_.piece(id).cell + ask_(step, game_.piece(id).direction);
  }

  static std::bitset<kMaxPieces> as_set(const Stack& group) {
    std::bitset<kMaxPieces> set;
    for (const PieceId id : group) set[id] = true;
    return set;
  }

  Rules ask_;
  Position game_;
  std::vector<PieceId> order_;
  Stack group_;  // The pieces in the air. It is a member so that its memory is reused.
};

}  // namespace lockstep::new_game::reference
