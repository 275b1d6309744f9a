// Each game sits in one lane, and the i-th Santa of every game moves at once. There is no grid:
// a cell is free if it equals no Santa's. That costs the square of the number of Santas, so games
// play in tiers by how many are left, and move down a tier as Santas go out.
// docs/performance.md explains why this is fast.

#include "optimized/rudolph/lanes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

#include "optimized/rudolph/roster.h"
#include "optimized/seating.h"
#include "optimized/targets.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "optimized/rudolph/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "optimized/vectors-inl.h"
// clang-format on

#if LOCKSTEP_HAS_VECTORS(HWY_TARGET)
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
constexpr auto kTiers = std::to_array<std::size_t>({30, 24, 16, 12, 8, 4, 0});
constexpr std::size_t kSlots = (kMaxSantas + 3) / 4 * 4;

/// By the number of Santas.
constexpr auto kTierOf = [] {
  std::array<std::size_t, kMaxSantas + 1> tiers{};
  for (std::size_t count = 1; count < tiers.size(); ++count) {
    while (count <= kTiers[tiers[count] + 1]) ++tiers[count];
  }
  return tiers;
}();

HWY_INLINE Vector all(int value) { return hn::Set(kTag, static_cast<std::int16_t>(value)); }
HWY_INLINE Vector ones_where(Mask mask) { return hn::VecFromMask(kTag, mask); }  // That is, -1.
HWY_INLINE Vector row_of(Vector cell) { return hn::ShiftRight<8>(cell); }
HWY_INLINE Vector column_of(Vector cell) { return cell & all(0xff); }

// Arithmetic on a row and a column at once.
constexpr hn::Repartition<std::int8_t, decltype(kTag)> kHalves;
constexpr hn::Repartition<std::uint8_t, decltype(kTag)> kUnsignedHalves;

HWY_INLINE auto halves(Vector x) { return hn::BitCast(kHalves, x); }
HWY_INLINE Vector plus(Vector a, Vector b) { return hn::BitCast(kTag, halves(a) + halves(b)); }
HWY_INLINE Vector minus(Vector a, Vector b) { return hn::BitCast(kTag, halves(a) - halves(b)); }
HWY_INLINE Vector lengths(Vector gap) { return hn::BitCast(kTag, hn::Abs(halves(gap))); }
HWY_INLINE Vector signs(Vector gap) {
  return hn::BitCast(kTag,
                     hn::Max(hn::Min(halves(gap), hn::Set(kHalves, 1)), hn::Set(kHalves, -1)));
}
HWY_INLINE Vector times(Vector step, Vector factor) {
  return (step & all(0xff00)) * factor | column_of(step * factor);
}

class Lanes {
 public:
  Lanes() {
    for (Words& santa : cells_) santa.set(all(kGone));
  }

  /// The game is to leave once it is down to `few` Santas.
  void seat(std::size_t lane, const Roster& roster, std::size_t few) {
    few_.set(lane, static_cast<int>(few));
    corner_.set(lane, roster.corner);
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
    std::size_t still_in = 0;
    for (std::size_t i = 0, count = roster.count; i < count; ++i) {
      const std::int16_t place = cells_[i].lanes[lane];
      const std::uint16_t id = roster.slots[i].id;
      roster.scores[id] += points_[i].get_unsigned(lane);
      roster.slots[still_in] = {place, wakes_[i].lanes[lane], id};
      still_in += place != kGone ? 1 : 0;
      cells_[i].set(lane, kGone);
    }
    roster.count = static_cast<std::uint16_t>(still_in);
  }

