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
constexpr std::size_t kLanes = Bytes::kLanes;

HWY_INLINE Vector all(int value) { return hn::Set(kTag, static_cast<std::int8_t>(value)); }
/// Every bit is set in the lanes of the mask, so there the value is -1.
HWY_INLINE Vector ones_where(Mask mask) { return hn::VecFromMask(kTag, mask); }

/// What changes about a piece.
struct Position {
  Bytes cell;
  Bytes level;
  Bytes step;
};

/// A piece that a game does not have stands beyond the board, on a cell of its own, with step 0.
struct Pieces : Position {
  Bytes heading;  // This and `axis` are the members of a Way, in exits.h.
  Bytes axis;
};

/// Calls `visit(piece)` for the first `count`, and for one more if that saves a branch.
template <class Visit>
HWY_INLINE void for_each(std::array<Pieces, kMaxPieces>& pieces, std::size_t count,
                         const Visit& visit) {
  HWY_UNROLL(10)
  for (std::size_t i = 0; i < kMaxPieces; ++i) {
    if (i >= kMinPieces && i % 2 == 0 && i >= count) return;
    visit(pieces[i]);
  }
}

}  // namespace
}  // namespace lockstep::new_game::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
