// Each game sits in one lane, and the i-th Santa of every game moves at once. There is no grid:
// a cell is free if it equals no Santa's. That costs the square of the number of Santas, so games
// play in tiers by how many are left, and move down a tier as Santas go out.
// docs/performance.md explains why this is fast.

#include "optimized/rudolph/lanes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "optimized/lane_queue.h"
#include "optimized/rudolph/roster.h"
#include "optimized/targets.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "optimized/rudolph/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "optimized/vectors-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace lockstep::rudolph::optimized::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using lockstep::HWY_NAMESPACE::lanes_in;

using Words = lockstep::HWY_NAMESPACE::PerLane<std::int16_t>;
using Vector = Words::Vector;
using Mask = Words::Mask;
constexpr auto kTag = Words::kTag;
constexpr std::size_t kLanes = Words::kLanes;

/// A tier's games have at most its number of Santas, and more than the next tier's.
constexpr auto kTiers = std::to_array<std::size_t>({30, 24, 20, 16, 12, 8, 4, 2, 0});

HWY_INLINE Vector all(int value) { return hn::Set(kTag, static_cast<std::int16_t>(value)); }
HWY_INLINE Vector ones_where(Mask mask) { return hn::VecFromMask(kTag, mask); }  // That is, -1.
HWY_INLINE Vector sign(Vector x) { return hn::Max(hn::Min(x, all(1)), all(-1)); }
HWY_INLINE Vector row_of(Vector cell) { return hn::ShiftRight<8>(cell); }
HWY_INLINE Vector biased_column_of(Vector cell) { return cell & all(kRow - 1); }

class Lanes {
 public:
  explicit Lanes(std::size_t slots) : slots_(slots) {
    for (Words& santa : cells_) santa.set(all(kGone));
  }

  void seat(std::size_t lane, const Roster& roster) {
    size_.set(lane, roster.size);
    last_turn_.set(lane, roster.last_turn);
    rudolph_power_.set(lane, roster.rudolph_power);
    santa_power_.set(lane, roster.santa_power);
    rudolph_.set(lane, roster.rudolph);
    turn_.set(lane, roster.turn);
    for (std::size_t i = 0, count = roster.count; i < count; ++i) {
      cells_[i].set(lane, roster.slots[i].cell);
      wakes_[i].set(lane, roster.slots[i].wakes);
      points_[i].set(lane, 0);
    }
  }

  /// Adds the points made in the lane to the scores, and leaves the lane with no Santa.
  void unseat(std::size_t lane, Roster& roster) {
    roster.rudolph = rudolph_.lanes[lane];
    roster.turn = turn_.lanes[lane];
    std::uint32_t still_in = 0;
    for (std::size_t i = 0, count = roster.count; i < count; ++i) {
      const std::int16_t place = cells_[i].lanes[lane];
      const std::uint16_t id = roster.slots[i].id;
      roster.scores[id] += points_[i].get_unsigned(lane);
      roster.slots[still_in] = {place, wakes_[i].lanes[lane], id};
      still_in += place != kGone ? 1 : 0;
      cells_[i].set(lane, kGone);
    }
    roster.count = still_in;
  }

  /// Returns the lanes that have played their last turn or are down to `few` Santas.
  LaneSet play_turn(std::size_t few) {
    turn_.set(turn_.get() + all(1));
    move_rudolph();
    for (std::size_t i = 0; i < slots_; ++i) move_santa(i);
    Vector still_in = all(0);
    for (std::size_t i = 0; i < slots_; ++i) {
      const Vector is_in = ones_where(cells_[i].get() != all(kGone));
      points_[i].set(points_[i].get() - is_in);
      still_in -= is_in;
    }
    const Mask done =
        hn::Or(turn_.get() == last_turn_.get(), still_in < all(static_cast<int>(few) + 1));
    return lanes_in(kTag, done);
  }

 private:
  /// `least`, or the XOR of `place` with the cell in one of four slots if that is less.
  [[nodiscard]] HWY_INLINE Vector least_xor(Vector least, Vector place, std::size_t first) const {
    constexpr hn::RebindToUnsigned<decltype(kTag)> kUnsigned;
    const auto apart = [&](std::size_t i) HWY_ATTR {
      return hn::BitCast(kUnsigned, cells_[first + i].get() ^ place);
    };
    const auto of_four = hn::Min(hn::Min(apart(0), apart(1)), hn::Min(apart(2), apart(3)));
    return hn::BitCast(kTag, hn::Min(hn::BitCast(kUnsigned, least), of_four));
  }

