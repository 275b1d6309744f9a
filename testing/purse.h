// Purse: a tiny game whose moves depend on its state, for the tests of formats and searches. A move
// puts in 1 or 2 coins, or takes out 1 or 2 that are there, and the purse holds at most `room`.
#pragma once

#include <vector>

#include <lockstep/kit.h>

namespace lockstep::test::purse {

struct Board {
  int room = 0;
  std::vector<int> moves;

  bool operator==(const Board&) const = default;
};

class Engine {
 public:
  using Board = purse::Board;

  explicit Engine(const Board& board) : board_(board) {}

  [[nodiscard]] std::vector<int> allowed() const {
    std::vector<int> moves;
    for (const int move : {-2, -1, 1, 2}) {
      if (coins_ + move >= 0 && coins_ + move <= board_.room) moves.push_back(move);
    }
    return moves;
  }

  void play_turn() {
    coins_ += board_.moves[turn_++];
    if (coins_ < 0 || coins_ > board_.room) throw std::logic_error("an illegal move was played");
  }
  [[nodiscard]] bool over() const { return turn_ == board_.moves.size(); }
  [[nodiscard]] int state() const { return coins_; }
  [[nodiscard]] int answer() const { return coins_; }

 private:
  const Board& board_;
  int coins_ = 0;
  std::size_t turn_ = 0;
};

template <int kMostMoves, class Fast = Engine>
struct Game {
  static constexpr auto kName = "purse";
  using Reference = Engine;
  using Optimized = Fast;

  static void format(auto& text, Board& board) {
    text.number(board.room, {"the room R", 0, 5});
    text.turns(board.moves, {"the number of moves M", 0, kMostMoves}).end_line();
    Engine game(board);
    text.line(board.moves, [&](int& move) {
      text.one_of(move, game.allowed(), "move {move}");
      game.play_turn();
    });
  }
};

}  // namespace lockstep::test::purse
