// Each expected value is worked out from the rules. Pieces that a test does not need are parked in
// row 4, where they walk right in file and do not meet in the first turn.

#include "reference/new_game/engine.h"

#include "testing/support.h"

namespace lockstep::new_game {
namespace {

using test::ElementsAre;

template <reference::WhoActs kWho = reference::WhoActs::bottom>
class Game {
 public:
  Game(std::string_view board, int turns) : board_(test::typed_board<Board>("new-game", board)) {
    for (; turns > 0 && !engine_.over(); --turns) engine_.play_turn();
  }

  [[nodiscard]] const Piece& piece(std::size_t number) const {
    return engine_.state().pieces[number - 1];
  }
  [[nodiscard]] int answer() const { return engine_.answer(); }

  /// Piece numbers, bottom first.
  [[nodiscard]] std::vector<int> stack(Cell cell) const {
    std::vector<int> numbers;
    for (int level = 0; level < kMaxPieces; ++level) {
      for (std::size_t number = 1; number <= board_.pieces.size(); ++number) {
        if (piece(number).cell == cell && piece(number).level == level) {
          numbers.push_back(static_cast<int>(number));
        }
      }
    }
    return numbers;
  }

 private:
  Board board_;
  reference::Engine<kWho> engine_{board_};
};

using Sequel = Game<reference::WhoActs::everyone>;

TEST(NewGameRules, DirectionsAreRightLeftUpDown) {
  const Game game("4 4 / W / W / W / W / 1 1 1 / 2 4 2 / 4 1 3 / 3 3 4", 1);
  EXPECT_EQ(game.piece(1).cell, (Cell{1, 2}));
  EXPECT_EQ(game.piece(2).cell, (Cell{2, 3}));
  EXPECT_EQ(game.piece(3).cell, (Cell{3, 1}));
  EXPECT_EQ(game.piece(4).cell, (Cell{4, 3}));
}

TEST(NewGameRules, TheEdgeAndBlueTurnAPieceAndItMovesAtOnce) {
  const Game game("4 4 / W / 0 0 2 0 / W / W / 1 4 1 / 2 2 1 / 4 3 1 / 4 1 1", 1);
  EXPECT_EQ(game.piece(1), (Piece{{1, 3}, Direction::left}));
  EXPECT_EQ(game.piece(2), (Piece{{2, 1}, Direction::left}));
}

TEST(NewGameRules, APieceBlockedBothWaysStaysTurnedAround) {
  const Game game("4 4 / 0 2 0 0 / 2 0 2 0 / W / W / 1 1 2 / 2 2 1 / 4 3 1 / 4 1 1", 1);
  EXPECT_EQ(game.piece(1), (Piece{{1, 1}, Direction::right}));
  EXPECT_EQ(game.piece(2), (Piece{{2, 2}, Direction::left}));
}

TEST(NewGameRules, APieceMayStartOnBlue) {
  EXPECT_EQ(Game("4 4 / 2 0 0 0 / W / W / W / 1 1 1 / 2 1 1 / 4 3 1 / 4 1 1", 1).piece(1).cell,
            (Cell{1, 2}));
}

TEST(NewGameRules, AGroupLandsOnTopInItsOrder) {
  const Game game("4 4 / W / W / W / W / 1 1 1 / 1 2 1 / 1 3 4 / 4 1 1", 1);
  EXPECT_THAT(game.stack({2, 3}), ElementsAre(3, 2, 1));
}

TEST(NewGameRules, OnlyTheBottomPieceActsInTheFirstGame) {
  // 1 steps to (1, 2) and 2 lands on it. In turn 2, piece 1 carries 2, which faces up, to (1, 3).
  const char* board = "4 4 / W / W / W / W / 1 1 1 / 2 2 3 / 4 3 1 / 4 1 1";
  EXPECT_THAT(Game(board, 2).stack({1, 3}), ElementsAre(1, 2));
  const Sequel sequel(board, 2);
  EXPECT_THAT(sequel.stack({1, 3}), ElementsAre(1));
  EXPECT_THAT(sequel.stack({2, 3}), ElementsAre(2));
}

TEST(NewGameRules, RedReversesTheArrivingGroupAndNotThoseBelow) {
  // 1 steps onto red. 2 lands on 3, which carries it there too.
  const Game game("4 4 / 0 0 1 0 / W / W / W / 2 3 3 / 1 1 1 / 1 2 1 / 4 1 1", 1);
  EXPECT_THAT(game.stack({1, 3}), ElementsAre(1, 2, 3));
}

TEST(NewGameRules, ABounceOntoRedReversesAndTurnsNoRider) {
  const Game game("4 4 / 0 0 1 0 / W / W / W / 2 4 3 / 1 4 1 / 4 3 1 / 4 1 1", 1);
  EXPECT_THAT(game.stack({1, 3}), ElementsAre(1, 2));
  EXPECT_EQ(game.piece(1).direction, Direction::up);
  EXPECT_EQ(game.piece(2).direction, Direction::left);
}

TEST(NewGameRules, ThePieceThatRedPutsAtTheBottomActsInThatTurn) {
  // After turn 1, 2 rides on 1 at (1, 2). In turn 2 red puts 2 at the bottom; it bounces down.
  const Game game("4 4 / 0 0 1 0 / W / W / W / 1 1 1 / 2 2 3 / 4 3 1 / 4 1 1", 2);
  EXPECT_THAT(game.stack({2, 3}), ElementsAre(2, 1));
}

TEST(NewGameRules, AStackThatJumpsToFiveEndsTheGame) {
  // 1 and 2 meet on (2, 3). 3 lands on 4, 4 on 5, and 5 carries both there.
  const Game game("4 5 / W / W / W / W / 1 3 4 / 2 4 2 / 1 1 4 / 2 1 1 / 2 2 1", 1000);
  EXPECT_EQ(game.answer(), 1);
  EXPECT_THAT(game.stack({2, 3}), ElementsAre(1, 2, 5, 4, 3));
}

TEST(NewGameRules, FourHighEndsTheSequelBeforeItCanSplit) {
  // 1 lands on 5, and 2 and 3 on them. 4 and 5 never move.
  const Sequel game("4 5 / W / W / W / W / 1 2 4 / 2 1 1 / 2 3 2 / 4 4 2 / 2 2 4", 1000);
  EXPECT_EQ(game.answer(), 1);
  EXPECT_THAT(game.stack({2, 2}), ElementsAre(5, 1, 2, 3));
  EXPECT_EQ(game.piece(4).cell, (Cell{4, 4}));
}

TEST(NewGameRules, PiecesThatNeverMeetPlayExactly1000Turns) {
  // The walk has period 6, and 1000 = 166 * 6 + 4: three steps right and one back.
  const Game game("4 4 / W / W / W / W / 1 1 1 / 2 1 1 / 3 1 1 / 4 1 1", 2000);
  EXPECT_EQ(game.answer(), -1);
  EXPECT_EQ(game.piece(1), (Piece{{1, 3}, Direction::left}));
}

}  // namespace
}  // namespace lockstep::new_game
