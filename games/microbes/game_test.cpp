// Each expected value is worked out from the rules.

#include "games/microbes/game.h"

#include <algorithm>
#include <string>
#include <vector>

#include "fuzz/trace/replay.h"
#include "testing/properties.h"

namespace lockstep::microbes {
namespace {

using namespace test;

constexpr auto kGame = "microbes";

TEST(MicrobesRules, APairScoresOnceByItsPresentAreas) {
  EXPECT_EQ(answer_of(kGame, "3 2 / 0 0 3 3 / 0 0 3 1"), "0\n18");
}

TEST(MicrobesRules, AGroupInPiecesDiesButOneWithAHoleLives) {
  EXPECT_EQ(answer_of(kGame, "3 2 / 0 0 3 3 / 1 0 2 3"), "0\n0");
  EXPECT_EQ(answer_of(kGame, "3 2 / 0 0 3 3 / 1 1 2 2"), "0\n8");
}

TEST(MicrobesSentences, AGroupThatAMistakeKillsIsNotSaidToBeCut) {
  const AnyGame& game = builtin_game(kGame);
  const AnyBoard board = board_of(kGame, "3 2 / 0 0 3 3 / 1 1 2 2");
  const AnyEngine mutant = fuzz::find_mutant(game, "hole-kills");
  EXPECT_EQ(fuzz::playthrough_of(*game.rules, mutant, board).move_at(2, 1).sentence,
            "group 1 is in one piece, and yet dies");
}

TEST(MicrobesRules, PiecesThatMeetAtACornerAreApart) {
  // Group 3 takes the corner of the L that is left of group 1, so only groups 2 and 3 are left.
  EXPECT_EQ(answer_of(kGame, "2 3 / 0 0 2 2 / 1 1 2 2 / 0 0 1 1"), "0\n3\n1");
}

TEST(MicrobesRules, AGroupWithNoRoomIsGoneAndTheNextStillTries) {
  // Group 3 leaves an L of group 2, which does not fit round it. Group 1 fits, and scores 4 * 1.
  EXPECT_EQ(answer_of(kGame, "3 3 / 0 0 1 1 / 1 0 3 2 / 1 1 3 3"), "0\n4\n4");
}

TEST(MicrobesRules, TheLargerGroupGoesFirstAndTheLeastXBeatsTheLeastY) {
  const auto board = typed_board<Board>(kGame, "3 2 / 2 2 3 3 / 1 1 3 3");
  reference::Engine game(board);
  while (!game.over()) game.play_turn();
  const std::vector<Group> expected{{1, {{1, 3}}}, {2, {{1, 1}, {1, 2}, {2, 1}, {2, 2}}}};
  EXPECT_EQ(game.state().groups, expected);
}

TEST(MicrobesFormat, RefusesARectangleThatIsEmptyOrOutside) {
  EXPECT_THAT(refusal_of(kGame, "3 1 / 1 0 1 2"), HasSubstr("r2 of experiment 1 is 1"));
  EXPECT_THAT(refusal_of(kGame, "3 2 / 0 0 1 1 / 0 0 1 4"), HasSubstr("c2 of experiment 2 is 4"));
}

RC_GTEST_PROP(MicrobesInvariants, GroupsAreWholeAndApartAndNeverGrow, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [&](const State&, const State& after) {
    const reference::Dish dish = dish_of(board, after.groups);
    RC_ASSERT(std::ranges::all_of(after.groups, [&](const Group& group) {
      return dish.cells_with(group.id) == group.cells && !reference::is_split(board, group) &&
             reference::size_of(group) <= first_size_of(board, group);
    }));
  });
}

RC_GTEST_PROP(MicrobesLaws, CoveringTheWholeDishWipesOutThePast, ()) {
  Board board = *boards<Board>(kGame);
  board.drops.resize(std::min<std::size_t>(board.drops.size(), kMaxExperiments / 2));
  board.drops.front() = {0, 0, board.size, board.size};
  Board twice = board;
  twice.drops.insert(twice.drops.end(), board.drops.begin(), board.drops.end());
  const std::string once = result_of(kGame, board);
  RC_ASSERT(result_of(kGame, twice) == once + "\n" + once);
}

}  // namespace
}  // namespace lockstep::microbes
