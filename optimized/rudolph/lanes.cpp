// Each game sits in one lane, and the i-th Santa of every game moves at once. There is no grid:
// a cell is free if it equals no Santa's. That costs the square of the number of Santas, so games
// play in tiers by how many are left, and move down a tier as Santas go out.
// docs/performance.md explains why this is fast.

#include "optimized/rudolph/lanes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "optimized/rudolph/roster.h"
#include "optimized/seating.h"
#include "optimized/targets.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "optimized/rudolph/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace lockstep::rudolph::optimized::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int16_t, 16> kTag;
using Vector = hn::Vec<decltype(kTag)>;
using Mask = hn::Mask<decltype(kTag)>;
constexpr std::size_t kLanes = hn::MaxLanes(kTag);

/// Equals no cell, on the board or off it.
constexpr int kNowhere = -2;

/// A tier's games have at most its number of Santas, and more than the next tier's.
constexpr auto kTiers = std::to_array<std::size_t>({30, 24, 20, 16, 12, 8, 4, 2, 0});

HWY_INLINE Vector all(int value) { return hn::Set(kTag, static_cast<std::int16_t>(value)); }
HWY_INLINE Vector ones_where(Mask mask) { return hn::VecFromMask(kTag, mask); }  // That is, -1.
HWY_INLINE Vector sign(Vector x) { return hn::Max(hn::Min(x, all(1)), all(-1)); }
HWY_INLINE Vector row_of(Vector cell) { return hn::ShiftRight<8>(cell); }
HWY_INLINE Vector biased_column_of(Vector cell) { return cell & all(kRow - 1); }

/// One number for each lane.
struct alignas(2 * kLanes) Words {
  std::array<std::int16_t, kLanes> lanes{};

  [[nodiscard]] HWY_INLINE Vector get() const { return hn::Load(kTag, lanes.data()); }
  HWY_INLINE void set(Vector value) { hn::Store(value, kTag, lanes.data()); }
  void set(std::size_t lane, int value) { lanes[lane] = static_cast<std::int16_t>(value); }
};

class Lanes {
 public:
  explicit Lanes(std::size_t slots) : slots_(slots) {
    for (Words& santa : cells_) santa.set(all(kGone));
  }

  void seat(std::size_t lane, const Board& board, const Roster& roster) {
    size_.set(lane, board.size);
    last_turn_.set(lane, board.turns);
    rudolph_power_.set(lane, board.rudolph_power);
    santa_power_.set(lane, board.santa_power);
    rudolph_.set(lane, roster.rudolph);
    turn_.set(lane, roster.turn);
    for (std::size_t i = 0, count = roster.count; i < count; ++i) {
      cells_[i].set(lane, roster.slots[i].cell);
      wakes_[i].set(lane, roster.slots[i].wakes);
      points_[i].set(lane, 0);
    }
  }

  /// Adds the points made in the lane to the scores, and leaves the lane with no Santa.
  void unseat(std::size_t lane, Roster& roster, std::span<int> scores) {
    roster.rudolph = rudolph_.lanes[lane];
    roster.turn = turn_.lanes[lane];
    std::size_t still_in = 0;
    for (std::size_t i = 0, count = roster.count; i < count; ++i) {
      const std::int16_t place = cells_[i].lanes[lane];
      const std::uint32_t id = roster.slots[i].id;
      scores[id] += static_cast<std::uint16_t>(points_[i].lanes[lane]);
      roster.slots[still_in] = {place, wakes_[i].lanes[lane], id};
      still_in += place != kGone ? 1 : 0;
      cells_[i].set(lane, kGone);
    }
    roster.count = still_in;
  }

  /// Returns a bit for each lane that has played its last turn or is down to `few` Santas.
  std::uint32_t play_turn(std::size_t few) {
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
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(kTag, done, bytes.data());
    return bytes[0] | std::uint32_t{bytes[1]} << 8;
  }

 private:
  /// The scans that cost the most go four slots at a time, with no loop for a remainder.
  HWY_INLINE std::span<Words, 4> four_from(std::size_t i) {
    return std::span<Words, 4>(&cells_[i], 4);
  }

  HWY_INLINE void move_rudolph() {
    const Vector row = row_of(rudolph_.get());
    const Vector column = biased_column_of(rudolph_.get());
    Vector nearest = all(INT16_MAX);
    Vector target = rudolph_.get();
    for (std::size_t i = 0; i < slots_; ++i) {
      const Words& santa = cells_[i];
      const Vector down = row_of(santa.get()) - row;
      const Vector right = biased_column_of(santa.get()) - column;
      const Vector distance = down * down + right * right;
      // Adding -1 for a larger cell makes the comparison pass on a tie.
      const Mask better = distance + ones_where(santa.get() > target) < nearest;
      target = hn::IfThenElse(better, santa.get(), target);
      nearest = hn::Min(nearest, distance);
    }
    const Mask plays = target != all(kGone);
    const Vector step = hn::IfThenElseZero(plays, hn::ShiftLeft<8>(sign(row_of(target) - row)) +
                                                      sign(biased_column_of(target) - column));
    rudolph_.set(rudolph_.get() + step);
    const Vector landing = make_room(target == rudolph_.get(), step, rudolph_power_.get());
    for (std::size_t i = 0; i < slots_; ++i) {
      collide(i, cells_[i].get() == rudolph_.get(), rudolph_power_.get(), landing);
    }
  }

