// Invariants, and laws that hold the reference to itself. Ties go one way, so no mirror law holds.

#include "testing/properties.h"

#include <bitset>

#include <fmt/format.h>

#include "reference/rudolph/engine.h"

namespace lockstep::rudolph {
namespace {

State played(const Board& board) {
  reference::Engine<> engine(board);
  while (!engine.over()) engine.play_turn();
  return engine.state();
}

void expect_a_cell_for_each(const State& state) {
  constexpr std::size_t kRow = kMaxSize + 1;
  std::bitset<kRow * kRow> taken;
  const auto take = [&](Cell cell) {
    const std::size_t index =
        static_cast<std::size_t>(cell.row) * kRow + static_cast<std::size_t>(cell.column);
    if (taken.test(index)) RC_FAIL(fmt::format("two stand on ({}, {})", cell.row, cell.column));
    taken.set(index);
  };
  take(state.rudolph);
  for (const Santa& santa : state.santas) {
    if (!santa.out) take(santa.cell);
  }
}

void expect_only_a_turns_points(const Board& board, const Santa& was, const Santa& is) {
  const int gain = is.score - was.score - (is.out ? 0 : 1);
  if (was.out ? is == was : gain == 0 || gain == board.rudolph_power || gain == board.santa_power)
    return;
  RC_FAIL(fmt::format("a Santa with {} points (out: {}) comes to have {} (out: {}) on ({}, {})",
                      was.score, was.out, is.score, is.out, is.cell.row, is.cell.column));
}

RC_GTEST_PROP(RudolphInvariants, NoTwoShareACellAndATurnGivesOnlyItsOwnPoints, ()) {
  const Board board = *boards<Board>("rudolph");
  test::for_each_turn<State>(
      test::builtin_game("rudolph"), board, [&](const State& before, const State& after) {
        expect_a_cell_for_each(after);
        const Offset step = after.rudolph - before.rudolph;
        RC_ASSERT(std::max(std::abs(step.down), std::abs(step.right)) == 1);
        RC_ASSERT(after.santas.size() == before.santas.size());
        for (std::size_t id = 0; id < after.santas.size(); ++id)
          expect_only_a_turns_points(board, before.santas[id], after.santas[id]);
      });
}

RC_GTEST_PROP(RudolphLaws, TheOrderOfTheLinesDoesNotMatter, ()) {
  const Board board = *boards<Board>("rudolph");
  Board shuffled = board;
  Random(*rc::gen::arbitrary<std::uint64_t>()).shuffle(shuffled.santas);
  RC_CLASSIFY(shuffled != board, "the order changes");
  RC_ASSERT(played(shuffled) == played(board));
}

RC_GTEST_PROP(RudolphLaws, AShorterGameIsTheStartOfALongerOne, ()) {
  const Board board = *boards<Board>("rudolph");
  Board shorter = board;
  shorter.turns = *rc::gen::inRange(1, board.turns + 1);
  reference::Engine<> engine(board);
  for (int turn = 0; turn < shorter.turns && !engine.over(); ++turn) engine.play_turn();
  RC_CLASSIFY(!engine.over(), "the longer one goes on");
  RC_ASSERT(played(shorter) == engine.state());
}

RC_GTEST_PROP(RudolphLaws, AGameMovesWithItsFiguresUntilASantaGoesOut, ()) {
  const Board board = *boards<Board>("rudolph");
  const int down = *rc::gen::inRange(0, kMaxSize - board.size + 1);
  const int right = *rc::gen::inRange(0, kMaxSize - board.size + 1);
  const auto shift = [&](auto game) {
    game.rudolph = game.rudolph + Offset{down, right};
    for (auto& santa : game.santas) santa.cell = santa.cell + Offset{down, right};
    return game;
  };
  Board larger = shift(board);
  larger.size = kMaxSize;
  reference::Engine<> here(board);
  reference::Engine<> there(larger);
  int turns = 0;
  for (; !here.over(); ++turns) {
    here.play_turn();
    there.play_turn();
    if (std::ranges::any_of(here.state().santas, &Santa::out)) break;
    RC_ASSERT(there.state() == shift(here.state()));
  }
  RC_TAG(turns == 0 ? "one is out at once" : test::length_tag(turns));
}

}  // namespace
}  // namespace lockstep::rudolph
