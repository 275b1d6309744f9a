// The search for a value that a condition allows.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>

#include <lockstep/random.h>
#include <lockstep/reader.h>

namespace lockstep::detail {

struct Hunt {
  Field within;
  Number from = 0;
  bool goes_up_first = true;
  std::span<const Number> hints{};
  std::size_t taken = 0;  ///< So many may be out of the question for having been used.
};

/// Looks beside where it starts, at the hints, at random, and at last along the range. In a wide
/// range it may miss what few values there are.
std::optional<Number> find_allowed(const Hunt& hunt, Random& random,
                                   const std::function<bool(Number)>& is_allowed);

}  // namespace lockstep::detail
