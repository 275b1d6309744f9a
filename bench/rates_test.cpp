#include "bench/rates.h"

#include "testing/support.h"

namespace lockstep::bench {
namespace {

using Verdict = Change::Verdict;

TEST(Rates, AChangeCountsOnlyBeyondTheNoise) {
  const Rate noisy = rate_of({60, 70, 80, 90, 100});
  EXPECT_EQ(change_between(noisy, rate_of({75, 75, 75, 75, 75})).verdict, Verdict::within_noise);
  EXPECT_EQ(change_between(noisy, rate_of({65, 65, 65, 65, 65})).verdict, Verdict::slower);
  EXPECT_EQ(change_between(noisy, rate_of({90, 110, 115, 120, 130})).verdict, Verdict::faster);
  EXPECT_EQ(change_between(rate_of({100}), rate_of({50, 50})).verdict, Verdict::unknown);
}

}  // namespace
}  // namespace lockstep::bench