  /// The lanes with a Santa on `place`: there its least XOR with a Santa's cell is 0. On AVX-512
  /// this is faster than comparing. It goes four slots at a time, with no loop for a remainder.
  [[nodiscard]] HWY_INLINE Mask is_taken(Vector place) const {
    Vector least = all(1);
    for (std::size_t i = 0; i < slots_; i += 4) least = least_xor(least, place, i);
    return least == all(0);
  }

  /// The nearest Santa's cell, or of several the largest.
  HWY_INLINE Vector pick_target() {
    const Vector row = row_of(rudolph_.get());
    const Vector column = biased_column_of(rudolph_.get());
    Vector nearest = all(INT16_MAX);
    for (std::size_t i = 0; i < slots_; ++i) {
      const Vector down = row_of(cells_[i].get()) - row;
      const Vector right = biased_column_of(cells_[i].get()) - column;
      distances_[i].set(down * down + right * right);
      nearest = hn::Min(nearest, distances_[i].get());
    }
    Vector target = all(0);
    for (std::size_t i = 0; i < slots_; ++i) {
      target = hn::Max(target, hn::IfThenElseZero(distances_[i].get() == nearest, cells_[i].get()));
    }
    return target;
  }

  HWY_INLINE void move_rudolph() {
    const Vector from = rudolph_.get();
    const Vector target = pick_target();
    const Vector vertical = hn::ShiftLeft<8>(sign(row_of(target) - row_of(from)));
    const Vector horizontal = sign(biased_column_of(target) - biased_column_of(from));
    const Vector step = hn::IfThenElseZero(target != all(kGone), vertical + horizontal);
    const Vector to = from + step;
    rudolph_.set(to);

    const Vector landing = to + step * rudolph_power_.get();
    push(hn::And(target == to, is_taken(landing)), landing, step);
    const Vector flight = or_gone(landing) - to;
    for (std::size_t i = 0; i < slots_; ++i) {
      const Vector hit = ones_where(cells_[i].get() == to);
      cells_[i].set(cells_[i].get() + (hit & flight));
      score_and_stun(i, hit, rudolph_power_.get());
    }
  }

  HWY_INLINE void move_santa(std::size_t i) {
    const Vector from = cells_[i].get();
    const Vector down = row_of(rudolph_.get()) - row_of(from);
    const Vector right = biased_column_of(rudolph_.get()) - biased_column_of(from);
    const Mask rests = hn::Or(wakes_[i].get() > turn_.get(), from == all(kGone));
    const Vector vertical = hn::IfThenZeroElse(rests, hn::ShiftLeft<8>(sign(down)));
    const Vector horizontal = hn::IfThenZeroElse(rests, sign(right));
    // The longer side first. On a diagonal the vertical step wins unless it is down against right.
    const Vector wins_tie = hn::BroadcastSignBit(down | right);
    const Mask vertical_first = hn::Abs(down) - wins_tie > hn::Abs(right);
    const Vector step = hn::IfThenElse(vertical_first, vertical, horizontal);
    const Vector second = from + vertical + horizontal - step;  // His own cell if in line.

    // One who steps on Rudolph wants the cell where he will land, so one scan serves him too.
    const Mask hits = from + step == rudolph_.get();
    const Vector first = from + step - hn::IfThenElseZero(hits, step * santa_power_.get());
    score_and_stun(i, ones_where(hits), santa_power_.get());

    cells_[i].set(all(kGone));   // With D = 1 he lands on the cell that he left.
    Vector from_first = all(1);  // As is_taken, for both cells in one scan.
    Vector from_second = all(1);
    for (std::size_t slot = 0; slot < slots_; slot += 4) {
      from_first = least_xor(from_first, first, slot);
      from_second = least_xor(from_second, second, slot);
    }
    const Mask first_taken = from_first == all(0);
    const Vector otherwise = hn::IfThenElse(from_second == all(0), from, second);
    push(hn::And(hits, first_taken), first, hn::Neg(step));
    cells_[i].set(hn::IfThenElse(hn::AndNot(hits, first_taken), otherwise, or_gone(first)));
  }