  /// `state` is as this left it after the lane's last turn. Returns how many turns the game has
  /// played.
  int describe(std::size_t lane, const Roster& roster, State& state) const {
    const int turn = turn_.lanes[lane];
    if (turn == roster.turn + 1) {  // It has just been seated.
      state.santas.resize(roster.santas);
      for (std::size_t id = 0; id < roster.santas; ++id) {
        state.santas[id] = {.cell = {}, .score = roster.scores[id], .out = true};
      }
    }
    state.rudolph = unpacked(rudolph_.lanes[lane]);
    for (std::size_t i = 0, count = roster.count; i < count; ++i) {
      const std::int16_t place = cells_[i].lanes[lane];
      const std::size_t id = roster.slots[i].id;
      state.santas[id] = {unpacked(place), roster.scores[id] + points_[i].get_unsigned(lane),
                          std::max(0, wakes_[i].lanes[lane] - turn - 1), place == kGone};
    }
    return turn;
  }

  /// No Santa sits beyond these slots. Returns the lanes whose games are over or are to leave.
  HWY_NOINLINE LaneSet play_turn(std::size_t slots) {
    slots_ = slots;
    turn_.set(turn_.get() + all(1));
    move_rudolph();
    for (std::size_t i = 0; i < slots; ++i) move_santa(i);
    Vector still_in = all(0);
    for_each_slot([&](std::size_t i) HWY_ATTR {
      const Vector is_in = ones_where(cells_[i].get() != all(kGone));
      points_[i].set(points_[i].get() - is_in);
      still_in -= is_in;
    });
    const Mask done = hn::Or(turn_.get() == last_turn_.get(), still_in < few_.get() + all(1));
    return lanes_in(kTag, done);
  }

 private:
  // Both go four slots at a time, with no loop for a remainder.

