// Vectors of packed cells, steps and gaps, and arithmetic that treats the row and the column of
// each as two separate bytes. roster.h describes the packing.

#if defined(LOCKSTEP_RUDOLPH_CELLS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LOCKSTEP_RUDOLPH_CELLS_INL_H
#undef LOCKSTEP_RUDOLPH_CELLS_INL_H
#else
#define LOCKSTEP_RUDOLPH_CELLS_INL_H
#endif

#include <cstddef>
#include <cstdint>

#include "optimized/rudolph/roster.h"
#include "optimized/targets.h"
#include "optimized/vectors-inl.h"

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

// The bits of a packed cell or gap.
constexpr int kRowBits = 0xff00;
constexpr int kColumnBits = 0x00ff;
constexpr int kSignBits = 0x8080;

HWY_INLINE Vector all(int value) { return hn::Set(kTag, static_cast<std::int16_t>(value)); }
/// Every bit is set in the lanes of the mask, so there the value is -1.
HWY_INLINE Vector ones_where(Mask mask) { return hn::VecFromMask(kTag, mask); }
HWY_INLINE Vector row_of(Vector cell) { return hn::ShiftRight<8>(cell); }
HWY_INLINE Vector column_of(Vector cell) { return cell & all(kColumnBits); }

// These view a vector as bytes, so that one instruction works on the rows and the columns.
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
  return (step & all(kRowBits)) * factor | column_of(step * factor);
}
/// For words below 256.
HWY_INLINE Vector count_of_bits(Vector x) {
  return hn::BitCast(kTag, hn::PopulationCount(hn::BitCast(kUnsignedHalves, x)));
}

/// Whether `cell` is on the board whose last cell is `corner`. Read as unsigned, a row or a column
/// before the first is beyond the last, so one comparison tests both edges.
HWY_INLINE Mask is_within(Vector cell, Vector corner) {
  const auto beyond =
      hn::SaturatedSub(hn::BitCast(kUnsignedHalves, cell), hn::BitCast(kUnsignedHalves, corner));
  return hn::BitCast(kTag, beyond) == all(0);
}
HWY_INLINE Vector or_gone(Vector cell, Vector corner) {
  return hn::IfThenElse(is_within(cell, corner), cell, all(kGone));
}

template <std::size_t kSlots, class Visit>
HWY_INLINE void for_each_slot(const Visit& visit) {
  HWY_UNROLL(6)
  for (std::size_t i = 0; i < kSlots; ++i) visit(i);
}

}  // namespace
}  // namespace lockstep::rudolph::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
