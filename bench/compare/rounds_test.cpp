#include "bench/compare/rounds.h"

#include "testing/support.h"

namespace lockstep::bench {
namespace {

Rehearsal rehearsal_of(double seconds, std::size_t least_batch) {
  Rehearsal rehearsal;
  rehearsal.seconds = {seconds, seconds};
  rehearsal.readiness[1].least_batch = least_batch;
  return rehearsal;
}

TEST(Slices, CoverEachBoardOnceAndKeepBatchesWhole) {
  for (const std::size_t least_batch : {1U, 300U, 5000U}) {
    std::size_t next = 0;
    for (const Slice& slice : slices_for(rehearsal_of(0.1, least_batch), 1001)) {
      EXPECT_EQ(slice.start, next);
      EXPECT_GE(slice.boards, std::min<std::size_t>(least_batch, 1001));
      EXPECT_EQ(slice.repeats, 1);
      next += slice.boards;
    }
    EXPECT_EQ(next, 1001);
  }
}

TEST(Slices, BoardsTooQuickToTimeAreRepeated) {
  const std::vector<Slice> slices = slices_for(rehearsal_of(1e-6, 1), 3);
  ASSERT_EQ(slices.size(), 1);
  EXPECT_EQ(slices.front().boards, 3);
  EXPECT_GT(slices.front().repeats, 100);
}

}  // namespace
}  // namespace lockstep::bench
