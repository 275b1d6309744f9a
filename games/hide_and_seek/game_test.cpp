// Each expected value is worked out from the rules.

#include "games/hide_and_seek/game.h"

#include "testing/properties.h"

namespace lockstep::hide_and_seek {
namespace {

using namespace test;

constexpr auto kGame = "hide-and-seek";

TEST(HideAndSeekRules, TheSeekerTurnsBeforeHeLooks) {
  // The runner steps to (2, 5). The seeker walks up to (2, 3), and looks right.
  EXPECT_EQ(answer_of(kGame, "5 1 1 1 / 2 4 1 / 5 5"), "1");
}

TEST(HideAndSeekRules, ATreeHidesOnlyItsOwnCell) {
  EXPECT_EQ(answer_of(kGame, "5 1 1 1 / 2 4 1 / 2 5"), "0");
  EXPECT_EQ(answer_of(kGame, "5 1 1 1 / 2 4 1 / 2 4"), "1");
}

TEST(HideAndSeekRules, ARunnerBouncesAndStepsInOneTurn) {
  // He gets to (2, 4), where a tree can hide him.
  EXPECT_EQ(answer_of(kGame, "5 1 1 1 / 2 5 1 / 2 5"), "1");
  EXPECT_EQ(answer_of(kGame, "5 1 1 1 / 2 5 1 / 2 4"), "0");
}

TEST(HideAndSeekRules, ARunnerWaitsForTheSeekerWhoIsInHisWay) {
  EXPECT_EQ(answer_of(kGame, "5 1 1 1 / 2 3 2 / 5 5"), "1");
}

TEST(HideAndSeekFormat, NamesWhatIsWrong) {
  EXPECT_THAT(refusal_of(kGame, "6 1 1 1 / 1 1 1 / 1 1"), HasSubstr(":1: the board size n is 6"));
  EXPECT_THAT(refusal_of(kGame, "5 1 1 1 / 3 3 1 / 1 1"), HasSubstr("the seeker"));
  EXPECT_THAT(refusal_of(kGame, "5 1 2 1 / 1 1 1 / 1 1 / 1 1"),
              HasSubstr(":4: tree 2 is on (1, 1), which has a tree already"));
}

RC_GTEST_PROP(HideAndSeekInvariants, TheSeekerStepsAsHeFacedAndOnlyNearRunnersMove, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [&](const State& before, const State& after) {
    RC_ASSERT(after.seeker == before.seeker + before.facing);
    RC_ASSERT(reference::is_on(board, after.seeker));
    const auto behaves = [&](const std::optional<Runner>& was, const std::optional<Runner>& is) {
      if (!was || !is) return !is;
      if (steps_between(was->cell, before.seeker) > 3) return is == was;
      return steps_between(was->cell, is->cell) <= 1 && is->cell != before.seeker;
    };
    RC_ASSERT(std::ranges::equal(before.runners, after.runners, behaves));
  });
}

RC_GTEST_PROP(HideAndSeekLaws, TheScoresOfTwoGroupsOfRunnersAddUp, ()) {
  const Board board = *boards<Board>(kGame);
  RC_PRE(board.runners.size() > 1U);
  const auto middle = board.runners.begin() + std::ssize(board.runners) / 2;
  const auto score_of = [&](auto first, auto last) {
    return std::stoi(result_of(kGame, Board{board.size, board.turns, {first, last}, board.trees}));
  };
  RC_ASSERT(score_of(board.runners.begin(), middle) + score_of(middle, board.runners.end()) ==
            std::stoi(result_of(kGame, board)));
}

}  // namespace
}  // namespace lockstep::hide_and_seek
