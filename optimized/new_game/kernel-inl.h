// A round of New Game in every lane. Piece i of every game moves at once, with no branch on any
// game. There are no stacks here: a piece has a cell and a level, and a move updates every piece
// that it carries by comparing cells.

#if defined(LOCKSTEP_NEW_GAME_KERNEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LOCKSTEP_NEW_GAME_KERNEL_INL_H
#undef LOCKSTEP_NEW_GAME_KERNEL_INL_H
#else
#define LOCKSTEP_NEW_GAME_KERNEL_INL_H
#endif

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include "optimized/lane_table.h"
#include "optimized/new_game/cycles-inl.h"
#include "optimized/new_game/engine.h"
#include "optimized/new_game/exits.h"
#include "optimized/new_game/pieces-inl.h"

#if LOCKSTEP_HAS_VECTORS(HWY_TARGET)
HWY_BEFORE_NAMESPACE();
namespace lockstep::new_game::optimized::HWY_NAMESPACE {
namespace {

// Games come and go between rounds. With four turns a round, the number of the last round fits a
// byte.
constexpr int kTurnsPerRound = 4;
constexpr int kLastRound = kLastTurn / kTurnsPerRound;

/// No piece is ever on this cell.
constexpr int kNoCell = 0xff;

/// A stack that is higher than this ends the game.
constexpr int kHighestStack = 3;

template <Movers kMovers>
class Lanes {
 public:
  HWY_NOINLINE void load(std::size_t lane, const Board& board) {
    chart_exits(board, &exits_[lane][lane % 4]);
    std::size_t i = 0;
    for (const Piece& piece : board.pieces) {
      put(pieces_[i++], lane, index_of(piece.cell),
          kWays[static_cast<std::size_t>(piece.direction)]);
    }
    for (; i < kMaxPieces; ++i)
      put(pieces_[i], lane, kMaxSize * kMaxSize + static_cast<int>(i), {});
    rounds_.set(lane, 0);
  }

  /// Plays a round with the first `count` pieces. Returns the lanes that have their answer.
  /// `show(ending, turn)` is called after each move with the lanes in which it made a stack of 4,
  /// and `show_all(turn)` after each turn. Turns count from 1 within the round.
  template <class Show, class ShowAll>
  LaneSet play_round(std::size_t count, const Show& show, const ShowAll& show_all) {
    const std::span pieces(pieces_.data(), count);
    proof_.begin_round(pieces, rounds_.get());
    Vector ending_turn = all(0);
    Mask endless = hn::MaskFromVec(all(0));
    for (int turn = 1; turn <= kTurnsPerRound; ++turn) {
      Vector tallest = all(0);
      for (Pieces& piece : pieces) {
        tallest = hn::Max(tallest, move(piece, count));
        show(tallest > all(kHighestStack), turn);
      }
      show_all(turn);
      const Mask ends_now = hn::And(tallest > all(kHighestStack), ending_turn == all(0));
      ending_turn = hn::IfThenElse(ends_now, all(turn), ending_turn);
      // A lone piece's period is even, so odd turns would hardly ever match.
      if (turn % 2 == 0) endless = hn::Or(endless, proof_.look(pieces));
    }
    ending_turn_.set(ending_turn);
    rounds_.set(rounds_.get() + all(1));
    const Mask out_of_turns = rounds_.get() == all(kLastRound);
    return lanes_in(kTag, hn::Or(hn::Or(ending_turn > all(0), endless), out_of_turns));
  }

  [[nodiscard]] int answer(std::size_t lane) const {
    if (ending_turn_.get_unsigned(lane) == 0) return kNeverEnds;
    return turns_played(lane) - kTurnsPerRound + ending_turn_.get_unsigned(lane);
  }

  /// This counts only the rounds that are complete.
  [[nodiscard]] int turns_played(std::size_t lane) const {
    return rounds_.get_unsigned(lane) * kTurnsPerRound;
  }

  /// `state` must already have the number of pieces of the lane's game.
  void describe(std::size_t lane, State& state) const {
    for (std::size_t i = 0; i < state.pieces.size(); ++i) {
      const Pieces& piece = pieces_[i];
      state.pieces[i] = {kCellAt[piece.cell.get_unsigned(lane)],
                         direction_of(piece.heading.get_unsigned(lane)), piece.level.lanes[lane]};
    }
  }

