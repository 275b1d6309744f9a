// Two ways to prove that a game never ends, so that it can leave its lane long before the turn
// limit. Each is told when a round begins, and `look` returns the lanes for which it has a proof.

#if defined(LOCKSTEP_NEW_GAME_CYCLES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LOCKSTEP_NEW_GAME_CYCLES_INL_H
#undef LOCKSTEP_NEW_GAME_CYCLES_INL_H
#else
#define LOCKSTEP_NEW_GAME_CYCLES_INL_H
#endif

#include <array>
#include <cstddef>
#include <span>

#include "optimized/new_game/pieces-inl.h"

#if LOCKSTEP_HAS_VECTORS(HWY_TARGET)
HWY_BEFORE_NAMESPACE();
namespace lockstep::new_game::optimized::HWY_NAMESPACE {
namespace {

constexpr std::size_t pairs_among(std::size_t count) { return count * (count - 1) / 2; }

HWY_INLINE Mask is_power_of_two_or_zero(Vector x) { return (x & (x - all(1))) == all(0); }

/// An earlier state of each game, for later ones to be compared with.
class Mark {
 public:
  HWY_INLINE void move(Mask due, std::span<const Pieces> pieces) {
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      for (Bytes Position::* part : {&Position::cell, &Position::level, &Position::step}) {
        Bytes& marked = positions_[i].*part;
        marked.set(hn::IfThenElse(due, (pieces[i].*part).get(), marked.get()));
      }
    }
  }

  /// The result is 0 in the lanes where piece i is as it was at the mark.
  [[nodiscard]] HWY_INLINE Vector change(std::size_t i, const Pieces& piece) const {
    const Position& marked = positions_[i];
    return (piece.cell.get() ^ marked.cell.get()) | (piece.level.get() ^ marked.level.get()) |
           (piece.step.get() ^ marked.step.get());
  }

 private:
  std::array<Position, kMaxPieces> positions_{};
};

/// Brent's cycle detection: the mark moves after 0, 1, 2, 4, 8... rounds, and a game that comes
/// back to it without having ended never will.
class WholeCycle {
 public:
  HWY_NOINLINE void begin_round(std::span<const Pieces> pieces, Vector rounds) {
    mark_.move(is_power_of_two_or_zero(rounds), pieces);
  }

  [[nodiscard]] HWY_INLINE Mask look(std::span<const Pieces> pieces) const {
    Vector change = all(0);
    for (std::size_t i = 0; i < pieces.size(); ++i) change |= mark_.change(i, pieces[i]);
    return change == all(0);
  }

 private:
  Mark mark_;
};

/// Where stacks never split, each goes its own way until two meet. Two stacks that are both back
/// at the mark at one time will never meet, and if no two will, the game never ends. That takes as
/// long as the periods of two stacks need to line up, not those of ten.
///
/// Two that meet after the mark cannot both be back at it, before or afterwards. So the proof is
/// sound wherever the mark is, and it moves only to give the proof a chance.
class PairCycles {
 public:
  HWY_NOINLINE void begin_round(std::span<const Pieces> pieces, Vector rounds) {
    Vector levels = all(0);  // It grows exactly when stacks meet.
    for (const Pieces& piece : pieces) levels += piece.level.get();
    const Mask goes_on = hn::And(levels == levels_.get(), rounds != all(0));
    const Vector quiet = hn::IfThenElseZero(goes_on, quiet_rounds_.get() + all(1));
    levels_.set(levels);
    quiet_rounds_.set(quiet);
    // A stack may take a while to reach its cycle, so the mark moves on again after a short, a
    // middling and a long time in which no stacks have met. Other numbers would change only the
    // speed.
    const Mask due = hn::Or(hn::Or(quiet == all(0), quiet == all(2)),
                            hn::Or(quiet == all(16), quiet == all(80)));
    mark_.move(due, pieces);
    const std::size_t pairs = pairs_among(pieces.size());
    for (Bytes& pair : std::span(may_meet_).first(pairs)) pair.set(pair.get() | ones_where(due));
  }

  HWY_NOINLINE Mask look(std::span<const Pieces> pieces) {
    // Whether any piece of the stack that holds piece i is away from the mark.
    std::array<Bytes, kMaxPieces> stack_away;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      Vector away = ones_where(mark_.change(i, pieces[i]) != all(0));
      const Vector own = away;
      for (std::size_t j = 0; j < i; ++j) {
        const Vector together = ones_where(pieces[i].cell.get() == pieces[j].cell.get());
        away |= together & stack_away[j].get();
        stack_away[j].set(stack_away[j].get() | (together & own));
      }
      stack_away[i].set(away);
    }
    Vector any_may_meet = all(0);
    Bytes* pair = may_meet_.data();
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j, ++pair) {
        pair->set(pair->get() & (stack_away[i].get() | stack_away[j].get()));
        any_may_meet |= pair->get();
      }
    }
    return any_may_meet == all(0);
  }

 private:
  Mark mark_;
  Bytes levels_;
  Bytes quiet_rounds_;
  std::array<Bytes, pairs_among(kMaxPieces)> may_meet_{};  // Pairs (1, 0), (2, 0), (2, 1)...
};

}  // namespace
}  // namespace lockstep::new_game::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
