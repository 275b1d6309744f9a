// Takes a batch of games through the lanes. A game leaves its lane when it ends, after turn 1000,
// or once it is proved never to end. The next board then takes the lane.

#if defined(LOCKSTEP_NEW_GAME_BATCH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LOCKSTEP_NEW_GAME_BATCH_INL_H
#undef LOCKSTEP_NEW_GAME_BATCH_INL_H
#else
#define LOCKSTEP_NEW_GAME_BATCH_INL_H
#endif

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "optimized/lane_table.h"
#include "optimized/new_game/kernel-inl.h"

#if LOCKSTEP_HAS_VECTORS(HWY_TARGET)
HWY_BEFORE_NAMESPACE();
namespace lockstep::new_game::optimized::HWY_NAMESPACE {
namespace {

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
  LaneTable<kLanes> table;
  Lanes<kMovers> lanes;
  std::array<int, kMaxPieces + 1> games_with{};  // By number of pieces.
  const auto load = [&](std::size_t lane) HWY_ATTR -> std::optional<std::uint32_t> {
    if (waiting.empty()) return std::nullopt;
    const std::uint32_t game = waiting.back();
    waiting.pop_back();
    // A batch is too large for the cache, and is taken out of order. So a board is fetched four
    // games ahead, and its pieces, whose address is in the board, two games ahead.
    if (waiting.size() >= 4) {
      prefetch(boards[waiting[waiting.size() - 4]], sizeof(Board));
      prefetch(boards[waiting[waiting.size() - 2]]->pieces.data(), kMaxPieces * sizeof(Piece));
    }
    lanes.load(lane, *boards[game]);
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
      table.visit(which & ~ended, [&](std::size_t lane, std::uint32_t game) {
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
  for (std::size_t most_pieces = kMaxPieces; table.fill(load); ended = 0) {
    while (games_with[most_pieces] == 0) --most_pieces;
    table.release(lanes.play_round(most_pieces, show, [&](int turn) { tell(kEveryLane, turn); }),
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

#endif