  template <class Visit>
  HWY_INLINE void for_each_slot(const Visit& visit) const {
    for (std::size_t first = 0, end = slots_; first < end; first += 4) {
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < 4; ++i) visit(first + i);
    }
  }

  /// Calls `visit(first slot)`. The scans are hot enough to be unrolled whole.
  template <class Visit>
  HWY_INLINE void for_each_four(const Visit& visit) const {
    const std::size_t end = slots_;
    HWY_UNROLL(8)
    for (std::size_t first = 0; first < kSlots; first += 4) {
      visit(first);
      if (first + 4 >= end) return;
    }
  }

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
  /// this is faster than comparing.
  [[nodiscard]] HWY_INLINE Mask is_taken(Vector place) const {
    Vector least = all(1);
    for_each_four([&](std::size_t slot) HWY_ATTR { least = least_xor(least, place, slot); });
    return least == all(0);
  }

  /// The nearest Santa's cell, or of several the largest.
  HWY_INLINE Vector pick_target() {
    const Vector rudolph = rudolph_.get();
    Vector nearest = all(INT16_MAX);
    for_each_slot([&](std::size_t i) HWY_ATTR {
      const Vector sides = lengths(minus(cells_[i].get(), rudolph));
      const Vector distance = row_of(sides) * row_of(sides) + column_of(sides) * column_of(sides);
      distances_[i].set(distance);
      nearest = hn::Min(nearest, distance);
    });
    Vector target = all(0);
    for_each_slot([&](std::size_t i) HWY_ATTR {
      target = hn::Max(target, hn::IfThenElseZero(distances_[i].get() == nearest, cells_[i].get()));
    });
    return target;
  }

  HWY_INLINE void move_rudolph() {
    const Vector from = rudolph_.get();
    const Vector target = pick_target();
    const Vector step = hn::IfThenElseZero(target != all(kGone), signs(minus(target, from)));
    const Vector to = plus(from, step);
    rudolph_.set(to);

    const Vector landing = plus(to, times(step, rudolph_power_.get()));
    push(hn::And(target == to, is_taken(landing)), landing, step, is_taken(plus(landing, step)));
    const Vector flight = or_gone(landing) - to;
    const Vector power = rudolph_power_.get();
    const Vector wakes = turn_.get() + all(2);
    for_each_slot([&](std::size_t i) HWY_ATTR {
      const Vector hit = ones_where(cells_[i].get() == to);
      cells_[i].set(cells_[i].get() + (hit & flight));
      score_and_stun(i, hit, power, wakes);
    });
  }

  HWY_INLINE void move_santa(std::size_t i) {
    const Vector from = cells_[i].get();
    const Vector gap = minus(rudolph_.get(), from);
    const Mask rests = hn::Or(wakes_[i].get() > turn_.get(), from == all(kGone));
    const Vector both_steps = hn::IfThenZeroElse(rests, signs(gap));
    // The longer side first. On a diagonal the vertical step wins unless it is down against right.
    const Vector sides = lengths(gap);
    const Vector loses_tie = ones_where((gap & all(0x8080)) == all(0));
    const Mask horizontal_first = hn::ShiftLeft<8>(sides) > (sides & all(0xff00)) + loses_tie;
    const Vector axis = ones_where(horizontal_first) ^ all(0xff00);
    const Vector step = both_steps & axis;

    // One scan serves all. A Santa who steps on Rudolph is in line with him, so his first cell is
    // where he lands, and his second is the one behind it. For others in line it is their own.
    const Mask hits = step == gap;
    const Vector start = minus(from, gap * santa_power_.get() & (axis & ones_where(hits)));
    const Vector first = plus(start, step);
    const Vector second = plus(start, both_steps ^ step);
    score_and_stun(i, ones_where(hits), santa_power_.get(), turn_.get() + all(2));

    cells_[i].set(all(kGone));   // With D = 1 he lands on the cell that he left.
    Vector from_first = all(1);  // As is_taken, for both cells at once.
    Vector from_second = all(1);
    for_each_four([&](std::size_t slot) HWY_ATTR {
      from_first = least_xor(from_first, first, slot);
      from_second = least_xor(from_second, second, slot);
    });
    const Mask first_taken = from_first == all(0);
    const Mask second_taken = from_second == all(0);
    push(hn::And(hits, first_taken), first, minus(all(0), step), second_taken);
    const Vector otherwise = hn::IfThenElse(second_taken, from, second);
    cells_[i].set(hn::IfThenElse(hn::AndNot(hits, first_taken), otherwise, or_gone(first)));
  }

  HWY_INLINE void score_and_stun(std::size_t i, Vector hit, Vector power, Vector wakes) {
    points_[i].set(points_[i].get() + (hit & power));
    wakes_[i].set(hn::Max(wakes_[i].get(), hit & wakes));
  }

  /// Moves the chain that starts on `place` by one cell in the given lanes, its far end first.
  /// `goes_on` is where the cell after `place` is taken.
  HWY_INLINE void push(Mask lanes, Vector place, Vector way, Mask goes_on) {
    if (HWY_LIKELY(hn::AllFalse(kTag, lanes))) return;
    Vector last = place;
    for (goes_on = hn::And(goes_on, lanes); !hn::AllFalse(kTag, goes_on);
         goes_on = hn::And(goes_on, is_taken(plus(last, way)))) {
      last = plus(last, hn::IfThenElseZero(goes_on, way));
    }
    for (; !hn::AllFalse(kTag, lanes); last = minus(last, way)) {
      const Vector change = hn::IfThenElseZero(lanes, or_gone(plus(last, way)) - last);
      for_each_slot([&](std::size_t i) HWY_ATTR {
        cells_[i].set(cells_[i].get() + hn::IfThenElseZero(cells_[i].get() == last, change));
      });
      lanes = hn::AndNot(last == place, lanes);
    }
  }

  /// Read with no sign, a row or a column before the first is beyond the last too.
  [[nodiscard]] HWY_INLINE Vector or_gone(Vector place) const {
    const auto beyond = hn::SaturatedSub(hn::BitCast(kUnsignedHalves, place),
                                         hn::BitCast(kUnsignedHalves, corner_.get()));
    return hn::IfThenElse(hn::BitCast(kTag, beyond) == all(0), place, all(kGone));
  }

  std::size_t slots_ = 0;
  Words few_, corner_, last_turn_, rudolph_power_, santa_power_, rudolph_, turn_;
  // A lane with no game, and a slot with no Santa, hold kGone.
  std::array<Words, kSlots> cells_{};
  std::array<Words, kSlots> wakes_{};
  std::array<Words, kSlots> distances_{};  // From Rudolph, while he picks his target.
  std::array<Words, kSlots> points_{};     // Unsigned.
};

