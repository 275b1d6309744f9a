// Each expected value is worked out from the rules.

#include "games/bread/game.h"

#include "testing/properties.h"

namespace lockstep::bread {
namespace {

using namespace test;

constexpr auto kGame = "bread";

TEST(BreadRules, TheFirstStepComesInTheMinuteAfterEntering) {
  EXPECT_EQ(answer_of(kGame, "2 1 / 1 0 / 0 0 / 2 2"), "3");
}

TEST(BreadRules, AUsedCampAndAReachedStoreAreWalkedRound) {
  // Person 1 closes (1, 2) and (2, 2), so person 2 needs six steps from (1, 1).
  EXPECT_EQ(answer_of(kGame, "3 2 / 1 1 0 / 0 0 0 / 0 0 0 / 2 2 / 1 3"), "8");
}

TEST(BreadRules, ACampTieGoesToTheSmallerRow) {
  // Person 1 takes (1, 2), which leaves (2, 1), one step from the second store, and not three.
  EXPECT_EQ(answer_of(kGame, "3 2 / 0 1 0 / 1 0 0 / 0 0 0 / 1 1 / 3 1"), "3");
}

TEST(BreadFormat, NamesWhatIsWrong) {
  EXPECT_THAT(refusal_of(kGame, "2 2 / 1 0 / 0 0 / 2 2 / 1 2"),
              HasSubstr(":3: the number of camps is 1; it must be from 2 (m) to 2"));
  EXPECT_THAT(refusal_of(kGame, "2 1 / 1 0 / 0 0 / 1 1"),
              HasSubstr(":4: the store of person 1 is on the camp at (1, 1)"));
}

TEST(BreadFormat, NamesAPromiseThatOnlyPlayingBreaks) {
  EXPECT_THAT(refusal_of(kGame, "3 2 / 0 1 0 / 0 0 0 / 0 0 1 / 2 1 / 1 1"),
              HasSubstr("in minute 4, closed cells cut person 2 off from his store"));
  EXPECT_THAT(refusal_of(kGame, "3 3 / 0 1 0 / 0 0 0 / 0 1 1 / 2 1 / 2 3 / 1 1"),
              HasSubstr("in minute 3, no open camp has a way to the store of person 3"));
}

RC_GTEST_PROP(BreadInvariants, EveryWalkerTakesOneStepOntoACellThatWasOpen, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [&](const State& before, const State& after) {
    for (PersonId id = 0; id < before.people.size(); ++id) {
      const auto [from, had_arrived] = before.people[id];
      const Cell to = after.people[id].cell;
      RC_ASSERT(steps_between(from, to) == (had_arrived ? 0 : 1));
      if (!had_arrived) RC_ASSERT(before.closed_in[to] == 0);
      RC_ASSERT(after.people[id].has_arrived == (to == board.stores[id]));
    }
  });
}

RC_GTEST_PROP(BreadLaws, ALonePersonWalksStraightFromTheNearestCamp, ()) {
  Board board = *boards<Board>(kGame);
  board.stores.resize(1);
  int nearest = 2 * board.size;
  for (const Cell camp : board.tiles.cells_with(Tile::camp))
    nearest = std::min(nearest, steps_between(camp, board.stores[0]));
  RC_ASSERT(result_of(kGame, board) == std::to_string(1 + nearest));
}

}  // namespace
}  // namespace lockstep::bread
