// The statistics of `compare`: how fast B is beside A, and how sure that is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace lockstep::bench {

inline constexpr double kConfidence = 0.99;
inline constexpr std::size_t kLeastRounds = 10;

/// The seconds that the two sides took for one slice, one right after the other. A slow spell of
/// the machine then slows both, and leaves their ratio as it was.
struct Pair {
  double a = 0;
  double b = 0;
};

/// B's speed over A's in one round, from each slice's pairs. A slice's median drops a pair of which
/// one half was disturbed. The slices are then added up, so a change to a few boards counts in
/// full.
double ratio_of_round(std::span<const std::vector<Pair>> slices);

struct Ratio {
  enum class Verdict : std::uint8_t { no_change, faster, slower };

  double estimate = 1;  ///< 1.1 is a tenth faster.
  double low = 1;
  double high = 1;

  [[nodiscard]] Verdict verdict() const {
    return low > 1 ? Verdict::faster : high < 1 ? Verdict::slower : Verdict::no_change;
  }
};

/// The trimmed mean of the rounds' logarithms, with Tukey and McLaughlin's interval. Each round has
/// processes of its own, so rounds are independent where pairs are not. It needs kLeastRounds.
Ratio ratio_of_rounds(std::span<const double> rounds);

}  // namespace lockstep::bench