 private:
  HWY_INLINE static void put(Pieces& piece, std::size_t lane, int cell, Way way) {
    piece.cell.set(lane, cell);
    piece.level.set(lane, 0);
    piece.step.set(lane, way.step);
    piece.heading.set(lane, way.heading);
    piece.axis.set(lane, way.axis);
  }

  /// The exits of the cells in every kStride-th lane from `first`, each in its own lane. This is
  /// the one step that goes a lane at a time. Inserting a byte into a vector is slow, so each lane
  /// loads a word that has its byte in the right place into all of a vector, and those are blended.
  template <std::size_t kStride = 1>
  HWY_INLINE Vector exits_at(const Bytes& cells, std::size_t first = 0) const {
    if constexpr (kStride == kLanes) {
      std::uint32_t word = 0;
      std::memcpy(&word, &exits_[first][cells.get_unsigned(first)], sizeof word);
      return hn::BitCast(kTag, hn::Set(hn::Repartition<std::uint32_t, decltype(kTag)>(), word));
    } else {
      const Vector even = exits_at<2 * kStride>(cells, first);
      const Vector odd = exits_at<2 * kStride>(cells, first + kStride);
      if constexpr (kStride <= 8) {
        const hn::Repartition<hwy::UnsignedFromSize<kStride>, decltype(kTag)> runs;
        return hn::BitCast(kTag, hn::OddEven(hn::BitCast(runs, odd), hn::BitCast(runs, even)));
      } else if constexpr (kStride == 16) {
        return hn::OddEvenBlocks(odd, even);
      } else {
        return hn::ConcatUpperLower(kTag, odd, even);
      }
    }
  }

  /// Returns the height of the stack that the piece lands on, or 0 where it does not move.
  HWY_INLINE Vector move(Pieces& piece, std::size_t count) {
    const Vector exits = exits_at(piece.cell);
    const Vector from = piece.cell.get();
    const Vector level = piece.level.get();
    Vector blocked = exits & all(kBlockedBits);
    Mask acts = piece.step.get() != all(0);
    if constexpr (kMovers == Movers::bottom_only) acts = hn::And(acts, level == all(0));

    const Vector bounces = ones_where(hn::AndNot((blocked & piece.heading.get()) == all(0), acts));
    const Vector heading = piece.heading.get() ^ (piece.axis.get() & bounces);
    const Vector step = (piece.step.get() ^ bounces) - bounces;
    piece.heading.set(heading);
    piece.step.set(step);
    const Mask goes = hn::And((blocked & heading) == all(0), acts);
    const Vector red = ones_where((exits & heading) != all(0));

    const Vector to = from + step;
    Vector height_from = all(0);
    Vector height_to = all(0);
    for_each(pieces_, count, [&](const Pieces& other) HWY_ATTR {
      height_from -= ones_where(other.cell.get() == from);
      height_to -= ones_where(other.cell.get() == to);
    });

    // A carried piece at level x goes to height_to + x - level. On red it goes to
    // height_to + height_from - 1 - x, and -1 - x is x with all its bits flipped.
    const Vector shift =
        height_to + hn::IfThenElse(hn::MaskFromVec(red), height_from, hn::Neg(level));
    const Vector source = hn::IfThenElse(goes, from, all(kNoCell));
    for_each(pieces_, count, [&](Pieces& other) HWY_ATTR {
      const Vector cell = other.cell.get();
      const Vector x = other.level.get();
      Mask carried = cell == source;
      if constexpr (kMovers == Movers::all) carried = hn::AndNot(x < level, carried);
      other.cell.set(hn::IfThenElse(carried, to, cell));
      other.level.set(hn::IfThenElse(carried, (x ^ red) + shift, x));
    });
    return hn::IfThenElseZero(goes, height_to + height_from - level);
  }

  std::array<Pieces, kMaxPieces> pieces_{};
  std::conditional_t<kMovers == Movers::all, WholeCycle, PairCycles> proof_;
  Bytes rounds_;
  Bytes ending_turn_;  // Within the last round, from 1. It is 0 where the game did not end.
  /// The exits, by lane and cell. A lane's start `lane % 4` bytes into its array, which puts each
  /// in the right byte of the word that `exits_at` loads. Any byte may be a cell, and the 32
  /// further bytes let a word be loaded from the last one while keeping the arrays aligned.
  std::array<std::array<std::uint8_t, 256 + 32>, kLanes> exits_{};
};

}  // namespace
}  // namespace lockstep::new_game::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
