#include "base/format/hunt.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace lockstep::detail {

std::optional<Number> find_allowed(const Hunt& hunt, Random& random,
                                   const std::function<bool(Number)>& is_allowed) {
  constexpr int kNearSteps = 4;
  constexpr int kProbes = 32;
  constexpr std::size_t kLeastScanned = 4096;
  const Number low = hunt.within.low;
  const Number high = hunt.within.high;
  std::vector<Wide> likely;
  for (int step = 1; step <= kNearSteps; ++step) {
    const int first = hunt.goes_up_first ? step : -step;
    likely.insert(likely.end(), {Wide{hunt.from} + first, Wide{hunt.from} - first});
  }
  for (const Wide hint : hunt.hints) likely.insert(likely.end(), {hint, hint + 1, hint - 1});
  for (const Wide index : likely) {
    if (index >= low && index <= high && is_allowed(static_cast<Number>(index)))
      return static_cast<Number>(index);
  }
  const std::uint64_t span = span_of(low, high);
  Number index = random.between<Number>(low, high);
  for (int probe = 0; probe < kProbes && span > kProbes; ++probe) {
    if (is_allowed(index)) return index;
    index = random.between<Number>(low, high);
  }
  for (std::uint64_t step = 0; step <= std::min<std::uint64_t>(span, kLeastScanned + hunt.taken);
       ++step) {
    if (is_allowed(index)) return index;
    index = index < high ? index + 1 : low;
  }
  return std::nullopt;
}

}  // namespace lockstep::detail
