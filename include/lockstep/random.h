// Random numbers that are the same on every platform, which the standard distributions are not.
// Draw one number a statement: the order of a call's arguments differs between compilers.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

#include <lockstep/rectangle.h>

namespace lockstep {

namespace detail {

/// Holds the sum, the difference or the product of two 64-bit numbers.
__extension__ using Wide = __int128;

constexpr std::uint64_t span_of(std::int64_t low, std::int64_t high) {
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

}  // namespace detail

/// A generator's `size` runs from 0, the smallest boards, to this, the game's full limits.
inline constexpr int kFullSize = 100;

/// A limit that goes from `low` at size 0 to `high` at full size.
constexpr int scaled(int low, int high, int size) { return low + (high - low) * size / kFullSize; }

/// As `scaled`, but a range that spans orders of magnitude grows faster than the size does, so that
/// a board of half the size is still small.
constexpr std::int64_t grown(std::int64_t low, std::int64_t high, int size) {
  if (high <= low) return high;
  constexpr std::uint64_t kWhole = std::uint64_t{kFullSize} * kFullSize * kFullSize;
  const std::uint64_t span = detail::span_of(low, high);
  const int share = size * (span > 32 ? size : kFullSize) * (span > 128 ? size : kFullSize);
  return static_cast<std::int64_t>(
      std::min<detail::Wide>(high, low + detail::Wide{span} * share / kWhole));
}

/// SplitMix64. The streams of one seed are independent of each other.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(mix(seed) + stream)) {}

  constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  /// Uniform over [low, high]. `between<std::int64_t>` takes limits that are too wide for an int.
  template <class T = int>
  constexpr T between(std::type_identity_t<T> low, std::type_identity_t<T> high) {
    __extension__ using Product = unsigned __int128;
    const std::uint64_t span = detail::span_of(low, high);
    const std::uint64_t above =
        span >> 32 == 0 ? (next() >> 32) * (span + 1) >> 32
                        : static_cast<std::uint64_t>(next() * (Product{span} + 1) >> 64);
    return static_cast<T>(static_cast<std::uint64_t>(low) + above);
  }

  /// Over [low, high], with extra weight on both ends, where faults gather.
  template <class T = int>
  constexpr T skewed(std::type_identity_t<T> low, std::type_identity_t<T> high) {
    const int roll = between(1, 10);
    if (roll == 1) return low;
    return roll <= 3 ? high : between<T>(low, high);
  }

  /// A board's size or a list's length, for a generator of this `size`.
  constexpr int extent(int low, int high, int size) {
    return skewed(low, static_cast<int>(grown(std::max(low, 4), high, size)));
  }

  constexpr bool chance(int percent) { return between(1, 100) <= percent; }

  /// One element of a container that is not empty.
  template <class Items>
  constexpr auto& pick(Items& items) {
    return items[index_below(std::size(items))];
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[index_below(left)]);
    }
  }

  /// `count` cells of a board, no two alike, in any order.
  std::vector<Cell> different_cells(int rows, int columns, int count) {
    const Rectangle board{{1, 1}, rows, columns};
    std::vector<Cell> cells(board.begin(), board.end());
    const auto wanted = static_cast<std::size_t>(count);
    for (std::size_t i = 0; i < wanted; ++i)
      std::swap(cells[i], cells[i + index_below(cells.size() - i)]);
    cells.resize(wanted);
    return cells;
  }

 private:
  constexpr std::size_t index_below(std::size_t count) {
    return static_cast<std::size_t>(between(0, static_cast<int>(count) - 1));
  }

  static constexpr std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
  }

  std::uint64_t state_;
};

}  // namespace lockstep
