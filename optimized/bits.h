// Bits and signs without branches. A set of cells or figures has a bit for each.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace lockstep {

using Bits128 = __uint128_t;

/// The index of the lowest bit. There must be one.
constexpr std::size_t lowest(std::unsigned_integral auto bits) {
  return static_cast<std::size_t>(__builtin_ctzll(bits));
}

constexpr std::size_t lowest(Bits128 bits) {
  const auto low = static_cast<std::uint64_t>(bits);
  return low != 0 ? lowest(low) : 64 + lowest(static_cast<std::uint64_t>(bits >> 64));
}

/// Clears the lowest bit, and returns its index.
template <class Bits>
constexpr std::size_t take_lowest(Bits& bits) {
  const std::size_t index = lowest(bits);
  bits &= bits - 1;
  return index;
}

constexpr int sign_of(int value) { return (value > 0) - (value < 0); }

}  // namespace lockstep
