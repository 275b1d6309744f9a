#include "beetles.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <lockstep/generators.h>
#include <lockstep/testing.h>

RC_GTEST_PROP(Beetles, NoBeetleGoesBelowTheLastRow, ()) {
  const beetles::Board board = *lockstep::boards<beetles::Mended>();
  beetles::Reference game(board);
  while (!game.over()) game.play_turn();
  RC_ASSERT(game.answer() <= std::ssize(board.beetles) * (board.size - 1));
}

TEST(Beetles, HoldsOnceMended) { EXPECT_TRUE(lockstep::holds<beetles::Mended>()); }

TEST(Beetles, ThePlantedBugIsFoundOnTheOneSizeThatShowsIt) {
  const testing::AssertionResult result = lockstep::holds<beetles::Buggy>();
  EXPECT_FALSE(result);
  // 8 by 8, one turn, one beetle.
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "\n8 1 1\n", result.message());
}