/// A vacant lane takes a game of the highest tier that waits, and a turn is played with the slots
/// of the highest tier that is seated. So while a tier's last games go on, smaller ones ride along.
class TieredBatch {
 public:
  explicit TieredBatch(std::span<const Board* const> boards) {
    rosters_.reserve(boards.size());
    for (std::uint32_t game = 0; game < boards.size(); ++game) {
      rosters_.emplace_back(*boards[game]);
      enqueue(game);
    }
  }

  template <class Watch>
  std::vector<std::vector<int>> play(const Watch& watcher) && {
    Seating<kLanes> seating;
    std::array<State, kLanes> states;
    while (seating.fill([&](std::size_t lane) HWY_ATTR { return seat(lane); })) {
      while (seated_[top_tier_] == 0) ++top_tier_;
      const LaneSet done = lanes_.play_turn(kTiers[top_tier_]);
      if constexpr (!std::is_same_v<Watch, Unwatched>) {
        seating.visit(kEveryLane, [&](std::size_t lane, std::uint32_t game) {
          watcher(game, lanes_.describe(lane, rosters_[game], states[lane]), states[lane]);
        });
      }
      seating.release(done,
                      [&](std::size_t lane, std::uint32_t game) HWY_ATTR { leave(lane, game); });
    }
    std::vector<std::vector<int>> answers;
    answers.reserve(rosters_.size());
    for (const Roster& roster : rosters_) {
      answers.emplace_back(roster.scores.begin(), roster.scores.begin() + roster.santas);
    }
    return answers;
  }

 private:
  void enqueue(std::uint32_t game) {
    const Roster& roster = rosters_[game];
    if (roster.count == 0 || roster.turn == roster.last_turn) return;
    waiting_[kTierOf[roster.count]].push_back(game);
  }

  std::optional<std::uint32_t> seat(std::size_t lane) {
    for (std::size_t tier = top_tier_; tier < waiting_.size(); ++tier) {
      if (waiting_[tier].empty()) continue;
      const std::uint32_t game = waiting_[tier].back();
      waiting_[tier].pop_back();
      if (!waiting_[tier].empty()) prefetch(&rosters_[waiting_[tier].back()], sizeof(Roster));
      lanes_.seat(lane, rosters_[game], kTiers[tier + 1]);
      ++seated_[tier];
      return game;
    }
    return std::nullopt;
  }

  void leave(std::size_t lane, std::uint32_t game) {
    --seated_[kTierOf[rosters_[game].count]];
    lanes_.unseat(lane, rosters_[game]);
    enqueue(game);
  }

  Lanes lanes_;
  std::vector<Roster> rosters_;
  std::array<std::vector<std::uint32_t>, kTiers.size() - 1> waiting_;
  std::array<int, kTiers.size() - 1> seated_{};
  std::size_t top_tier_ = 0;
};

std::vector<std::vector<int>> solve(std::span<const Board* const> boards) {
  return TieredBatch(boards).play(Unwatched());
}

void watch(std::span<const Board* const> boards, const Watcher<State>& watcher) {
  TieredBatch(boards).play(watcher);
}

}  // namespace
}  // namespace lockstep::rudolph::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace lockstep::rudolph::optimized {

std::vector<RudolphShortcut> lane_shortcuts() {
  std::vector<RudolphShortcut> shortcuts = LOCKSTEP_SHORTCUTS(RudolphShortcut, solve, watch);
  // Each game is seated several times, so it pays more to stay in the cache than to fill the lanes.
  for (RudolphShortcut& shortcut : shortcuts) shortcut.best_batch = 512;
  return shortcuts;
}

}  // namespace lockstep::rudolph::optimized
#endif
