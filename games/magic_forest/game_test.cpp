// Each expected value is worked out from the rules.

#include "games/magic_forest/game.h"

#include <algorithm>
#include <limits>

#include "testing/properties.h"

namespace lockstep::magic_forest {
namespace {

using namespace test;

constexpr auto kGame = "magic-forest";

TEST(MagicForestRules, ALoneGolemScoresTheLastRow) {
  EXPECT_EQ(answer_of(kGame, "5 5 1 / 3 0"), "5");
}

TEST(MagicForestRules, OnlyTheDoorLeadsOn) {
  // The second rolls left to (2, 2). Its door turns from left to down, or from up to left.
  EXPECT_EQ(answer_of(kGame, "5 5 2 / 3 0 / 3 3"), "10");
  EXPECT_EQ(answer_of(kGame, "5 5 2 / 3 0 / 3 0"), "8");
}

TEST(MagicForestRules, AnOverflowEmptiesTheBoardAndKeepsTheSum) {
  // The third stops on (1, 4).
  EXPECT_EQ(answer_of(kGame, "5 5 4 / 3 0 / 3 0 / 4 0 / 2 0"), "13");
}

TEST(MagicForestFormat, NamesWhatIsWrong) {
  EXPECT_THAT(refusal_of(kGame, "5 6 2 / 2 0 / 6 3"),
              HasSubstr(":3: the column of golem 2 is 6; it must be from 2 to 5"));
  EXPECT_THAT(refusal_of(kGame, "5 6 1 / 2 4"), HasSubstr("is 4; it must be 0 (up), 1 (right)"));
}

TEST(MagicForestFormat, AGameStopsAfterATurnByLosingTheRestOfItsList) {
  const AnyGame& game = builtin_game(kGame);
  EXPECT_EQ(game.input.write(game.input.stop_after(board_of(kGame, "5 6 2 / 2 0 / 5 3"), 1)),
            lines("5 6 1 / 2 0"));
}

RC_GTEST_PROP(MagicForestInvariants, ANewGolemLiesApartAndScoresItsOwnRowAtLeast, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [&](const State& before, const State& after) {
    const int points = after.score - before.score;
    RC_ASSERT(after.golems.empty() == (points == 0));
    if (points == 0) return;
    const Cell centre = after.golems.back().centre;
    RC_ASSERT(std::clamp(centre.row, 2, board.rows - 1) == centre.row);
    RC_ASSERT(std::clamp(centre.column, 2, board.columns - 1) == centre.column);
    int steps_to_nearest = std::numeric_limits<int>::max();
    for (const Golem& other : before.golems)
      steps_to_nearest = std::min(steps_to_nearest, steps_between(other.centre, centre));
    RC_ASSERT(steps_to_nearest > 2);
    RC_ASSERT(points > centre.row);
    RC_ASSERT(points <= board.rows);
  });
}

RC_GTEST_PROP(MagicForestLaws, TheDoorsHaveNoSayInWhereGolemsSettle, ()) {
  const Board board = *boards<Board>(kGame);
  Board turned = board;
  for (Entry& entry : turned.entries) entry.door = (entry.door + 1) % 4;
  reference::Engine<> one(board);
  reference::Engine<> other(turned);
  while (!one.over()) {
    one.play_turn();
    other.play_turn();
  }
  std::vector<Golem> golems = one.state().golems;
  for (Golem& golem : golems) golem.door = (golem.door + 1) % 4;
  RC_ASSERT(golems == other.state().golems);
}

}  // namespace
}  // namespace lockstep::magic_forest
