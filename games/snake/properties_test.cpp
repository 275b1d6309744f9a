// Invariants, and laws that hold the reference to itself. The start is fixed, so no mirror law
// holds.

#include "testing/properties.h"

#include <bitset>

#include <fmt/format.h>

#include <lockstep/games/snake.h>

namespace lockstep::snake {
namespace {

int seconds_lived(const Board& board) {
  return std::stoi(test::builtin_game("snake").oracle.answer(board));
}

void expect_a_path(const std::vector<Cell>& body) {
  constexpr std::size_t kRow = kMaxSize + 1;
  std::bitset<kRow * kRow> taken;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const Offset link = body[i] - body[i == 0 ? 0 : i - 1];
    const std::size_t index =
        static_cast<std::size_t>(body[i].row) * kRow + static_cast<std::size_t>(body[i].column);
    if (taken.test(index) || std::abs(link.down) + std::abs(link.right) > 1) {
      RC_FAIL(
          fmt::format("cell {} of the body, ({}, {}), comes twice or does not touch the one before",
                      i + 1, body[i].row, body[i].column));
    }
    taken.set(index);
  }
}

RC_GTEST_PROP(SnakeInvariants, TheBodyIsAPathAndHasACellForEachAppleEaten, ()) {
  const Board board = *boards<Board>("snake");
  test::for_each_turn<State>(
      test::builtin_game("snake"), board, [&](const State&, const State& after) {
        RC_ASSERT(after.body.size() + after.apples.size() == 1 + board.apples.size());
        expect_a_path(after.body);
      });
}

RC_GTEST_PROP(SnakeLaws, TheOrderOfTheApplesAndTheTurnsAfterDeathDoNotMatter, ()) {
  const Board board = *boards<Board>("snake");
  const int seconds = seconds_lived(board);
  Board other = board;
  Random(*rc::gen::arbitrary<std::uint64_t>()).shuffle(other.apples);
  for (Turn& turn : other.turns) {
    if (turn.time >= seconds) turn.side = turn.side == 'L' ? 'D' : 'L';
  }
  RC_CLASSIFY(other.turns != board.turns, "a turn comes too late");
  RC_ASSERT(seconds_lived(other) == seconds);
}

RC_GTEST_PROP(SnakeLaws, MoreRoomOrFewerApplesNeverShortenALife, ()) {
  const Board board = *boards<Board>("snake");
  Board easier = board;
  easier.size = *rc::gen::inRange(board.size, kMaxSize + 1);
  easier.apples.resize(*rc::gen::inRange<std::size_t>(0, board.apples.size() + 1));
  RC_CLASSIFY(seconds_lived(easier) > seconds_lived(board), "it lives longer");
  RC_ASSERT(seconds_lived(easier) >= seconds_lived(board));
}

}  // namespace
}  // namespace lockstep::snake
