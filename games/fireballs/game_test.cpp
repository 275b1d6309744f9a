// Each expected value is worked out from the rules.

#include "games/fireballs/game.h"

#include <fmt/format.h>

#include "testing/properties.h"

namespace lockstep::fireballs {
namespace {

using namespace test;

constexpr auto kGame = "fireballs";

TEST(FireballsRules, AGroupSplitsIntoFourFifthsOrBurnsOut) {
  EXPECT_EQ(answer_of(kGame, "4 0 1"), "0");
  EXPECT_EQ(answer_of(kGame, "4 2 1 / 1 1 5 1 2 / 1 3 7 1 6"), "8");
  EXPECT_EQ(answer_of(kGame, "4 2 1 / 1 1 2 1 2 / 1 3 2 1 6"), "0");
}

TEST(FireballsRules, MeetingOnTheWayDoesNothing) {
  EXPECT_EQ(answer_of(kGame, "4 2 1 / 1 1 5 1 2 / 1 2 7 1 6"), "12");
}

TEST(FireballsRules, ACornerWrapsBothWays) {
  EXPECT_EQ(answer_of(kGame, "4 2 1 / 1 1 5 1 7 / 4 4 5 4 0"), "8");
}

TEST(FireballsRules, TheNewSpeedComesFromTheTrueSpeeds) {
  // (5 + 3) / 2 is N, so the four of mass 5 land together again.
  EXPECT_EQ(answer_of(kGame, "4 2 2 / 1 1 10 5 2 / 1 3 15 3 2"), "16");
}

TEST(FireballsFormat, NamesWhatIsWrong) {
  EXPECT_THAT(refusal_of(kGame, "4 2 1 / 1 1 5 2 2 / 1 1 7 1 6"),
              HasSubstr(":3: fireball 2 starts on (1, 1), as fireball 1 does"));
  EXPECT_THAT(refusal_of(kGame, "4 1 1 / 1 1 5 2 8"),
              HasSubstr(":2: the direction of fireball 1 is 8"));
}

RC_GTEST_PROP(FireballsInvariants, ACellHoldsOneOrFourAndTheMassNeverGrows, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [&](const State& before, const State& after) {
    Grid<int> counts(board.size, board.size);
    for (const Fireball& fireball : after.fireballs) ++counts[fireball.cell];
    for (const Fireball& fireball : after.fireballs) {
      const Cell cell = fireball.cell;
      if (counts[cell] != 1 && counts[cell] != 4)
        RC_FAIL(fmt::format("({}, {}) holds {} fireballs", cell.row, cell.column, counts[cell]));
    }
    RC_ASSERT(reference::mass_left(after) <= reference::mass_left(before));
  });
}

RC_GTEST_PROP(FireballsLaws, TheBoardMayBeTurnedAndRolledRound, ()) {
  const Board board = *boards<Board>(kGame);
  Board turned = board;
  for (Fireball& fireball : turned.fireballs) {
    fireball.cell = {fireball.cell.column, wrapped(3 - fireball.cell.row, board.size)};
    fireball.direction = (fireball.direction + 2) % 8;
  }
  RC_ASSERT(result_of(kGame, turned) == result_of(kGame, board));
}

}  // namespace
}  // namespace lockstep::fireballs
