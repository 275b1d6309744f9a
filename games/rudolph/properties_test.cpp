// Invariants, and laws that hold the reference to itself. Ties go one way, so no mirror law holds.

#include "testing/properties.h"

#include <bitset>

#include "reference/rudolph/engine.h"

namespace lockstep::rudolph {
namespace {

State played(const Board& board) {
  reference::Engine<> engine(board);
  while (!engine.over()) engine.play_turn();
  return engine.state();
}

bool has_a_cell_for_each(const State& state) {
  std::bitset<4096> taken;
  const auto take = [&](Cell cell) {
    const std::size_t index =
        static_cast<std::size_t>(cell.row) * 64 + static_cast<std::size_t>(cell.column);
    return !taken.test(index) && taken.set(index).test(index);
  };
  return take(state.rudolph) && std::ranges::all_of(state.santas, [&](const Santa& santa) {
           return santa.out || take(santa.cell);
         });
}

RC_GTEST_PROP(RudolphInvariants, NoTwoShareACellAndATurnGivesOnlyItsOwnPoints, ()) {
  const Board board = *boards<Board>("rudolph");
  test::for_each_turn<State>(
      test::builtin_game("rudolph"), board, [&](const State& before, const State& after) {
        RC_ASSERT(has_a_cell_for_each(after));
        const Offset step = after.rudolph - before.rudolph;
        RC_ASSERT(std::max(std::abs(step.down), std::abs(step.right)) == 1);
        const auto is_sound = [&](const Santa& was, const Santa& is) {
          const int gain = is.score - was.score - (is.out ? 0 : 1);
          if (was.out) return is == was;
          return gain == 0 || gain == board.rudolph_power || gain == board.santa_power;
        };
        RC_ASSERT(std::ranges::equal(before.santas, after.santas, is_sound));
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
