// Each expected value is worked out from the rules.

#include "games/pacman/game.h"

#include "testing/properties.h"

namespace lockstep::pacman {
namespace {

using namespace test;

constexpr auto kGame = "pacman";

TEST(PacmanRules, AMonsterOutOfReachDoubles) {
  // It steps to (4, 4), which is six steps from Pacman.
  EXPECT_EQ(answer_of(kGame, "1 1 / 1 1 / 3 3 6"), "2");
}

TEST(PacmanRules, AnEggIsNotEatenAndHatchesUnderPacman) {
  EXPECT_EQ(answer_of(kGame, "1 1 / 1 1 / 1 2 7"), "1");
}

TEST(PacmanRules, ABlockedMonsterTurnsAnticlockwise) {
  // It faces right at the edge, and goes up to (1, 4). Clockwise it would get away to (3, 4).
  EXPECT_EQ(answer_of(kGame, "1 1 / 1 1 / 2 4 7"), "1");
}

TEST(PacmanRules, ACellThatIsSteppedOnTwiceFeedsOnce) {
  // Two monsters get to (1, 2) and three to (4, 1). He eats the three.
  EXPECT_EQ(answer_of(kGame, "5 1 / 1 1 / 1 3 3 / 1 3 3 / 4 2 3 / 4 2 3 / 4 2 3"), "7");
}

TEST(PacmanFormat, NamesWhatIsWrong) {
  EXPECT_THAT(refusal_of(kGame, "1 1 / 1 1 / 2 2 0"),
              HasSubstr(":3: the heading of monster 1 is 0; it must be from 1 (up)"));
}

TEST(PacmanFormat, NamesAPromiseThatOnlyPlayingBreaks) {
  EXPECT_THAT(refusal_of(kGame, "4 25 / 4 1 / 1 4 8 / 1 3 6 / 4 1 6 / 1 2 3"),
              HasSubstr("monsters and eggs; there must be at most 1000000"));
}

RC_GTEST_PROP(PacmanInvariants, EveryEggHatchesAndNoMonsterMoreThanDoubles, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [](const State& before, const State& after) {
    for (const Group& eggs : reference::groups_in(before.monsters))
      RC_ASSERT(reference::count_of(after.monsters, eggs.cell, eggs.heading) >= eggs.count);
    RC_ASSERT(reference::count_all(after.monsters) <= 2 * reference::count_all(before.monsters));
    const int steps = steps_between(before.pacman, after.pacman);
    RC_ASSERT(steps == 1 || steps == 3);
  });
}

RC_GTEST_PROP(PacmanLaws, TwiceTheMonstersGiveTwiceTheAnswer, ()) {
  Board board = *boards<Board>(kGame);
  // Ten monsters that double 16 times are still fewer than a million.
  board.turns = std::min(board.turns, 16);
  if (std::ssize(board.monsters) > kMaxMonsters / 2) board.monsters.resize(kMaxMonsters / 2);
  Board doubled = board;
  doubled.monsters.insert(doubled.monsters.end(), board.monsters.begin(), board.monsters.end());
  RC_ASSERT(std::stoi(result_of(kGame, doubled)) == 2 * std::stoi(result_of(kGame, board)));
}

}  // namespace
}  // namespace lockstep::pacman
