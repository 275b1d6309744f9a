// Each expected value is worked out from the rules. Rows and columns in comments count from 0.

#include "games/medusa/game.h"

#include <cstdint>
#include <string>

#include "testing/properties.h"

namespace lockstep::medusa {
namespace {

using namespace test;

constexpr auto kGame = "medusa";

/// The answer on a board of side 4 that is all road.
std::string answer_in_the_open(const std::string& top) {
  return answer_of(kGame, top + " / W / W / W / W");
}

TEST(MedusaRules, WithNoRoadTheAnswerIsMinusOne) {
  EXPECT_EQ(answer_of(kGame, "4 1 / 0 0 3 3 / 2 2 / 0 1 0 0 / 1 0 0 0 / W / W"), "-1");
}

TEST(MedusaRules, NothingHappensInTheTurnOfHerArrival) {
  EXPECT_EQ(answer_in_the_open("4 2 / 0 0 0 1 / 0 1 1 1"), "0");
}

TEST(MedusaRules, TurnsWithNoWarriorsArePrinted) {
  EXPECT_EQ(answer_in_the_open("4 0 / 0 0 0 3 / "), "0 0 0\n0 0 0\n0");
}

TEST(MedusaRules, SheGoesDownBeforeRightAndTheCrushedDoNotCount) {
  EXPECT_EQ(answer_in_the_open("4 2 / 0 0 1 1 / 1 0 1 0"), "0 0 0\n0");
  EXPECT_EQ(answer_in_the_open("4 2 / 0 0 1 1 / 0 1 0 1"), "0 2 0\n0");
}

TEST(MedusaRules, AWarriorStraightAheadHidesOnlyHisLine) {
  // From (0, 1) she looks down. (3, 1) is hidden, and has one step before he meets the stone.
  EXPECT_EQ(answer_in_the_open("4 3 / 0 0 0 2 / 1 1 3 1 3 0"), "1 2 0\n0");
}

TEST(MedusaRules, AWarriorToOneSideHidesAWedge) {
  // From (0, 1), the one on (1, 2) hides (2, 3) and (3, 2), but not (3, 1). The first of those two
  // steps up and out of her cone, and up again. The second has one step.
  EXPECT_EQ(answer_in_the_open("4 4 / 0 0 0 2 / 1 2 2 3 3 2 3 1"), "3 2 0\n0");
}

TEST(MedusaRules, UpWinsATieAndEitherStepMayAttack) {
  // From (1, 1) she sees one each way. The one below needs one step, and the one on the right two.
  EXPECT_EQ(answer_in_the_open("4 3 / 1 0 1 2 / 0 1 2 1 1 3"), "3 1 2\n0");
}

TEST(MedusaFormat, WritesAnEmptyLineForNoWarriors) {
  EXPECT_THAT(builtin_game(kGame).input.write(board_of(kGame, "4 0 / 0 0 0 3 / W / W / W / W")),
              StartsWith("4 0\n0 0 0 3\n\n0 0 0 0\n"));
}

TEST(MedusaFormat, NamesWhatIsWrong) {
  EXPECT_THAT(refusal_of(kGame, "4 2 / 0 1 3 3 / 2 2 0 1 / W / W / W / W"),
              HasSubstr(":3: warrior 2 starts on Medusa's home, at (0, 1)"));
  EXPECT_THAT(refusal_of(kGame, "4 1 / 0 1 0 1 / 2 2 / W / W / W / W"), HasSubstr("the park"));
  EXPECT_THAT(refusal_of(kGame, "4 1 / 0 1 3 3 / 2 2 / 0 1 0 0 / W / W / W"),
              HasSubstr("Medusa's home, at (0, 1), is off the road"));
  EXPECT_THAT(refusal_of(kGame, "4 1 / 0 1 3 3 / 2 2 / W / W / W / 0 0 0 1"),
              HasSubstr("the park, at (3, 3), is off the road"));
  EXPECT_THAT(refusal_of(kGame, "4 1 / 0 1 3 3 / 2 4 / W / W / W / W"), HasSubstr("from 0 to 3"));
}

RC_GTEST_PROP(MedusaInvariants, TheStonesAreThoseInHerSightAndTheStepsAddUp, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [](const State& before, const State& after) {
    Tally tally{.attackers = after.tally.attackers};
    for (WarriorId id = 0; id < after.warriors.size(); ++id) {
      const std::optional<Cell> from = before.warriors[id].cell;
      const Warrior& warrior = after.warriors[id];
      if (from) tally.steps += steps_between(*from, warrior.cell.value_or(after.medusa));
      if (warrior.cell) RC_ASSERT(warrior.is_stone == (after.sight[*warrior.cell] == View::seen));
      tally.stones += warrior.is_stone ? 1 : 0;
    }
    RC_ASSERT(tally == after.tally);
  });
}

RC_GTEST_PROP(MedusaLaws, TheOrderOfTheWarriorsDoesNotMatter, ()) {
  const Board board = *boards<Board>(kGame);
  Board shuffled = board;
  Random(*rc::gen::arbitrary<std::uint64_t>()).shuffle(shuffled.warriors);
  RC_ASSERT(result_of(kGame, shuffled) == result_of(kGame, board));
}

RC_GTEST_PROP(MedusaLaws, TwiceTheWarriorsDoubleEveryNumber, ()) {
  Board board = *boards<Board>(kGame);
  board.warriors.resize(board.warriors.size() / 2);
  Board twice = board;
  twice.warriors.insert(twice.warriors.end(), board.warriors.begin(), board.warriors.end());
  reference::Engine<> one(board);
  reference::Engine<> other(twice);
  while (!one.over()) {
    one.play_turn();
    other.play_turn();
    const Tally tally = one.state().tally;
    const Tally doubled{2 * tally.steps, 2 * tally.stones, 2 * tally.attackers};
    RC_ASSERT(other.state().tally == doubled);
  }
}

}  // namespace
}  // namespace lockstep::medusa
