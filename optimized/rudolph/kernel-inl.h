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
#include <span>

#include "optimized/lane_table.h"
#include "optimized/rudolph/cells-inl.h"
#include "optimized/rudolph/chain-inl.h"
#include "optimized/rudolph/roster.h"

#if LOCKSTEP_HAS_VECTORS(HWY_TARGET)
HWY_BEFORE_NAMESPACE();
namespace lockstep::rudolph::optimized::HWY_NAMESPACE {
namespace {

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

  /// Every Santa must sit in one of the first kSlots. Returns the lanes whose games are over or
  /// are to leave.
  template <std::size_t kSlots>
  HWY_NOINLINE LaneSet play_turn() {
    turn_.set(turn_.get() + all(1));
    wakes_if_hit_.set(turn_.get() + all(kStunTurns));
    move_rudolph<kSlots>();
    move_santas<kSlots>();
    Vector still_in = all(0);
    for_each_slot<kSlots>([&](std::size_t i) HWY_ATTR {
      const Vector is_in = ones_where(cells_[i].get() < all(kGone));
      points_[i].set(points_[i].get() - is_in);
      still_in -= is_in;
    });
    const Mask done = hn::Or(turn_.get() == last_turn_.get(), still_in < few_.get() + all(1));
    return lanes_in(kTag, done);
  }

 private:
  /// The nearest Santa's cell. Of several that are equally near, the largest packed cell wins.
  template <std::size_t kSlots>
  [[nodiscard]] HWY_INLINE Vector pick_target() const {
    const Vector rudolph = rudolph_.get();
    std::array<Words, kSlots> distances;
    Vector nearest = all(INT16_MAX);
    for_each_slot<kSlots>([&](std::size_t i) HWY_ATTR {
      const Vector sides = lengths(minus(cells_[i].get(), rudolph));
      distances[i].set(row_of(sides) * row_of(sides) + column_of(sides) * column_of(sides));
      nearest = hn::Min(nearest, distances[i].get());
    });
    Vector target = all(0);
    for_each_slot<kSlots>([&](std::size_t i) HWY_ATTR {
      target = hn::Max(target, hn::IfThenElseZero(distances[i].get() == nearest, cells_[i].get()));
    });
    return target;
  }

  template <std::size_t kSlots>
  HWY_INLINE void move_rudolph() {
    const Vector from = rudolph_.get();
    const Vector target = pick_target<kSlots>();
    const Vector step = hn::IfThenElseZero(target < all(kGone), signs(minus(target, from)));
    const Vector to = plus(from, step);
    rudolph_.set(to);

    const Vector power = rudolph_power_.get();
    const Vector landing = plus(to, times(step, power));
    push<kSlots>(target == to, landing, step);
    const Vector flight = or_gone(landing, corner_.get()) - to;
    for_each_slot<kSlots>([&](std::size_t i) HWY_ATTR {
      const Vector hit = ones_where(cells_[i].get() == to);
      cells_[i].set(cells_[i].get() + (hit & flight));
      score_and_stun(i, hit, power);
    });
  }

  /// The two cells that a Santa tries. For most, those are his first and second choice of step. For
  /// one who runs into Rudolph, they are the cell where he lands and the next one in the way of a
  /// chain. Any other Santa in line with Rudolph has his own cell as his second.
  struct Plan {
    Vector first;
    Vector second;
    Mask hits;
  };

  [[nodiscard]] HWY_INLINE Plan plan_of(std::size_t i) const {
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
    const Mask hits = step == gap;
    const Vector start = minus(from, gap * santa_power_.get() & (axis & ones_where(hits)));
    return {plus(start, step), plus(start, both_steps ^ step), hits};
  }

  /// Each Santa's plan is made a move early, so that the processor has it in hand when it has
  /// mispredicted a branch. Only a push can outdate it.
  template <std::size_t kSlots>
  HWY_INLINE void move_santas() {
    Plan plan = plan_of(0);
    HWY_UNROLL(1)
    for (std::size_t i = 0; i < kSlots; ++i) {
      const auto [first, second, hits] = plan;
      const std::size_t next = std::min(i + 1, kSlots - 1);
      plan = plan_of(next);

      const Vector from = cells_[i].get();
      score_and_stun(i, ones_where(hits), santa_power_.get());
      cells_[i].set(all(kGone));  // With D = 1 he lands on the cell that he left.
      const auto [first_taken, second_taken] = are_taken<kSlots>(first, second);
      if (const Mask pushes = hn::And(hits, first_taken);
          HWY_UNLIKELY(!hn::AllFalse(kTag, pushes))) {
        if (hn::AllFalse(kTag, hn::And(pushes, second_taken))) {
          push_one<kSlots>(pushes, first, second);
        } else {
          push<kSlots>(pushes, first, minus(second, first));
        }
        plan = plan_of(next);
      }
      const Vector otherwise = hn::IfThenElse(second_taken, from, second);
      cells_[i].set(
          hn::IfThenElse(hn::AndNot(hits, first_taken), otherwise, or_gone(first, corner_.get())));
    }
  }

  /// A cell is taken where its least XOR with a Santa's is 0. On AVX-512 that is faster than
  /// comparing.
  template <std::size_t kSlots>
  [[nodiscard]] HWY_INLINE std::array<Mask, 2> are_taken(Vector first, Vector second) const {
    return {hn::BitCast(kTag, least_xor<0, kSlots>(first)) == all(0),
            hn::BitCast(kTag, least_xor<0, kSlots>(second)) == all(0)};
  }

  /// Works as a tree, so that few steps wait for each other.
  template <std::size_t kFrom, std::size_t kCount>
  [[nodiscard]] HWY_INLINE auto least_xor(Vector cell) const {
    if constexpr (kCount == 1) {
      return hn::BitCast(hn::RebindToUnsigned<decltype(kTag)>(), cells_[kFrom].get() ^ cell);
    } else {
      constexpr std::size_t kHalf = kCount / 2;
      return hn::Min(least_xor<kFrom, kHalf>(cell), least_xor<kFrom + kHalf, kCount - kHalf>(cell));
    }
  }

  HWY_INLINE void score_and_stun(std::size_t i, Vector hit, Vector power) {
    points_[i].set(points_[i].get() + (hit & power));
    wakes_[i].set(hn::Max(wakes_[i].get(), hit & wakes_if_hit_.get()));
  }

  template <std::size_t kSlots>
  HWY_NOINLINE void push(Mask lanes, Vector start, Vector way) {
    push_chain(std::span(cells_).template first<kSlots>(), lanes, start, way, corner_.get());
  }

  /// Pushes a chain that has one Santa, as most have.
  template <std::size_t kSlots>
  HWY_INLINE void push_one(Mask lanes, Vector from, Vector to) {
    const Vector change = hn::IfThenElseZero(lanes, or_gone(to, corner_.get()) - from);
    for_each_slot<kSlots>([&](std::size_t i) HWY_ATTR {
      cells_[i].set(cells_[i].get() + hn::IfThenElseZero(cells_[i].get() == from, change));
    });
  }

  Words few_{}, corner_{}, last_turn_{}, rudolph_power_{}, santa_power_{};
  Words rudolph_{}, turn_{}, wakes_if_hit_{};
  // A lane with no game, and a slot with no Santa, hold kGone.
  std::array<Words, kMaxSantas> cells_{};
  std::array<Words, kMaxSantas> wakes_{};
  std::array<Words, kMaxSantas> points_{};  // Made since the game was loaded, and read as unsigned.
};

}  // namespace
}  // namespace lockstep::rudolph::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
