// Two ways to prove that a game never ends, so that it can leave its lane long before the turn
// limit. Each is told when a round begins, takes a `look` at some of its turns, and then says for
// which lanes it has a proof.

#if defined(LOCKSTEP_NEW_GAME_CYCLES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LOCKSTEP_NEW_GAME_CYCLES_INL_H
#undef LOCKSTEP_NEW_GAME_CYCLES_INL_H
#else
#define LOCKSTEP_NEW_GAME_CYCLES_INL_H
#endif

#include <array>
#include <cstddef>
#include <span>

#include "optimized/new_game/exits.h"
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
      for (Bytes Pieces::* part : {&Pieces::cell, &Pieces::level, &Pieces::heading}) {
        Bytes& marked = marked_[i].*part;
        marked.set(hn::IfThenElse(due, (pieces[i].*part).get(), marked.get()));
      }
    }
  }

  /// The result is 0 in the lanes where piece i is as it was at the mark.
  [[nodiscard]] HWY_INLINE Vector change(std::size_t i, const Pieces& piece) const {
    const Pieces& marked = marked_[i];
    return (piece.cell.get() ^ marked.cell.get()) | (piece.level.get() ^ marked.level.get()) |
           (piece.heading.get() ^ marked.heading.get());
  }

 private:
  std::array<Pieces, kMaxPieces> marked_{};
};

/// Brent's cycle detection: a mark is set after 0, 1, 2, 4, 8... rounds, and a game that comes back
/// to one without having ended never will. Two marks take turns, so that a game which repeats from
/// early on, but slowly, need not wait for a later one.
class WholeCycle {
 public:
  HWY_NOINLINE void begin_round(std::span<const Pieces> pieces, Vector rounds) {
    const Mask is_due = is_power_of_two_or_zero(rounds);
    even_.move(hn::And(is_due, (rounds & all(0b1010'1010)) == all(0)), pieces);
    odd_.move(hn::And(is_due, (rounds & all(0b0101'0101)) == all(0)), pieces);
    was_back_.set(all(0));
  }

  HWY_INLINE void look(std::span<const Pieces> pieces) {
    Vector since_even = all(0);
    Vector since_odd = all(0);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      since_even |= even_.change(i, pieces[i]);
      since_odd |= odd_.change(i, pieces[i]);
    }
    const Mask is_back = hn::Or(since_even == all(0), since_odd == all(0));
    was_back_.set(was_back_.get() | ones_where(is_back));
  }

  [[nodiscard]] HWY_INLINE Mask proved() const { return hn::MaskFromVec(was_back_.get()); }

 private:
  Mark even_;  // It is set at the even powers of two.
  Mark odd_;
  Bytes was_back_{};
};

/// Bounds on some cells of each game, and on their columns.
class Box {
 public:
  HWY_INLINE void reset(Mask due, Vector cell) {
    cells_.reset(due, cell);
    columns_.reset(due, column_of(cell));
  }

  HWY_INLINE void add(Vector cell) {
    cells_.add(cell);
    columns_.add(column_of(cell));
  }

  /// The result is 0 in the lanes where the two may have a cell in common.
  [[nodiscard]] HWY_INLINE Vector gap_to(const Box& other) const {
    return cells_.gap_to(other.cells_) | columns_.gap_to(other.columns_);
  }

 private:
  struct Range {
    Bytes first;
    Bytes last;

    HWY_INLINE void reset(Mask due, Vector x) {
      first.set(hn::IfThenElse(due, x, first.get()));
      last.set(hn::IfThenElse(due, x, last.get()));
    }
    HWY_INLINE void add(Vector x) {
      first.set(first.get() - excess(first.get(), x));
      last.set(last.get() + excess(x, last.get()));
    }
    [[nodiscard]] HWY_INLINE Vector gap_to(const Range& other) const {
      return excess(first.get(), other.last.get()) | excess(other.first.get(), last.get());
    }
  };

  HWY_INLINE static Vector column_of(Vector cell) { return cell & all(kChartRow - 1); }

  Range cells_;
  Range columns_;
};

/// Where stacks never split, each goes its own way until two meet, and if no two will, the game
/// never ends. A stack that is back at the mark has met no other since, and will go round the same
/// cells until it does. So two stacks never meet if both are back at one time, or if each has been
/// back and their rounds lie apart. At worst that takes as long as the periods of two stacks need
/// to line up, not those of ten.
///
/// The proof is sound wherever the mark is, which moves only to give it a chance.
class PairCycles {
 public:
  HWY_NOINLINE void begin_round(std::span<const Pieces> pieces, Vector rounds) {
    count_ = pieces.size();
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
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      visited_[i].reset(due, pieces[i].cell.get());
      never_back_[i].set(never_back_[i].get() | ones_where(due));
    }
    const std::size_t pairs = pairs_among(pieces.size());
    for (Bytes& pair : std::span(may_meet_).first(pairs)) pair.set(pair.get() | ones_where(due));
  }

  /// Piece i is on this cell after its move.
  HWY_INLINE void note_move(std::size_t i, Vector cell) { visited_[i].add(cell); }

  /// Finds the stacks that are back at the mark.
  HWY_NOINLINE void look(std::span<const Pieces> pieces) {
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
    Bytes* pair = may_meet_.data();
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      never_back_[i].set(never_back_[i].get() & stack_away[i].get());
      for (std::size_t j = 0; j < i; ++j, ++pair)
        pair->set(pair->get() & (stack_away[i].get() | stack_away[j].get()));
    }
  }

  [[nodiscard]] HWY_NOINLINE Mask proved() const {
    Vector any_may_meet = all(0);
    const Bytes* pair = may_meet_.data();
    for (std::size_t i = 0; i < count_; ++i) {
      any_may_meet |= never_back_[i].get();
      for (std::size_t j = 0; j < i; ++j, ++pair)
        any_may_meet |= hn::IfThenElseZero(visited_[i].gap_to(visited_[j]) == all(0), pair->get());
    }
    return any_may_meet == all(0);
  }

 private:
  Mark mark_;
  std::size_t count_ = 0;
  Bytes levels_{};
  Bytes quiet_rounds_{};
  // Since the mark. Each cell of a stack's way is in the box of the piece that took it there.
  std::array<Box, kMaxPieces> visited_{};
  std::array<Bytes, kMaxPieces> never_back_{};
  std::array<Bytes, pairs_among(kMaxPieces)> may_meet_{};  // Pairs (1, 0), (2, 0), (2, 1)...
};

}  // namespace
}  // namespace lockstep::new_game::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
