// Each game sits in one lane, and piece i of every game moves at once, with no branch on any game.
// There are no stacks here: a piece has a cell and a level, and a move updates every piece that it
// carries by comparing cells. docs/performance.md explains why this is fast.
//
// A game leaves its lane when it ends, after turn 1000, or once it is proved never to end. The
// next board then takes the lane.

#include "optimized/new_game/lanes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <type_traits>

#include "optimized/lane_queue.h"
#include "optimized/new_game/exits.h"
#include "optimized/targets.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "optimized/new_game/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "optimized/vectors-inl.h"
// clang-format on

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

// Games come and go between rounds. With four turns a round, the turn limit fits a byte.
constexpr int kTurnsPerRound = 4;
constexpr int kLastRound = 1000 / kTurnsPerRound;

HWY_INLINE Vector all(int value) { return hn::Set(kTag, static_cast<std::int8_t>(value)); }
HWY_INLINE Vector ones_where(Mask mask) { return hn::VecFromMask(kTag, mask); }  // That is, -1.

/// What changes about a piece.
struct Position {
  Bytes cell;
  Bytes level;
  Bytes step;
};

/// A piece that a game does not have stands in row 0, on a cell of its own, with step 0.
struct Pieces : Position {
  Bytes heading;  // exit_bits of its direction.
  Bytes axis;     // axis_bits of it.
};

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

  /// 0 where piece i is as it was at the mark.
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
  HWY_INLINE void begin_round(std::span<const Pieces> pieces, Vector rounds) {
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
  HWY_INLINE void begin_round(std::span<const Pieces> pieces, Vector rounds) {
    Vector levels = all(0);  // It grows exactly when stacks meet.
    for (const Pieces& piece : pieces) levels += piece.level.get();
    const Mask goes_on = hn::And(levels == levels_.get(), rounds != all(0));
    const Vector quiet = hn::IfThenElseZero(goes_on, quiet_rounds_.get() + all(1));
    levels_.set(levels);
    quiet_rounds_.set(quiet);
    // A stack may take a while to reach its cycle.
    const Mask due = hn::Or(hn::Or(quiet == all(0), quiet == all(2)),
                            hn::Or(quiet == all(16), quiet == all(80)));
    mark_.move(due, pieces);
    const std::size_t pairs = pieces.size() * (pieces.size() - 1) / 2;
    for (Bytes& pair : std::span(may_meet_).first(pairs)) pair.set(pair.get() | ones_where(due));
  }

  HWY_INLINE Mask look(std::span<const Pieces> pieces) {
    std::array<Bytes, kMaxPieces> stack_away;  // Of the stack that holds piece i.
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
  std::array<Bytes, kMaxPieces*(kMaxPieces - 1) / 2>
      may_meet_{};  // Pairs (1, 0), (2, 0), (2, 1)...
};

template <Movers kMovers>
class Lanes {
 public:
  void seat(std::size_t lane, const Board& board) {
    chart_exits(board, exits_[lane]);
    for (std::size_t i = 0; i < board.pieces.size(); ++i) {
      const Piece& piece = board.pieces[i];
      pieces_[i].cell.set(lane, flat(piece.cell));
      pieces_[i].level.set(lane, 0);
      pieces_[i].step.set(lane, step_of(piece.direction));
      pieces_[i].heading.set(lane, exit_bits(piece.direction));
      pieces_[i].axis.set(lane, axis_bits(piece.direction));
    }
    for (std::size_t i = board.pieces.size(); i < kMaxPieces; ++i) {
      Pieces& absent = pieces_[i];
      absent.cell.set(lane, static_cast<int>(i));
      for (Bytes* zeroed : {&absent.level, &absent.step, &absent.heading, &absent.axis}) {
        zeroed->set(lane, 0);
      }
    }
    rounds_.set(lane, 0);
  }

  /// Plays a round with the first `count` pieces. Returns the lanes that have their answer.
  LaneSet play_round(std::size_t count) {
    const std::span pieces(pieces_.data(), count);
    proof_.begin_round(pieces, rounds_.get());
    Vector ending_turn = all(0);
    Mask endless = hn::MaskFromVec(all(0));
    for (int turn = 1; turn <= kTurnsPerRound; ++turn) {
      Vector tallest = all(0);
      for (Pieces& piece : pieces) tallest = hn::Max(tallest, move(piece, pieces));
      const Mask ends_now = hn::And(tallest > all(3), ending_turn == all(0));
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
    return (rounds_.get_unsigned(lane) - 1) * kTurnsPerRound + ending_turn_.get_unsigned(lane);
  }

 private:
  /// Returns the height of the stack that the piece lands on, or 0 where it does not move.
  HWY_INLINE Vector move(Pieces& piece, std::span<Pieces> pieces) {
    Bytes looked_up;
    HWY_UNROLL(64)
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      looked_up.set(lane, exits_[lane][piece.cell.get_unsigned(lane)]);
    }
    const Vector from = piece.cell.get();
    const Vector level = piece.level.get();
    Vector blocked = looked_up.get() & all(kBlockedBits);
    Mask acts = piece.step.get() != all(0);
    if constexpr (kMovers == Movers::bottom_only) acts = hn::And(acts, level == all(0));

    const Vector bounces = ones_where(hn::AndNot((blocked & piece.heading.get()) == all(0), acts));
    const Vector heading = piece.heading.get() ^ (piece.axis.get() & bounces);
    const Vector step = (piece.step.get() ^ bounces) - bounces;
    piece.heading.set(heading);
    piece.step.set(step);
    const Mask goes = hn::And((blocked & heading) == all(0), acts);
    const Vector red = ones_where((looked_up.get() & heading) != all(0));

    const Vector to = from + step;
    Vector height_from = all(0);
    Vector height_to = all(0);
    for (const Pieces& other : pieces) {
      height_from -= ones_where(other.cell.get() == from);
      height_to -= ones_where(other.cell.get() == to);
    }

    // Level x becomes height_to + x - level, or on red height_to + height_from + ~x.
    const Vector shift =
        height_to + hn::IfThenElse(hn::MaskFromVec(red), height_from, hn::Neg(level));
    const Vector stays_up_to = hn::IfThenElse(goes, level - all(1), all(kMaxPieces));
    for (Pieces& other : pieces) {
      const Vector cell = other.cell.get();
      const Vector x = other.level.get();
      const Mask carried = hn::And(cell == from, x > stays_up_to);
      other.cell.set(hn::IfThenElse(carried, to, cell));
      other.level.set(hn::IfThenElse(carried, (x ^ red) + shift, x));
    }
    return hn::IfThenElseZero(goes, height_to + height_from - level);
  }

  std::array<Pieces, kMaxPieces> pieces_{};
  std::conditional_t<kMovers == Movers::all, WholeCycle, PairCycles> proof_;
  Bytes rounds_;
  Bytes ending_turn_;  // Within the last round, from 1. It is 0 where the game did not end.
  std::array<Exits, kLanes> exits_{};
};

/// A turn costs what the game with the most pieces costs, so alike games should play together.
std::vector<std::uint32_t> most_pieces_first(std::span<const Board* const> boards) {
  std::array<std::vector<std::uint32_t>, kMaxPieces + 1> by_count;
  for (std::uint32_t i = 0; i < boards.size(); ++i) by_count[boards[i]->pieces.size()].push_back(i);
  std::vector<std::uint32_t> order;
  for (const auto& alike : by_count) order.insert(order.begin(), alike.begin(), alike.end());
  return order;
}

template <Movers kMovers>
std::vector<int> solve(std::span<const Board* const> boards) {
  std::vector<int> answers(boards.size());
  const std::vector<std::uint32_t> order = most_pieces_first(boards);
  LaneQueue<kLanes> lane_queue(order);
  Lanes<kMovers> lanes;
  std::array<int, kMaxPieces + 1> games_with{};  // By number of pieces.
  const auto seat = [&](std::size_t lane, std::uint32_t game) HWY_ATTR {
    lanes.seat(lane, *boards[game]);
    ++games_with[boards[game]->pieces.size()];
  };
  const auto leave = [&](std::size_t lane, std::uint32_t game) HWY_ATTR {
    answers[game] = lanes.answer(lane);
    --games_with[boards[game]->pieces.size()];
  };
  for (std::size_t most_pieces = kMaxPieces; lane_queue.fill(seat);) {
    while (games_with[most_pieces] == 0) --most_pieces;
    lane_queue.release(lanes.play_round(most_pieces), leave);
  }
  return answers;
}

}  // namespace
}  // namespace lockstep::new_game::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lockstep::new_game::optimized {

std::vector<NewGameShortcut> lane_shortcuts(Movers movers) {
  return movers == Movers::all ? LOCKSTEP_SHORTCUTS(NewGameShortcut, solve<Movers::all>)
                               : LOCKSTEP_SHORTCUTS(NewGameShortcut, solve<Movers::bottom_only>);
}

}  // namespace lockstep::new_game::optimized
#endif