  HWY_INLINE void score_and_stun(std::size_t i, Vector hit, Vector power) {
    points_[i].set(points_[i].get() + (hit & power));
    wakes_[i].set(hn::Max(wakes_[i].get(), hit & (turn_.get() + all(2))));
  }

  /// Moves the Santa on `place` by one cell in the given lanes, the far end of his chain first.
  void push(Mask lanes, Vector place, Vector way) {
    if (hn::AllFalse(kTag, lanes)) return;
    push(hn::And(lanes, is_taken(place + way)), place + way, way);
    const Vector next = hn::IfThenElse(lanes, or_gone(place + way), place);
    for (std::size_t i = 0; i < slots_; ++i) {
      cells_[i].set(hn::IfThenElse(cells_[i].get() == place, next, cells_[i].get()));
    }
  }

  [[nodiscard]] HWY_INLINE Vector or_gone(Vector place) const {
    const Vector row = row_of(place);
    const Vector column = biased_column_of(place) - all(kColumnBias);
    const Mask on_board =
        hn::AndNot(hn::Max(row, column) > size_.get(), hn::Min(row, column) > all(0));
    return hn::IfThenElse(on_board, place, all(kGone));
  }

  const std::size_t slots_;
  Words size_, last_turn_, rudolph_power_, santa_power_, rudolph_, turn_;
  // A lane with no game, and a slot with no Santa, hold kGone.
  std::array<Words, (kMaxSantas + 3) / 4 * 4> cells_{};
  std::array<Words, kMaxSantas> wakes_{};
  std::array<Words, kMaxSantas> distances_{};  // From Rudolph, while he picks his target.
  std::array<Words, kMaxSantas> points_{};     // Unsigned.
};

class TieredBatch {
 public:
  explicit TieredBatch(std::span<const Board* const> boards) : boards_(boards) {
    rosters_.reserve(boards.size());
    for (std::uint32_t game = 0; game < boards.size(); ++game) {
      rosters_.emplace_back(*boards[game]);
      enqueue(game);
    }
  }

  std::vector<std::vector<int>> play() && {
    for (std::size_t tier = 0; tier < queues_.size(); ++tier) play_tier(tier);
    std::vector<std::vector<int>> answers;
    answers.reserve(boards_.size());
    for (std::size_t game = 0; game < boards_.size(); ++game) {
      const auto scores = std::span(rosters_[game].scores).first(boards_[game]->santas.size());
      answers.emplace_back(scores.begin(), scores.end());
    }
    return answers;
  }

 private:
  void enqueue(std::uint32_t game) {
    const Roster& roster = rosters_[game];
    if (roster.count == 0 || roster.turn == roster.last_turn) return;
    const auto too_small = [&](std::size_t slots) { return slots < roster.count; };
    const auto tiers_that_fit =
        kTiers.size() - static_cast<std::size_t>(std::ranges::count_if(kTiers, too_small));
    queues_[tiers_that_fit - 1].push_back(game);
  }

  void play_tier(std::size_t tier) {
    Lanes lanes(kTiers[tier]);
    LaneQueue<kLanes> lane_queue(queues_[tier]);
    const auto seat = [&](std::size_t lane, std::uint32_t game)
                          HWY_ATTR { lanes.seat(lane, rosters_[game]); };
    const auto leave = [&](std::size_t lane, std::uint32_t game) HWY_ATTR {
      lanes.unseat(lane, rosters_[game]);
      enqueue(game);  // For a later tier, never this one.
    };
    while (lane_queue.fill(seat)) lane_queue.release(lanes.play_turn(kTiers[tier + 1]), leave);
  }

  std::span<const Board* const> boards_;
  std::vector<Roster> rosters_;
  std::array<std::vector<std::uint32_t>, kTiers.size() - 1> queues_;
};

std::vector<std::vector<int>> solve(std::span<const Board* const> boards) {
  return TieredBatch(boards).play();
}

}  // namespace
}  // namespace lockstep::rudolph::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lockstep::rudolph::optimized {

std::vector<RudolphShortcut> lane_shortcuts() { return LOCKSTEP_SHORTCUTS(RudolphShortcut, solve); }

}  // namespace lockstep::rudolph::optimized
#endif
