// Which game sits in which lane, as a queue of games passes through them.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace lockstep {

/// Bit i stands for lane i.
using LaneSet = std::uint64_t;

template <std::size_t kLanes>
class LaneQueue {
 public:
  explicit LaneQueue(std::span<const std::uint32_t> queue) : queue_(queue) {}

  /// Calls `seat(lane, game)` while there is a vacant lane and a game in the queue. Returns whether
  /// any game is seated.
  template <class Seat>
  [[gnu::always_inline]] bool fill(const Seat& seat) {
    for (LaneSet vacant = kAll & ~busy_; vacant != 0 && !queue_.empty(); vacant &= vacant - 1) {
      const auto lane = static_cast<std::size_t>(std::countr_zero(vacant));
      games_[lane] = queue_.front();
      queue_ = queue_.subspan(1);
      busy_ |= LaneSet{1} << lane;
      seat(lane, games_[lane]);
    }
    return busy_ != 0;
  }

  /// Calls `leave(lane, game)` for each game in these lanes, and makes them vacant.
  template <class Leave>
  [[gnu::always_inline]] void release(LaneSet lanes, const Leave& leave) {
    lanes &= busy_;
    busy_ &= ~lanes;
    for (; lanes != 0; lanes &= lanes - 1) {
      const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
      leave(lane, games_[lane]);
    }
  }

 private:
  static constexpr LaneSet kAll = ~LaneSet{0} >> (64 - kLanes);

  std::span<const std::uint32_t> queue_;
  std::array<std::uint32_t, kLanes> games_{};
  LaneSet busy_ = 0;
};

}  // namespace lockstep
