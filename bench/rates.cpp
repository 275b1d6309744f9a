#include "bench/rates.h"

#include <algorithm>
#include <utility>

namespace lockstep::bench {
namespace {

constexpr std::size_t kLeastSamples = 5;
/// Where code and data happen to lie is worth this much, however steady a run is.
constexpr double kLeastNoise = 0.03;

}  // namespace

Rate rate_of(std::vector<double> samples) {
  std::ranges::sort(samples);
  if (samples.size() < kLeastSamples) return {samples.back()};
  return {samples.back(), 1 - samples[samples.size() / 4] / samples.back()};
}

Change change_between(const Rate& before, const Rate& after) {
  const double fraction = after.best / before.best - 1;
  const auto [slow, fast] = fraction < 0 ? std::pair(after, before) : std::pair(before, after);
  const std::optional<double> known = fast.noise ? fast.noise : slow.noise;
  if (!known) return {fraction};
  const double noise = std::max(*known, kLeastNoise);
  if (slow.best >= fast.best * (1 - noise)) return {fraction, noise, Change::Verdict::within_noise};
  return {fraction, noise, fraction < 0 ? Change::Verdict::slower : Change::Verdict::faster};
}

}  // namespace lockstep::bench
