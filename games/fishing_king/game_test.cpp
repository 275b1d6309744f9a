// Each expected value is worked out from the rules.

#include "games/fishing_king/game.h"

#include <fmt/format.h>

#include "testing/properties.h"

namespace lockstep::fishing_king {
namespace {

using namespace test;

constexpr auto kGame = "fishing-king";

TEST(FishingKingRules, TheShallowestSharkIsCaught) {
  EXPECT_EQ(answer_of(kGame, "2 2 0"), "0");
  EXPECT_EQ(answer_of(kGame, "3 2 2 / 3 1 0 1 7 / 2 1 0 1 4"), "4");
}

TEST(FishingKingRules, TurningRoundCostsNoStep) {
  EXPECT_EQ(answer_of(kGame, "2 3 1 / 1 3 1 3 5"), "5");
}

TEST(FishingKingRules, SharksFightOnlyOnceAllHaveSwum) {
  EXPECT_EQ(answer_of(kGame, "2 3 2 / 1 3 1 4 5 / 1 2 1 3 9"), "5");
  EXPECT_EQ(answer_of(kGame, "2 2 2 / 1 2 1 2 9 / 2 2 0 1 5"), "9");
}

TEST(FishingKingFormat, NamesWhatIsWrong) {
  EXPECT_THAT(refusal_of(kGame, "2 3 2 / 1 3 0 4 9 / 2 1 5 1 9"),
              HasSubstr(":3: the size of shark 2 is 9, as the size of shark 1 is"));
  EXPECT_THAT(refusal_of(kGame, "2 3 2 / 1 3 0 4 9 / 1 3 5 1 8"),
              HasSubstr(":3: shark 2 starts on (1, 3), as shark 1 does"));
}

RC_GTEST_PROP(FishingKingInvariants, NoTwoSharksShareACell, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [&](const State&, const State& after) {
    Grid<int> sharks(board.rows, board.columns);
    for (const std::optional<Shark>& shark : after.sharks) {
      if (!shark || (sharks.contains(shark->cell) && ++sharks[shark->cell] == 1)) continue;
      RC_FAIL(fmt::format("the shark of size {} is on ({}, {}), which is taken or off the board",
                          shark->size, shark->cell.row, shark->cell.column));
    }
  });
}

// Both engines leave out whole periods, so this holds them to the rule itself.
RC_GTEST_PROP(FishingKingLaws, MakingEveryStepGivesTheSameAnswer, ()) {
  Board board = *boards<Board>(kGame);
  board.sharks.resize(std::min<std::size_t>(board.sharks.size(), 20));
  reference::Engine<ChangedRules> unfolded(
      board,
      replace(reference::steps_of, [](const Board&, const Shark& shark) { return shark.speed; }));
  while (!unfolded.over()) unfolded.play_turn();
  RC_ASSERT(std::to_string(unfolded.answer()) == result_of(kGame, board));
}

}  // namespace
}  // namespace lockstep::fishing_king
