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

/// A stack that is higher than this ends the game.
constexpr int kHighestStack = 3;

template <Movers kMovers>
class Lanes {
 public:
  HWY_NOINLINE void load(std::size_t lane, const Board& board) {
    chart_exits(board, &exits_[lane][lane % 4]);
    std::size_t i = 0;
    for (const Piece& piece : board.pieces)
      put(pieces_[i++], lane, index_of(piece.cell), heading_of(piece.direction));
    for (; i < kMaxPieces; ++i) put(pieces_[i], lane, static_cast<int>(kChartedCells + i), 0);
    rounds_.set(lane, 0);
  }

  /// Plays a round with the first `count` pieces. Returns the lanes that have their answer.
  /// `show(ending, turn)` is called after each move with the lanes in which it made a stack of 4,
  /// and `show_all(turn)` after each turn. Turns count from 1 within the round.
  template <class Show, class ShowAll>
  LaneSet play_round(std::size_t count, const Show& show, const ShowAll& show_all) {
    // Each number of pieces has a move of its own, whose loops are unrolled.
    static constexpr std::array kMoves{&Lanes::move<4>, &Lanes::move<5>, &Lanes::move<6>,
                                       &Lanes::move<7>, &Lanes::move<8>, &Lanes::move<9>,
                                       &Lanes::move<10>};
    const auto move_first = kMoves[count - kMinPieces];
    count_ = count;
    const std::span pieces(pieces_.data(), count);
    proof_.begin_round(pieces, rounds_.get());
    Vector ending_turn = all(0);
    for (int turn = 1; turn <= kTurnsPerRound; ++turn) {
      Vector tallest = all(0);
      for (std::size_t i = 0; i < count; ++i) {
        tallest = (this->*move_first)(pieces[i].heading, tallest);
        moved_ = i + 1;
        if constexpr (kMovers == Movers::bottom_only) proof_.note_move(i, pieces.back().cell.get());
        show(tallest > all(kHighestStack), turn);
      }
      show_all(turn);
      const Mask ends_now = hn::And(tallest > all(kHighestStack), ending_turn == all(0));
      ending_turn = hn::IfThenElse(ends_now, all(turn), ending_turn);
      // A lone piece's period is even, so odd turns would hardly ever match.
      if (turn % 2 == 0) proof_.look(pieces);
    }
    ending_turn_.set(ending_turn);
    rounds_.set(rounds_.get() + all(1));
    const Mask out_of_turns = rounds_.get() == all(kLastRound);
    return lanes_in(kTag, hn::Or(hn::Or(ending_turn > all(0), proof_.proved()), out_of_turns));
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
      const Pieces& place = pieces_[i >= moved_ ? i - moved_ : i + count_ - moved_];
      state.pieces[i] = {kCellAt[place.cell.get_unsigned(lane)],
                         direction_of(pieces_[i].heading.get_unsigned(lane)),
                         place.level.lanes[lane] - 1};
    }
  }

 private:
  HWY_INLINE static void put(Pieces& piece, std::size_t lane, int cell, int heading) {
    piece.cell.set(lane, cell);
    piece.level.set(lane, 1);
    piece.heading.set(lane, heading);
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

  struct Step {
    Vector to;
    Mask stays;
    Mask is_red;
  };

  /// Where the first piece goes. If its way is not open, it first turns round. The next move waits
  /// for `to`, so that is found in few steps, and not from the new heading.
  HWY_INLINE Step steer(Bytes& headings) const {
    const Vector exits = exits_at(pieces_[0].cell);
    Vector ahead = headings.get();
    if constexpr (kMovers == Movers::bottom_only)
      ahead = hn::IfThenElseZero(pieces_[0].level.get() == all(1), ahead);
    const Vector axis = look_up(kAxes, ahead);
    const Vector open = exits & axis;
    const Vector step =
        hn::IfThenElse((ahead & all(kRightOrUp)) == all(0), look_up(kStepsLeftOrDown, open),
                       look_up(kStepsRightOrUp, open));
    const Vector heading = headings.get() ^ hn::IfThenElseZero((exits & ahead) == all(0), axis);
    headings.set(heading);
    return {pieces_[0].cell.get() + step, step == all(0),
            (high_bits_of(exits) & heading) == all(0)};
  }

  /// Moves the first piece, and returns the greater of `tallest` and its stack's new height.
  ///
  /// The cells and levels are a queue: the mover's go to the back, and all others move up. That
  /// costs nothing, as each is written anyway, and the mover need not be compared with itself.
  template <std::size_t kCount>
  HWY_NOINLINE Vector move(Bytes& headings, Vector tallest) {
    const auto [to, stays, is_red] = steer(headings);
    const Vector source = pieces_[0].cell.get();
    const Vector level = pieces_[0].level.get();
    Vector top = level;                // The highest level of what is carried.
    Vector landing = all(1);           // The lowest free level on `to`.
    std::array<Mask, kCount> carried;  // NOLINT(*-member-init)
    HWY_UNROLL(10)
    for (std::size_t i = 1; i < kCount; ++i) {
      const Vector cell = pieces_[i].cell.get();
      landing -= ones_where(cell == to);
      if constexpr (kMovers == Movers::all) {
        const Vector level_on_source = hn::IfThenElseZero(cell == source, pieces_[i].level.get());
        carried[i] = level_on_source > level;
        top = hn::Max(top, level_on_source);
      } else {
        carried[i] = cell == source;
        top -= ones_where(carried[i]);
      }
      pieces_[i - 1].cell.set(hn::IfThenElse(carried[i], to, cell));
    }
    pieces_[kCount - 1].cell.set(to);

    // A carried piece at level x goes to landing + x - level. On red it goes to landing + top - x,
    // and -1 - x is x with all its bits flipped.
    const Vector flip = ones_where(hn::AndNot(stays, is_red));
    const Vector shift =
        hn::IfThenZeroElse(stays, landing + hn::IfThenElse(is_red, top + all(1), hn::Neg(level)));
    HWY_UNROLL(10)
    for (std::size_t i = 1; i < kCount; ++i) {
      const Vector x = pieces_[i].level.get();
      pieces_[i - 1].level.set(hn::IfThenElse(carried[i], (x ^ flip) + shift, x));
    }
    pieces_[kCount - 1].level.set((level ^ flip) + shift);
    return hn::Max(tallest, hn::IfThenZeroElse(stays, landing + top - level));
  }

  std::array<Pieces, kMaxPieces> pieces_{};
  std::size_t count_ = 0;  // Of the pieces that play this round.
  std::size_t moved_ = 0;  // Of those that have had their move in this turn.
  std::conditional_t<kMovers == Movers::all, WholeCycle, PairCycles> proof_;
  Bytes rounds_{};
  Bytes ending_turn_{};  // Within the last round, from 1. It is 0 where the game did not end.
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
