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

TEST(Rates, ASavedFileKeepsTheNoiseAndOneWithNoneStillOpens) {
  const ScratchFolder folder;
  const fs::path file = folder.path() / "rates.json";
  save_rates({{"a/small/solve", {8e6, 0.25}}}, file);
  EXPECT_EQ(load_rates(file).at("a/small/solve").noise, 0.25);
  write_file(file, "{\n  \"rudolph/large/turn-loop\": 6700000.0\n}\n");
  const Rate released = load_rates(file).at("rudolph/large/turn-loop");
  EXPECT_EQ(change_between(released, {3.35e6, 0.1}).fraction, -0.5);
  EXPECT_EQ(change_between(released, {3.35e6, 0.1}).verdict, Verdict::slower);
}

}  // namespace
}  // namespace lockstep::bench
