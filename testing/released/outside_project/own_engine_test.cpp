// An engine of one's own for a built-in game, held to its reference in one line.
#include <algorithm>

#include <lockstep/games/new_game.h>
#include <lockstep/testing.h>

namespace {

using namespace lockstep::new_game;

class MyEngine {
 public:
  using Board = lockstep::new_game::Board;

  explicit MyEngine(const Board& board) : board_(board), state_{board.pieces} {}

  void play_turn() {
    ++turn_;
    for (Piece& piece : state_.pieces) {
      if (!ended_) move(piece);
    }
  }

  [[nodiscard]] bool over() const { return ended_ || turn_ == 1000; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] int answer() const { return ended_ ? turn_ : kNeverEnds; }

 private:
  static lockstep::Cell ahead_of(const Piece& piece) {
    const int sign =
        piece.direction == Direction::right || piece.direction == Direction::down ? 1 : -1;
    const bool sideways = piece.direction <= Direction::left;
    return piece.cell + lockstep::Offset{sideways ? 0 : sign, sideways ? sign : 0};
  }

  [[nodiscard]] bool is_blocked(const Piece& piece) const {
    return !board_.contains(ahead_of(piece)) || board_.colour(ahead_of(piece)) == Colour::blue;
  }

  [[nodiscard]] int height(lockstep::Cell cell) const {
    return static_cast<int>(std::ranges::count(state_.pieces, cell, &Piece::cell));
  }

  void move(Piece& piece) {
    const int way = static_cast<int>(piece.direction);
    if (is_blocked(piece)) {
      piece.direction = static_cast<Direction>(way % 2 == 1 ? way + 1 : way - 1);
    }
    if (is_blocked(piece)) return;
    const Piece was = piece;
    const lockstep::Cell to = ahead_of(piece);
    const int top = height(was.cell) - 1;
    const int below = height(to);
    for (Piece& other : state_.pieces) {
      if (other.cell != was.cell || other.level < was.level) continue;
      other.cell = to;
      other.level =
          below + (board_.colour(to) == Colour::red ? top - other.level : other.level - was.level);
    }
    ended_ = height(to) >= 4;
  }

  const Board& board_;
  State state_;
  int turn_ = 0;
  bool ended_ = false;
};

TEST(MyEngine, Agrees) { EXPECT_TRUE(lockstep::agrees<MyEngine>("new-game-2")); }

TEST(MyEngine, IsNoEngineForTheFirstGame) { EXPECT_FALSE(lockstep::agrees<MyEngine>("new-game")); }

}  // namespace
