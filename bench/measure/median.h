#pragma once

#include <algorithm>
#include <vector>

namespace lockstep::measure {

/// Of an even count, the higher of the middle two.
template <class T>
T median(std::vector<T> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

}  // namespace lockstep::measure
