// One turn of Rudolph's Rebellion in every lane. Each game sits in one lane, and the i-th Santa of
// every game moves at once. There is no grid: a cell is free if it equals no Santa's.

#if defined(LOCKSTEP_RUDOLPH_KERNEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LOCKSTEP_RUDOLPH_KERNEL_INL_H
#undef LOCKSTEP_RUDOLPH_KERNEL_INL_H
#else
#define LOCKSTEP_RUDOLPH_KERNEL_INL_H
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "optimized/lane_table.h"
#include "optimized/rudolph/cells-inl.h"
#include "optimized/rudolph/roster.h"

#if LOCKSTEP_HAS_VECTORS(HWY_TARGET)
HWY_BEFORE_NAMESPACE();
namespace lockstep::rudolph::optimized::HWY_NAMESPACE {
namespace {

/// The most Santas, rounded up because the loops take four slots at a time.
constexpr std::size_t kSlots = (kMaxSantas + 3) / 4 * 4;

/// A Santa who is in a collision in turn k moves again in turn k + 2.
constexpr int kStunTurns = 2;

class Lanes {
 public:
  Lanes() {
    for (Words& santa : cells_) santa.set(all(kGone));
  }

  /// The game is to leave once it is down to `few` Santas.
  void load(std::size_t lane, const Roster& roster, std::size_t few) {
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
  void unload(std::size_t lane, Roster& roster) {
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

  /// Updates `state`, which must be what this call made of it after the lane's last turn. Returns
  /// how many turns the game has played.
  int describe(std::size_t lane, const Roster& roster, State& state) const {
    const int turn = turn_.lanes[lane];
    if (turn == roster.turn + 1) {  // It has just been loaded.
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

  /// Every Santa must sit in one of the first `slots`. Returns the lanes whose games are over or
  /// are to leave.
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
  // These two loops take four slots at a time. The slots past the last Santa are empty, so neither
  // needs code for a remainder.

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

  /// The minimum of `least` and the XORs of `place` with the cells in the four slots from `first`.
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

  /// The nearest Santa's cell. Of several that are equally near, the largest packed cell wins.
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
    const Vector wakes = turn_.get() + all(kStunTurns);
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
    // He first tries to step along the longer side of the gap. If the sides are equal, the vertical
    // step comes first, unless the choice is between down and right.
    const Vector sides = lengths(gap);
    const Vector loses_tie = ones_where((gap & all(kSignBits)) == all(0));
    const Mask horizontal_first = hn::ShiftLeft<8>(sides) > (sides & all(kRowBits)) + loses_tie;
    const Vector axis = ones_where(horizontal_first) ^ all(kRowBits);
    const Vector step = both_steps & axis;

    // One scan of the slots tests two cells. For most Santas those are his first and second choice
    // of step. For one who runs into Rudolph, they are the cell where he lands and the next one in
    // the way of a chain. Any other Santa in line with Rudolph has his own cell as his second.
    const Mask hits = step == gap;
    const Vector start = minus(from, gap * santa_power_.get() & (axis & ones_where(hits)));
    const Vector first = plus(start, step);
    const Vector second = plus(start, both_steps ^ step);
    score_and_stun(i, ones_where(hits), santa_power_.get(), turn_.get() + all(kStunTurns));

    cells_[i].set(all(kGone));  // With D = 1 he lands on the cell that he left.
    // This is `is_taken` for both cells at once.
    Vector from_first = all(1);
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

  /// `place` where it is on the board, and kGone elsewhere. Read as unsigned, a row or a column
  /// before the first is beyond the last, so one comparison tests both edges.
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
  std::array<Words, kSlots> points_{};     // Made since the game was loaded, and read as unsigned.
};

}  // namespace
}  // namespace lockstep::rudolph::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
