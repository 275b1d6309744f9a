#include "beetles.h"

#include <lockstep/testing.h>

TEST(Beetles, HoldsOnceMended) { EXPECT_TRUE(lockstep::holds<beetles::Mended>()); }

TEST(Beetles, ThePlantedBugIsFoundOnTheOneSizeThatShowsIt) {
  const testing::AssertionResult result = lockstep::holds<beetles::Buggy>();
  EXPECT_FALSE(result);
  // 8 by 8, one turn, one beetle.
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "\n8 1 1\n", result.message());
}
