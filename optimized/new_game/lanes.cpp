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
#include <cstring>
#include <optional>
#include <span>
#include <type_traits>

#include "optimized/new_game/exits.h"
#include "optimized/seating.h"
#include "optimized/targets.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "optimized/new_game/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "optimized/vectors-inl.h"
// clang-format on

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

// Games come and go between rounds. With four turns a round, the turn limit fits a byte.
constexpr int kTurnsPerRound = 4;
constexpr int kLastRound = 1000 / kTurnsPerRound;
constexpr int kNoCell = 0xff;

HWY_INLINE Vector all(int value) { return hn::Set(kTag, static_cast<std::int8_t>(value)); }
HWY_INLINE Vector ones_where(Mask mask) { return hn::VecFromMask(kTag, mask); }  // That is, -1.

/// What changes about a piece.
struct Position {
  Bytes cell;
  Bytes level;
  Bytes step;
};

/// A piece that a game does not have stands beyond the board, on a cell of its own, with step 0.
struct Pieces : Position {
  Bytes heading;  // As a Way has them.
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
    // A stack may take a while to reach its cycle.
    const Mask due = hn::Or(hn::Or(quiet == all(0), quiet == all(2)),
                            hn::Or(quiet == all(16), quiet == all(80)));
    mark_.move(due, pieces);
    const std::size_t pairs = pieces.size() * (pieces.size() - 1) / 2;
    for (Bytes& pair : std::span(may_meet_).first(pairs)) pair.set(pair.get() | ones_where(due));
  }

  HWY_NOINLINE Mask look(std::span<const Pieces> pieces) {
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
  HWY_NOINLINE void seat(std::size_t lane, const Board& board) {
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
        show(tallest > all(3), turn);
      }
      show_all(turn);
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
    return turns_played(lane) - kTurnsPerRound + ending_turn_.get_unsigned(lane);
  }

  /// In whole rounds.
  [[nodiscard]] int turns_played(std::size_t lane) const {
    return rounds_.get_unsigned(lane) * kTurnsPerRound;
  }

  /// `state` has the number of pieces of the lane's game.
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

    // Level x becomes height_to + x - level, or on red height_to + height_from + ~x.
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
  /// By lane and cell. A lane's are stored lane % 4 bytes late: see `exits_at`.
  std::array<std::array<std::uint8_t, 256 + 32>, kLanes> exits_{};
};

/// A turn costs what the game with the most pieces costs, so alike games should play together.
std::vector<std::uint32_t> most_pieces_last(std::span<const Board* const> boards) {
  std::array<std::vector<std::uint32_t>, kMaxPieces + 1> by_count;
  for (std::uint32_t i = 0; i < boards.size(); ++i) by_count[boards[i]->pieces.size()].push_back(i);
  std::vector<std::uint32_t> order;
  for (const auto& alike : by_count) order.insert(order.end(), alike.rbegin(), alike.rend());
  return order;
}

template <Movers kMovers, class Watch>
std::vector<int> play(std::span<const Board* const> boards, const Watch& watcher) {
  std::vector<int> answers(boards.size());
  std::vector<std::uint32_t> waiting = most_pieces_last(boards);
  Seating<kLanes> seating;
  Lanes<kMovers> lanes;
  std::array<int, kMaxPieces + 1> games_with{};  // By number of pieces.
  const auto seat = [&](std::size_t lane) HWY_ATTR -> std::optional<std::uint32_t> {
    if (waiting.empty()) return std::nullopt;
    const std::uint32_t game = waiting.back();
    waiting.pop_back();
    if (waiting.size() >= 4) {  // A batch is too large for the cache, and is taken out of order.
      prefetch(boards[waiting[waiting.size() - 4]], sizeof(Board));
      prefetch(boards[waiting[waiting.size() - 2]]->pieces.data(), kMaxPieces * sizeof(Piece));
    }
    lanes.seat(lane, *boards[game]);
    ++games_with[boards[game]->pieces.size()];
    return game;
  };
  const auto leave = [&](std::size_t lane, std::uint32_t game) HWY_ATTR {
    answers[game] = lanes.answer(lane);
    --games_with[boards[game]->pieces.size()];
  };
  State state;
  LaneSet ended = 0;  // These play on to the end of the round, but that is no part of their games.
  const auto tell = [&](LaneSet which, int turn) {
    if constexpr (!std::is_same_v<Watch, Unwatched>) {
      seating.visit(which & ~ended, [&](std::size_t lane, std::uint32_t game) {
        state.pieces.resize(boards[game]->pieces.size());
        lanes.describe(lane, state);
        watcher(game, lanes.turns_played(lane) + turn, state);
      });
    }
  };
  const auto show = [&](Mask ending, int turn) HWY_ATTR {
    if constexpr (!std::is_same_v<Watch, Unwatched>) {
      tell(lanes_in(kTag, ending), turn);
      ended |= lanes_in(kTag, ending);
    }
  };
  for (std::size_t most_pieces = kMaxPieces; seating.fill(seat); ended = 0) {
    while (games_with[most_pieces] == 0) --most_pieces;
    seating.release(lanes.play_round(most_pieces, show, [&](int turn) { tell(kEveryLane, turn); }),
                    leave);
  }
  return answers;
}

template <Movers kMovers>
std::vector<int> solve(std::span<const Board* const> boards) {
  return play<kMovers>(boards, Unwatched());
}

template <Movers kMovers>
void watch(std::span<const Board* const> boards, const Watcher<State>& watcher) {
  play<kMovers>(boards, watcher);
}

}  // namespace
}  // namespace lockstep::new_game::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace lockstep::new_game::optimized {

std::vector<NewGameShortcut> lane_shortcuts(Movers movers) {
  return movers == Movers::all
             ? LOCKSTEP_SHORTCUTS(NewGameShortcut, solve<Movers::all>, watch<Movers::all>)
             : LOCKSTEP_SHORTCUTS(NewGameShortcut, solve<Movers::bottom_only>,
                                  watch<Movers::bottom_only>);
}

}  // namespace lockstep::new_game::optimized
#endif
