// Snake as the rulebook has it (docs/rules/snake.md). A turn of the engine is one second.
#pragma once

#include <algorithm>
#include <utility>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/snake.h>
#include <lockstep/grid.h>
#include <lockstep/mistakes.h>

namespace lockstep::snake::reference {

struct Moved {
  static constexpr EventKind kKind{"moved", "tail", "the snake moves without eating"};
  Cell freed;
};
struct Ate {
  static constexpr EventKind kKind{"ate", "apple", "the snake eats an apple"};
};
struct Turned {
  static constexpr EventKind kKind{"turned", "turn", "the snake turns"};
  char side = 'L';
};
struct HitWall {
  static constexpr EventKind kKind{"hit-wall", "wall", "the snake runs off the board"};
};
struct BitItself {
  static constexpr EventKind kKind{"bit-itself", "bite", "the snake runs into its body"};
  Cell cell;
};
using Event = std::variant<Moved, Ate, Turned, HitWall, BitItself>;

// start
inline State start(const Board& board) { return {{{1, 1}}, kRight, board.apples}; }

// wall
inline bool is_off(const Board& board, Cell cell) {
  return std::min(cell.row, cell.column) < 1 || std::max(cell.row, cell.column) > board.size;
}

// bite: the tail has not moved yet, so its cell is fatal too.
inline bool bites(const State& state, Cell cell) {
  return std::ranges::count(state.body, cell) > 0;
}

// apple: it is gone for good.
inline bool eat(State& state, Cell cell) { return std::erase(state.apples, cell) > 0; }

// tail: with no apple, the oldest cell is freed.
inline void free_tail(State& state) { state.body.pop_back(); }

// turn: after the move of second X, a quarter to the snake's own left or right.
inline int time_of(const Board& board, std::size_t turn) { return board.turns[turn].time; }
inline Offset turned(Offset way, char side) {
  return side == 'L' ? Offset{-way.right, way.down} : Offset{way.right, -way.down};
}

// advance: the fatal second counts.
inline int result(int seconds_survived) { return seconds_survived + 1; }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = snake::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), board_(board), state_(ask_(start, board)) {}

  void play_turn() {
    const Cell ahead = state_.body.front() + state_.heading;
    if (ask_(is_off, board_, ahead)) return die(HitWall{});
    if (ask_(bites, state_, ahead)) return die(BitItself{ahead});
    advance(ahead);
    ++seconds_survived_;
    // straight-on: once the turns have run out, there are no more.
    if (turns_made_ < board_.turns.size() &&
        ask_(time_of, board_, turns_made_) <= seconds_survived_) {
      const char side = board_.turns[turns_made_++].side;
      state_.heading = ask_(turned, state_.heading, side);
      report(Turned{side}, state_);
    }
  }

  [[nodiscard]] bool over() const { return dead_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] int answer() const { return ask_(result, seconds_survived_); }

 private:
  void advance(Cell to) {
    state_.body.insert(state_.body.begin(), to);
    if (ask_(eat, state_, to)) return report(Ate{}, state_);
    const Cell tail = state_.body.back();
    ask_(free_tail, state_);
    report(Moved{tail}, state_);
  }

  void die(const Event& how) {
    dead_ = true;
    report(how, state_);
  }

  Rules ask_;
  const Board& board_;
  State state_;
  std::size_t turns_made_ = 0;
  int seconds_survived_ = 0;
  bool dead_ = false;
};

}  // namespace lockstep::snake::reference
