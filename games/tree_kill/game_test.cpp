// Each expected value is worked out from the rules.

#include "games/tree_kill/game.h"

#include <algorithm>
#include <string>

#include "testing/properties.h"

namespace lockstep::tree_kill {
namespace {

using namespace test;

constexpr auto kGame = "tree-kill";

/// A board of 5 by 5 with these first two rows, and walls below them.
std::string walled(const std::string& top) {
  return top + " / -1 -1 -1 -1 -1 / -1 -1 -1 -1 -1 / -1 -1 -1 -1 -1";
}

TEST(TreeKillRules, WoodsGrowBeforeTheySeedAndSharesAddUp) {
  // 5 and 7 grow to 6 and 8. The gap gets 8 + 4, and a spray there reaches no other wood.
  EXPECT_EQ(answer_of(kGame, walled("5 1 1 1 / 5 7 0 4 -1 / -1 -1 -1 -1 -1")), "12");
}

TEST(TreeKillRules, ASeedIsDividedAndRoundedDown) {
  // The two cells beside the 9 get 4 each, and are diagonal to each other. They die in year 2,
  // when the 9 is gone.
  EXPECT_EQ(answer_of(kGame, walled("5 1 1 1 / 9 0 -1 -1 -1 / 0 -1 -1 -1 -1")), "9");
  EXPECT_EQ(answer_of(kGame, walled("5 2 1 1 / 9 0 -1 -1 -1 / 0 -1 -1 -1 -1")), "17");
}

TEST(TreeKillRules, PoisonKeepsSeedOutForCYears) {
  // The 50 dies in year 1 and the 30 in year 2. The 3 has grown to 4, and may seed in year 3.
  const std::string rows = " / 50 3 -1 30 -1 / -1 -1 -1 -1 -1";
  EXPECT_EQ(answer_of(kGame, walled("5 9 1 2" + rows)), "85");
  EXPECT_EQ(answer_of(kGame, walled("5 9 1 1" + rows)), "89");
}

TEST(TreeKillRules, ARayStopsAtTheReachAndAtAWall) {
  const std::string rows = " -1 -1 / -1 -1 -1 4 -1 / -1 -1 -1 -1 8";
  const std::string top = " / 1 -1 -1 -1 -1 / -1 2 -1 -1 -1 / -1 -1 ";
  EXPECT_EQ(answer_of(kGame, "5 1 1 1" + top + "3" + rows), "15");
  EXPECT_EQ(answer_of(kGame, "5 1 2 1" + top + "3" + rows), "18");
  EXPECT_EQ(answer_of(kGame, "5 1 9 1" + top + "-1" + rows), "12");
}

TEST(TreeKillRules, ABoardWithNoTreeKillsNone) {
  EXPECT_EQ(answer_of(kGame, walled("5 3 1 1 / W 0 / W 0")), "0");
}

TEST(TreeKillFormat, NamesWhatIsWrong) {
  EXPECT_THAT(refusal_of(kGame, walled("5 1 1 1 / W 1 / W -2")),
              HasSubstr(":3: a cell in row 2 is -2"));
}

Board short_game() {
  Board board = *boards<Board>(kGame);
  board.years = std::min(board.years, 15);
  return board;
}

RC_GTEST_PROP(TreeKillInvariants, WallsStayAndOnlyFreshPoisonTakesTrees, ()) {
  const Board board = short_game();
  for_each_turn<State>(builtin_game(kGame), board, [&](const State& before, const State& after) {
    RC_ASSERT(std::ranges::all_of(board.cells.cells(), [&](Cell cell) {
      const Plot& was = before.plots[cell];
      const Plot& is = after.plots[cell];
      if (was.is_wall) return is == was;
      if (is.poison == board.poison_years) return is.trees == 0;
      return was.poison > 0 ? is == Plot{.poison = was.poison - 1} : is.trees >= was.trees;
    }));
  });
}

RC_GTEST_PROP(TreeKillLaws, TheFirstYearKillsAsManyOnABoardThatIsTurned, ()) {
  Board board = *boards<Board>(kGame);
  board.years = 1;
  const Rectangle square = board.cells.cells();
  Board turned = board;
  for (const Cell cell : square) turned.cells[square.turned_clockwise(cell)] = board.cells[cell];
  RC_ASSERT(result_of(kGame, turned) == result_of(kGame, board));
}

RC_GTEST_PROP(TreeKillLaws, WallsAreAsGoodAsTheEdge, ()) {
  const Board board = short_game();
  Board framed = board;
  framed.size += 2;
  framed.cells = {framed.size, framed.size};
  for (const Cell cell : framed.cells.cells()) {
    const Cell inner = cell + Offset{-1, -1};
    framed.cells[cell] = board.cells.contains(inner) ? board.cells[inner] : kWall;
  }
  RC_ASSERT(result_of(kGame, framed) == result_of(kGame, board));
}

}  // namespace
}  // namespace lockstep::tree_kill
