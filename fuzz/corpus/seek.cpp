#include "fuzz/corpus/seek.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace lockstep::fuzz {
namespace {

constexpr int kFreshStarts = 200;
constexpr int kStepsWithoutProgress = 3000;

}  // namespace

const Slope<AnyBoard>* slope_to(const AnyGame& game, std::string_view situation) {
  const auto slope = std::ranges::find(game.slopes, situation, &Slope<AnyBoard>::situation);
  return slope == game.slopes.end() ? nullptr : &*slope;
}

Climb climb(const AnyGame& game, const Slope<AnyBoard>& slope, std::span<const AnyBoard> starts,
            Random& random, const Deadline& deadline) {
  Climb best{{}, std::numeric_limits<int>::max()};
  int stalled = 0;
  const auto consider = [&](AnyBoard board) {
    const int distance = slope.distance(board);
    stalled = distance < best.distance ? 0 : stalled + 1;
    if (distance <= best.distance) best = {std::move(board), distance};
  };
  for (const AnyBoard& start : starts) consider(start);
  for (int i = 0; i < kFreshStarts; ++i) consider(game.generate(random, kFullSize));
  while (best.distance > 0 && stalled < kStepsWithoutProgress && !deadline.passed()) {
    consider(variation_of(game, best.board, random));
  }
  return best;
}

std::optional<AnyBoard> board_with(const AnyGame& game, std::size_t situation, Random& random,
                                   const Deadline& deadline) {
  const Slope<AnyBoard>* slope = slope_to(game, game.situations[situation].name);
  while (!deadline.passed()) {
    AnyBoard board = slope != nullptr ? climb(game, *slope, {}, random, deadline).board
                                      : numbered_board(game, random.next(), 0);
    if (game.survey(board)[situation] != kNever) return board;
  }
  return std::nullopt;
}

}  // namespace lockstep::fuzz
