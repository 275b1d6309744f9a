// Each expected value is worked out from the rules. A Santa is {cell, score, stun}.

#include "reference/rudolph/engine.h"

#include "testing/support.h"

namespace lockstep::rudolph {
namespace {

State played(std::string_view text) {
  const auto board = test::typed_board<Board>("rudolph", text);
  reference::Engine<> engine(board);
  while (!engine.over()) engine.play_turn();
  return engine.state();
}

Santa out_with(int score) { return {{}, score, 0, true}; }

TEST(RudolphRules, DistanceIsTheSumOfSquares) {
  // Santa 1 is 3 steps away but at 9. Santa 2 is 4 steps away but at 8.
  EXPECT_EQ(played("7 1 2 1 1 / 4 4 / 1 4 7 / 2 2 2").rudolph, (Cell{3, 3}));
}

TEST(RudolphRules, TiesGoToTheLargerRowAndThenTheLargerColumn) {
  EXPECT_EQ(played("7 1 2 1 1 / 4 4 / 1 4 7 / 2 7 4").rudolph, (Cell{5, 4}));
  EXPECT_EQ(played("7 1 2 1 1 / 4 4 / 1 4 1 / 2 4 7").rudolph, (Cell{4, 5}));
}

TEST(RudolphRules, ASantasTiesGoUpRightDownLeft) {
  // Rudolph steps to (5, 5), on Santa 5, who flies off.
  const State state = played("9 1 5 9 1 / 5 4 / 1 8 2 / 2 2 2 / 3 2 8 / 4 8 8 / 5 5 5");
  EXPECT_EQ(state.santas[0].cell, (Cell{7, 2}));  // Up before right.
  EXPECT_EQ(state.santas[1].cell, (Cell{2, 3}));  // Right before down.
  EXPECT_EQ(state.santas[2].cell, (Cell{3, 8}));  // Down before left.
  EXPECT_EQ(state.santas[3].cell, (Cell{7, 8}));  // Up before left.
}

TEST(RudolphRules, SantasMoveByNumberAndABlockedOneStays) {
  const State blocked = played("9 1 2 1 1 / 1 1 / 2 1 7 / 1 1 8");
  EXPECT_EQ(blocked.santas[0].cell, (Cell{1, 8}));
  const State following = played("9 1 2 1 1 / 1 1 / 2 1 8 / 1 1 7");
  EXPECT_EQ(following.santas[1].cell, (Cell{1, 7}));
}

TEST(RudolphRules, ABlockedSantaTakesHisOtherNearerStep) {
  EXPECT_EQ(played("9 1 2 1 1 / 2 1 / 1 3 8 / 2 3 7").santas[0].cell, (Cell{3, 8}));
  EXPECT_EQ(played("9 1 2 1 1 / 1 1 / 1 3 8 / 2 3 7").santas[0].cell, (Cell{2, 8}));
}

TEST(RudolphRules, RudolphKnocksASantaCCellsOverThoseBetween) {
  const State state = played("9 1 2 3 1 / 1 1 / 1 2 2 / 2 4 4");
  EXPECT_EQ(state.santas[0], (Santa{{5, 5}, 4, 1}));
  EXPECT_EQ(state.santas[1], (Santa{{3, 4}, 1, 0}));
}

TEST(RudolphRules, ARunnerFliesDCellsBackFromRudolphsCell) {
  EXPECT_EQ(played("9 1 1 1 4 / 1 1 / 1 1 3").santas[0], (Santa{{1, 6}, 5, 1}));
}

TEST(RudolphRules, WithDOfOneHeLandsWhereHeStoodAndPushesNobody) {
  const State state = played("9 1 2 5 1 / 1 1 / 1 1 3 / 2 1 4");
  EXPECT_EQ(state.santas[0], (Santa{{1, 3}, 2, 1}));
  EXPECT_EQ(state.santas[1], (Santa{{1, 4}, 1, 0}));
}

TEST(RudolphRules, AChainPushesEachOneCellAndTheLastOff) {
  const State state = played("4 1 3 1 1 / 1 1 / 1 1 2 / 2 1 3 / 3 1 4");
  EXPECT_EQ(state.santas[0], (Santa{{1, 3}, 2, 1}));
  EXPECT_EQ(state.santas[1], (Santa{{1, 4}, 1, 0}));
  EXPECT_EQ(state.santas[2], out_with(0));
}

TEST(RudolphRules, APushedSantaMovesFromHisNewCell) {
  // Pushed from (3, 3) to (4, 4), he steps up.
  EXPECT_EQ(played("9 1 2 1 1 / 1 1 / 1 2 2 / 2 3 3").santas[1], (Santa{{3, 4}, 1, 0}));
}

TEST(RudolphRules, AStunnedSantaMissesOneTurnAndStillGainsItsPoint) {
  EXPECT_EQ(played("20 2 1 9 1 / 1 1 / 1 1 2").santas[0], (Santa{{1, 11}, 11, 0}));
  EXPECT_EQ(played("20 3 1 9 1 / 1 1 / 1 1 2").santas[0], (Santa{{1, 10}, 12, 0}));
}

TEST(RudolphRules, ASecondHitStartsTheStunAfresh) {
  EXPECT_EQ(played("9 3 1 1 1 / 1 1 / 1 1 2").santas[0], (Santa{{1, 5}, 6, 1}));
}

TEST(RudolphRules, ASantaWhoGoesOutKeepsHisPointsAndFreesHisCellAtOnce) {
  // Santa 1 runs in from (1, 3) and flies off. Santa 2 steps into that cell.
  const State state = played("5 1 2 1 5 / 1 1 / 1 1 3 / 2 1 4");
  EXPECT_EQ(state.santas[0], out_with(5));
  EXPECT_EQ(state.santas[1].cell, (Cell{1, 3}));
}

TEST(RudolphRules, TheGameStopsWhenEverySantaIsOut) {
  const AnyBoard board = test::board_of("rudolph", "3 1000 1 3 1 / 1 1 / 1 1 2");
  const fuzz::Outcome outcome =
      fuzz::play_out(test::builtin_game("rudolph").rules->reference, board);
  EXPECT_EQ(outcome.turns, 1);
  EXPECT_EQ(outcome.answer, "3");
}

TEST(RudolphRules, ScoresArePrintedByNumber) {
  const AnyBoard board = test::board_of("rudolph", "9 1 2 7 1 / 1 1 / 2 1 2 / 1 9 9");
  EXPECT_EQ(test::builtin_game("rudolph").oracle.answer(board), "1 8");
}

}  // namespace
}  // namespace lockstep::rudolph
