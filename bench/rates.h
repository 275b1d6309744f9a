// How fast each benchmark ran, and what has changed since.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lockstep::bench {

/// In turns of the reference's games a second: a unit of work that all four loops share.
struct Rate {
  double best = 0;
  /// How far below that the slowest quarter of the repetitions begins, as a fraction of it.
  std::optional<double> noise{};
};

/// By the benchmark's name.
using Rates = std::map<std::string, Rate>;

/// There is at least one sample. With only a few, the noise is not known.
Rate rate_of(std::vector<double> samples);

struct Change {
  enum class Verdict : std::uint8_t { unknown, within_noise, faster, slower };

  double fraction = 0;  ///< 0.1 is a tenth faster.
  double noise = 0;     ///< That of the faster run.
  Verdict verdict = Verdict::unknown;
};

/// It is beyond the noise if three quarters of one run's repetitions beat the best of the other's.
Change change_between(const Rate& before, const Rate& after);

}  // namespace lockstep::bench
