// What the lane kernels have in common. Highway includes a kernel once for each target, and this
// with it, so the include guard of every -inl.h file is one that toggles.
//
// A game's own -inl.h files are included by its lanes.cpp alone. They use an unnamed namespace,
// since GCC makes faster code of a function when it sees every caller.

#if defined(LOCKSTEP_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LOCKSTEP_VECTORS_INL_H
#undef LOCKSTEP_VECTORS_INL_H
#else
#define LOCKSTEP_VECTORS_INL_H
#endif

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <hwy/highway.h>

#include "optimized/lane_table.h"

HWY_BEFORE_NAMESPACE();
namespace lockstep::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// One number for each lane, to be used as a whole vector or a lane at a time.
template <class T>
struct PerLane {
  static constexpr hn::ScalableTag<T> kTag{};
  static constexpr std::size_t kLanes = hn::MaxLanes(kTag);
  using Vector = hn::Vec<hn::ScalableTag<T>>;
  using Mask = hn::Mask<hn::ScalableTag<T>>;

  alignas(sizeof(T) * kLanes) std::array<T, kLanes> lanes;  // Unset, unless made with braces.

  [[nodiscard]] HWY_INLINE Vector get() const { return hn::Load(kTag, lanes.data()); }
  HWY_INLINE void set(Vector value) { hn::Store(value, kTag, lanes.data()); }
  void set(std::size_t lane, int value) { lanes[lane] = static_cast<T>(value); }
  [[nodiscard]] auto get_unsigned(std::size_t lane) const {
    return static_cast<hwy::MakeUnsigned<T>>(lanes[lane]);
  }
};

template <class Tag>
HWY_INLINE LaneSet lanes_in(Tag tag, hn::Mask<Tag> mask) {
  static_assert(std::endian::native == std::endian::little);
  std::array<std::uint8_t, sizeof(LaneSet)> bytes{};
  hn::StoreMaskBits(tag, mask, bytes.data());
  return std::bit_cast<LaneSet>(bytes);
}

}  // namespace lockstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
