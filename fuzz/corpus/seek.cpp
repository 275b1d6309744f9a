#include "fuzz/corpus/seek.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace lockstep::fuzz {
namespace {

constexpr int kFreshStarts = 200;
constexpr int kStepsWithoutProgress = 3000;

}  // namespace

const Slope<AnyBoard>* slope_to(const AnySituations& situations, std::size_t situation) {
  const auto slope = std::ranges::find(situations.slopes, situations.labels[situation].name,
                                       &Slope<AnyBoard>::situation);
  return slope == situations.slopes.end() ? nullptr : &*slope;
}

Climb climb(const Input& input, const Slope<AnyBoard>& slope, std::span<const AnyBoard> starts,
            Random& random, const Deadline& deadline) {
  Climb best{{}, std::numeric_limits<int>::max()};
  int stalled = 0;
  const auto consider = [&](AnyBoard board) {
    const int distance = slope.distance(board);
    stalled = distance < best.distance ? 0 : stalled + 1;
    if (distance <= best.distance) best = {std::move(board), distance};
  };
  for (const AnyBoard& start : starts) consider(start);
  for (int i = 0; i < kFreshStarts; ++i) consider(input.generate(random, kFullSize));
  while (best.distance > 0 && stalled < kStepsWithoutProgress && !deadline.passed()) {
    consider(variation_of(input, best.board, random));
  }
  return best;
}

std::optional<AnyBoard> board_with(const Input& input, const AnySituations& situations,
                                   std::size_t situation, Random& random,
                                   const Deadline& deadline) {
  const Slope<AnyBoard>* slope = slope_to(situations, situation);
  while (!deadline.passed()) {
    AnyBoard board = slope != nullptr ? climb(input, *slope, {}, random, deadline).board
                                      : numbered_board(input, random.next(), 0);
    if (situations.survey(board)[situation] != kNever) return board;
  }
  return std::nullopt;
}

}  // namespace lockstep::fuzz
