// A state in 64 bits. The harness keeps one for each turn of a batch, where whole states would not
// stay in the cache. A game's `digest` adds all that its State's == compares, and nothing else.
#pragma once

#include <bit>
#include <cstdint>

namespace lockstep {

class Digest {
 public:
  /// A change to any one number always changes the value. A call costs the same for one or two.
  constexpr void add(int first, int second = 0) {
    const std::uint64_t both =
        std::uint64_t{static_cast<std::uint32_t>(second)} << 32 | static_cast<std::uint32_t>(first);
    value_ = std::rotl(value_ * 9, 23) + both * 0x9e3779b97f4a7c15;
  }

  [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 1;
};

}  // namespace lockstep
