// Which game is in which lane.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace lockstep {

/// Bit i stands for lane i.
using LaneSet = std::uint64_t;
inline constexpr LaneSet kEveryLane = ~LaneSet{0};

/// Stands in for the Watcher in the build of a kernel that `solve` runs, which has no code for one.
struct Unwatched {};

/// Brings a game that is soon to be loaded into the cache. The bytes need not all exist.
inline void prefetch(const void* start, std::size_t bytes) {
  constexpr std::size_t kCacheLine = 64;
  const auto first = reinterpret_cast<std::uintptr_t>(start);
  for (std::size_t offset = 0; offset < bytes + kCacheLine - 1; offset += kCacheLine) {
    __builtin_prefetch(reinterpret_cast<const void*>(first + offset));
  }
}

template <std::size_t kLanes>
class LaneTable {
 public:
  /// Calls `load(lane)` for each vacant lane. It returns the game that it put there, or nothing if
  /// none is waiting. Returns whether any game is loaded.
  template <class Load>
  [[gnu::always_inline]] bool fill(const Load& load) {
    for (LaneSet vacant = kAll & ~busy_; vacant != 0; vacant &= vacant - 1) {
      const auto lane = static_cast<std::size_t>(std::countr_zero(vacant));
      const std::optional<std::uint32_t> game = load(lane);
      if (!game) break;
      games_[lane] = *game;
      busy_ |= LaneSet{1} << lane;
    }
    return busy_ != 0;
  }

  /// Calls `leave(lane, game)` for each game in these lanes, and makes them vacant.
  template <class Leave>
  [[gnu::always_inline]] void release(LaneSet lanes, const Leave& leave) {
    visit(lanes, leave);
    busy_ &= ~lanes;
  }

  /// Calls `look(lane, game)` for each game in these lanes.
  template <class Look>
  [[gnu::always_inline]] void visit(LaneSet lanes, const Look& look) const {
    for (lanes &= busy_; lanes != 0; lanes &= lanes - 1) {
      const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
      look(lane, games_[lane]);
    }
  }

 private:
  static constexpr LaneSet kAll = kEveryLane >> (64 - kLanes);

  std::array<std::uint32_t, kLanes> games_{};
  LaneSet busy_ = 0;
};

}  // namespace lockstep
