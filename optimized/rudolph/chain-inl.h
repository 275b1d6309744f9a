// A chain of Santas in every lane, who are pushed on by one cell. Chains are long in a crowd, and
// the longest of all lanes is what counts, so none is walked cell by cell. One pass finds each
// Santa's place on the chain's ray, and another moves those who stand before its first gap.

#if defined(LOCKSTEP_RUDOLPH_CHAIN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LOCKSTEP_RUDOLPH_CHAIN_INL_H
#undef LOCKSTEP_RUDOLPH_CHAIN_INL_H
#else
#define LOCKSTEP_RUDOLPH_CHAIN_INL_H
#endif

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "optimized/rudolph/cells-inl.h"

#if LOCKSTEP_HAS_VECTORS(HWY_TARGET)
HWY_BEFORE_NAMESPACE();
namespace lockstep::rudolph::optimized::HWY_NAMESPACE {
namespace {

/// Numbers the cells along a ray from kStart, and gives all other cells of a board far higher
/// numbers. A step that changes the column is an odd word, which has an inverse modulo 2^16, so
/// steps are counted by multiplying with that. A vertical ray is transposed first.
class Ray {
 public:
  /// Vectors compare only signed words, so counting starts at the least of those.
  static constexpr int kStart = INT16_MIN;

  HWY_INLINE Ray(Vector start, Vector way)
      : order_(hn::BitCast(kTag, hn::Iota(kHalves, 0) & hn::Set(kHalves, 15)) ^
               hn::IfThenElseZero(column_of(way) == all(0), all(0x0101))),
        inverse_(inverse_of(hn::TableLookupBytes(way, order_))),
        origin_(hn::TableLookupBytes(start, order_) * inverse_ - all(kStart)) {}

  [[nodiscard]] HWY_INLINE Vector place_of(Vector cell) const {
    return hn::TableLookupBytes(cell, order_) * inverse_ - origin_;
  }

 private:
  /// With c either 1 or -1, (256 r + c) (c - 256 r) is 1 modulo 2^16.
  HWY_INLINE static Vector inverse_of(Vector way) {
    return hn::ShiftRight<8>(hn::ShiftLeft<8>(way)) - (way & all(kRowBits));
  }

  Vector order_;  // Of the bytes of a vector.
  Vector inverse_;
  Vector origin_;
};

/// How many cells from the start of the ray are taken, in the given lanes.
template <std::size_t kSlots>
HWY_INLINE Vector chain_length(Mask lanes, const std::array<Words, kSlots>& places) {
  constexpr int kWindow = 8;  // The places that have a bit each.
  alignas(16) static constexpr std::array<std::int8_t, 16> kBits{1, 2, 4, 8, 16, 32, 64, -128};
  const Vector bits = hn::BitCast(kTag, hn::LoadDup128(kHalves, kBits.data()));
  const auto run_from = [&](Vector skipped) HWY_ATTR {
    Vector taken = all(0);
    for_each_slot<kSlots>([&](std::size_t i) HWY_ATTR {
      const Vector place = hn::Min(places[i].get() - skipped, all(Ray::kStart + kWindow));
      taken |= hn::TableLookupBytesOr0(bits, place);
    });
    return count_of_bits(hn::IfThenElseZero(lanes, hn::AndNot(taken + all(1), taken)));
  };
  Vector run = run_from(all(0));
  Vector length = run;
  while (HWY_UNLIKELY(!hn::AllFalse(kTag, run == all(kWindow)))) {
    run = run_from(length);
    length += run;
  }
  return length;
}

/// Moves the chain that starts on `start` by one step in the given lanes. `corner` is the board's
/// last cell.
template <std::size_t kSlots>
HWY_INLINE void push_chain(std::span<Words, kSlots> cells, Mask lanes, Vector start, Vector way,
                           Vector corner) {
  const Ray ray(start, way);
  std::array<Words, kSlots> places;
  for_each_slot<kSlots>([&](std::size_t i)
                            HWY_ATTR { places[i].set(ray.place_of(cells[i].get())); });
  const Vector length = chain_length(lanes, places);
  const Vector gap = length + all(Ray::kStart);
  for_each_slot<kSlots>([&](std::size_t i) HWY_ATTR {
    cells[i].set(plus(cells[i].get(), hn::IfThenElseZero(places[i].get() < gap, way)));
  });
  const Vector end = plus(start, times(way, length));
  if (HWY_LIKELY(hn::AllFalse(kTag, hn::AndNot(is_within(end, corner), length > all(0))))) return;
  for_each_slot<kSlots>([&](std::size_t i)
                            HWY_ATTR { cells[i].set(or_gone(cells[i].get(), corner)); });
}

}  // namespace
}  // namespace lockstep::rudolph::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
