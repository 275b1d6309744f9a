#include "bench/compare/ratio.h"

#include <cmath>
#include <vector>

#include <lockstep/random.h>

#include "testing/support.h"

namespace lockstep::bench {
namespace {

/// Nearly normal, with a standard deviation of 1.
double bell(Random& random) {
  double sum = 0;
  for (int i = 0; i < 3; ++i) sum += random.between(-1000, 1000) / 1000.0;
  return sum;
}

/// A machine whose speed swings by a third, which now and then triples one time, and on which each
/// process is a little slower or faster for its addresses. B takes `factor` times as long as A.
Ratio ratio_on_a_busy_machine(std::uint64_t seed, double factor) {
  Random random(seed);
  std::vector<double> rounds;
  while (rounds.size() < 20) {
    double layout = 1 + 0.004 * bell(random);
    if (random.chance(4)) layout *= random.chance(50) ? 1.25 : 0.8;
    std::vector<std::vector<Pair>> slices(10);
    for (std::vector<Pair>& pairs : slices) {
      const int length = random.between(1, 3);
      while (pairs.size() < 5) {
        const double spell = length * random.between(100, 133) / 100.0;
        const auto time = [&] {
          const double jitter = 1 + 0.03 * bell(random);
          return spell * jitter * (random.chance(3) ? 3 : 1);
        };
        pairs.push_back({time(), time() * factor * layout});
      }
    }
    rounds.push_back(ratio_of_round(slices));
  }
  return ratio_of_rounds(rounds);
}

TEST(Ratio, TwoPercentIsSeenAndItsIntervalHoldsTheTruth) {
  int seen = 0;
  int held = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Ratio ratio = ratio_on_a_busy_machine(seed, 1.02);
    seen += ratio.verdict() == Ratio::Verdict::slower ? 1 : 0;
    held += ratio.low < 1 / 1.02 && 1 / 1.02 < ratio.high ? 1 : 0;
  }
  EXPECT_GE(seen, 190);
  EXPECT_GE(held, 194);
}

TEST(Ratio, NoChangeIsCalledNone) {
  int alarms = 0;
  for (std::uint64_t seed = 1000; seed < 1200; ++seed)
    alarms += ratio_on_a_busy_machine(seed, 1).verdict() != Ratio::Verdict::no_change ? 1 : 0;
  EXPECT_LE(alarms, 6);
}

TEST(Ratio, AChangeToOneSliceCountsByItsShareOfTheTime) {
  std::vector<std::vector<Pair>> slices(9, {{1, 1}});
  slices.push_back({{11, 31}});
  EXPECT_NEAR(ratio_of_round(slices), 0.5, 1e-12);
}

TEST(Ratio, ADisturbedPairIsDropped) {
  const std::vector<std::vector<Pair>> slices{{{2, 1}, {2, 50}, {4, 2}}};
  EXPECT_NEAR(ratio_of_round(slices), 2, 1e-12);
}

TEST(Ratio, TheIntervalIsThatOfATrimmedMean) {
  std::vector<double> rounds;
  for (const int percent : {-40, 2, 3, 4, 5, 6, 7, 8, 9, 90})
    rounds.push_back(std::exp(percent / 100.0));
  // 3 to 8 are kept. The winsorized squares add up to 42.5, and t is 4.0321 for 5 degrees of
  // freedom.
  const Ratio ratio = ratio_of_rounds(rounds);
  EXPECT_NEAR(100 * std::log(ratio.estimate), 5.5, 1e-9);
  EXPECT_NEAR(100 * std::log(ratio.high), 5.5 + 4.0321 * std::sqrt(42.5 / (6 * 5)), 1e-3);
  EXPECT_EQ(ratio.verdict(), Ratio::Verdict::faster);
}

}  // namespace
}  // namespace lockstep::bench
