// The pieces of many games as vectors of bytes, with one game in each lane.

#if defined(LOCKSTEP_NEW_GAME_PIECES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LOCKSTEP_NEW_GAME_PIECES_INL_H
#undef LOCKSTEP_NEW_GAME_PIECES_INL_H
#else
#define LOCKSTEP_NEW_GAME_PIECES_INL_H
#endif

#include <array>
#include <cstddef>
#include <cstdint>

#include <lockstep/games/new_game.h>

#include "optimized/new_game/exits.h"
#include "optimized/targets.h"
#include "optimized/vectors-inl.h"

#if LOCKSTEP_HAS_VECTORS(HWY_TARGET)
HWY_BEFORE_NAMESPACE();
namespace lockstep::new_game::optimized::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using lockstep::HWY_NAMESPACE::lanes_in;

using Bytes = lockstep::HWY_NAMESPACE::PerLane<std::int8_t>;
using Vector = Bytes::Vector;
using Mask = Bytes::Mask;
constexpr auto kTag = Bytes::kTag;
constexpr hn::RebindToUnsigned<decltype(kTag)> kUnsigned;
constexpr std::size_t kLanes = Bytes::kLanes;

HWY_INLINE Vector all(int value) { return hn::Set(kTag, static_cast<std::int8_t>(value)); }
/// Every bit is set in the lanes of the mask, so there the value is -1.
HWY_INLINE Vector ones_where(Mask mask) { return hn::VecFromMask(kTag, mask); }

/// How far `a` is above `b`, or 0 if it is not, with both read as unsigned.
HWY_INLINE Vector excess(Vector a, Vector b) {
  return hn::BitCast(kTag, hn::SaturatedSub(hn::BitCast(kUnsigned, a), hn::BitCast(kUnsigned, b)));
}

/// Each lane's high four bits, as its low four. The bits above those are arbitrary.
HWY_INLINE Vector high_bits_of(Vector x) {
  constexpr hn::Repartition<std::uint16_t, decltype(kTag)> kPairs;
  return hn::BitCast(kTag, hn::ShiftRight<4>(hn::BitCast(kPairs, x)));
}

/// `table[index]` in each lane.
HWY_INLINE Vector look_up(const Shuffle& table, Vector index) {
  return hn::TableLookupBytes(hn::LoadDup128(kTag, table.data()), index);
}

/// A piece that a game does not have stands beyond the board, on a cell of its own, with heading 0.
struct Pieces {
  Bytes cell;
  Bytes level;  // From 1, unlike a Piece's.
  Bytes heading;
};

}  // namespace
}  // namespace lockstep::new_game::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
