#include "bench/compare/ratio.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>
#include <cmath>

namespace lockstep::bench {
namespace {

namespace statistics = boost::math::statistics;

/// By default Boost works in long doubles, and tries some out as the program starts. Valgrind has
/// none, so that would throw there.
using StudentsT = boost::math::students_t_distribution<
    double, boost::math::policies::policy<boost::math::policies::promote_double<false>>>;

/// The share of the rounds that is dropped at each end. Now and then a process gets addresses that
/// make it much slower.
constexpr double kTrimmed = 0.2;

}  // namespace

double ratio_of_round(std::span<const std::vector<Pair>> slices) {
  Pair total;
  for (const std::vector<Pair>& pairs : slices) {
    std::vector<double> log_ratios;
    std::vector<double> lengths;
    for (const auto& [a, b] : pairs) {
      log_ratios.push_back(std::log(a / b));
      lengths.push_back(std::sqrt(a * b));
    }
    const double length = std::ranges::min(lengths);
    const double root_of_ratio = std::exp(statistics::median(log_ratios) / 2);
    total.a += length * root_of_ratio;
    total.b += length / root_of_ratio;
  }
  return total.a / total.b;
}

Ratio ratio_of_rounds(std::span<const double> rounds) {
  std::vector<double> logs;
  for (const double round : rounds) logs.push_back(std::log(round));
  std::ranges::sort(logs);
  const auto count = static_cast<double>(logs.size());
  const auto dropped = static_cast<std::ptrdiff_t>(kTrimmed * count);
  const std::vector<double> kept(logs.begin() + dropped, logs.end() - dropped);
  const double mean = statistics::mean(kept);

  // The spread is that of all rounds, with each dropped one moved to the nearest that was kept.
  for (double& log : logs) log = std::clamp(log, kept.front(), kept.back());
  const auto kept_count = static_cast<double>(kept.size());
  const double error =
      std::sqrt(statistics::variance(logs) * count / (kept_count * (kept_count - 1)));
  const double margin = error * quantile(StudentsT(kept_count - 1), (1 + kConfidence) / 2);
  return {std::exp(mean), std::exp(mean - margin), std::exp(mean + margin)};
}

}  // namespace lockstep::bench