  HWY_INLINE void move_santa(std::size_t i) {
    const Vector from = cells_[i].get();
    const Vector down = row_of(rudolph_.get()) - row_of(from);
    const Vector right = biased_column_of(rudolph_.get()) - biased_column_of(from);
    const Vector vertical = hn::ShiftLeft<8>(sign(down));
    const Vector horizontal = sign(right);
    // The longer side first. On a diagonal the vertical step wins unless it is down against right.
    const Vector wins_tie = hn::BroadcastSignBit(down | right);
    const Mask vertical_first = hn::Abs(down) - wins_tie > hn::Abs(right);
    const Vector step = hn::IfThenElse(vertical_first, vertical, horizontal);
    const Vector first = from + step;
    const Vector second = from + vertical + horizontal - step;  // His own cell if in line.

    Vector first_taken = all(0);
    Vector second_taken = all(0);
    for (std::size_t j = 0; j < slots_; j += 4) {
      for (const Words& other : four_from(j)) {
        first_taken |= ones_where(other.get() == first);
        second_taken |= ones_where(other.get() == second);
      }
    }
    const Vector otherwise = hn::IfThenElse(hn::MaskFromVec(second_taken), from, second);
    const Vector to = hn::IfThenElse(hn::MaskFromVec(first_taken), otherwise, first);
    const Mask rests = hn::Or(wakes_[i].get() > turn_.get(), from == all(kGone));
    cells_[i].set(hn::IfThenElse(rests, from, to));

    const Mask hits = hn::AndNot(rests, first == rudolph_.get());
    if (hn::AllFalse(kTag, hits)) return;
    const Vector way = hn::Neg(step);
    collide(i, hits, santa_power_.get(), make_room(hits, way, santa_power_.get()));
  }

  HWY_INLINE void collide(std::size_t i, Mask hit, Vector power, Vector landing) {
    cells_[i].set(hn::IfThenElse(hit, landing, cells_[i].get()));
    wakes_[i].set(hn::IfThenElse(hit, turn_.get() + all(2), wakes_[i].get()));
    points_[i].set(points_[i].get() + hn::IfThenElseZero(hit, power));
  }

  /// Pushes the chain that starts where a Santa is to land, and returns that cell or kGone. The
  /// Santa himself is on Rudolph's cell, behind the chain.
  HWY_INLINE Vector make_room(Mask flying, Vector way, Vector power) {
    const Vector landing = rudolph_.get() + way * power;
    push(hn::IfThenElse(flying, landing, all(kNowhere)), way);
    return or_gone(landing);
  }

  /// Empties a cell in each lane, the far end of its chain first.
  void push(Vector place, Vector way) {
    Vector taken = all(0);
    for (std::size_t j = 0; j < slots_; j += 4) {
      for (const Words& santa : four_from(j)) taken |= ones_where(santa.get() == place);
    }
    if (hn::AllFalse(kTag, hn::MaskFromVec(taken))) return;
    push(hn::IfThenElse(hn::MaskFromVec(taken), place + way, all(kNowhere)), way);
    const Vector jump = or_gone(place + way) - place;
    for (std::size_t j = 0; j < slots_; j += 4) {
      for (Words& santa : four_from(j)) {
        santa.set(santa.get() + (ones_where(santa.get() == place) & jump));
      }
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
  // Unsigned. At most 1000 turns of one collision (a Santa who is hit does not move) and 1 point.
  static_assert(kMaxTurns * (kMaxSize + 1) <= UINT16_MAX);
  std::array<Words, kMaxSantas> points_{};
};

class Tournament {
 public:
  explicit Tournament(std::span<const Board* const> boards) : boards_(boards) {
    rosters_.reserve(boards.size());
    scores_.reserve(boards.size());
    for (std::uint32_t game = 0; game < boards.size(); ++game) {
      rosters_.emplace_back(*boards[game]);
      scores_.emplace_back(boards[game]->santas.size());
      enqueue(game);
    }
  }

  std::vector<std::vector<int>> play() && {
    for (std::size_t tier = 0; tier < queues_.size(); ++tier) play_tier(tier);
    return std::move(scores_);
  }

 private:
  void enqueue(std::uint32_t game) {
    const Roster& roster = rosters_[game];
    if (roster.count == 0 || roster.turn == boards_[game]->turns) return;
    const auto too_small = [&](std::size_t slots) { return slots < roster.count; };
    const auto tiers_that_fit =
        kTiers.size() - static_cast<std::size_t>(std::ranges::count_if(kTiers, too_small));
    queues_[tiers_that_fit - 1].push_back(game);
  }

  void play_tier(std::size_t tier) {
    Lanes lanes(kTiers[tier]);
    Seating<kLanes> seating(queues_[tier]);
    const auto seat = [&](std::size_t lane, std::uint32_t game)
                          HWY_ATTR { lanes.seat(lane, *boards_[game], rosters_[game]); };
    const auto leave = [&](std::size_t lane, std::uint32_t game) HWY_ATTR {
      lanes.unseat(lane, rosters_[game], scores_[game]);
      enqueue(game);  // For a later tier, never this one.
    };
    while (seating.fill(seat)) seating.release(lanes.play_turn(kTiers[tier + 1]), leave);
  }

  std::span<const Board* const> boards_;
  std::vector<Roster> rosters_;
  std::vector<std::vector<int>> scores_;
  std::array<std::vector<std::uint32_t>, kTiers.size() - 1> queues_;
};

std::vector<std::vector<int>> solve(std::span<const Board* const> boards) {
  return Tournament(boards).play();
}

}  // namespace
}  // namespace lockstep::rudolph::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lockstep::rudolph::optimized {

std::vector<RudolphShortcut> lane_shortcuts() { return LOCKSTEP_SHORTCUTS(RudolphShortcut, solve); }

}  // namespace lockstep::rudolph::optimized
#endif
