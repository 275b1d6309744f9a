// Each expected value is worked out from the rules.

#include "games/turrets/game.h"

#include "testing/properties.h"

namespace lockstep::turrets {
namespace {

using namespace test;

constexpr auto kGame = "turrets";

TEST(TurretsRules, TheLastTurretGainsNothingMore) {
  // 1 + 8 takes 20 to 11, and then 9 + 8 breaks it.
  EXPECT_EQ(answer_of(kGame, "4 4 1 / 1 0 0 0 / W / 0 0 20 0 / W"), "11");
  EXPECT_EQ(answer_of(kGame, "4 4 9 / 1 0 0 0 / W / 0 0 20 0 / W"), "17");
}

TEST(TurretsRules, ALaserGoesRightBeforeLeftAndGrazesByHalf) {
  EXPECT_EQ(answer_of(kGame, "4 4 1 / 1 49 50 10 / W / W / W"), "45");
}

TEST(TurretsRules, ALaserWrapsAndTheOthersAreRepaired) {
  EXPECT_EQ(answer_of(kGame, "4 4 1 / 1 0 50 49 / W / W / W"), "45");
  EXPECT_EQ(answer_of(kGame, "4 4 1 / 1 0 49 50 / W / W / W"), "50");
}

TEST(TurretsRules, AShellSparesTheAttacker) {
  EXPECT_EQ(answer_of(kGame, "4 4 1 / 1 0 0 0 / 0 10 0 0 / W / W"), "9");
}

TEST(TurretsFormat, NamesWhatIsWrong) {
  EXPECT_THAT(refusal_of(kGame, "4 4 1 / 0 5000 0 0 / W / W / W"),
              HasSubstr("fewer than two turrets have a power above 0"));
  EXPECT_THAT(refusal_of(kGame, "4 4 1 / 0 5001 0 1 / W / W / W"),
              HasSubstr(":2: a power in row 1 is 5001"));
}

RC_GTEST_PROP(TurretsInvariants, EachTurretChangesAsItsRoleHasIt, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [&](const State& before, const State& after) {
    const std::span<const Turret> was = before.turrets.values();
    const std::span<const Turret> is = after.turrets.values();
    const int shot = std::ranges::find(is, Role::attacker, &Turret::role)->power;
    const std::array gains{1, board.rows + board.columns, -shot, -shot / 2};
    std::vector<int> gained;
    std::vector<int> due;
    for (std::size_t i = 0; i < is.size(); ++i) {
      gained.push_back(is[i].power - was[i].power);
      due.push_back(was[i].power > 0 ? gains[static_cast<std::size_t>(is[i].role)] : 0);
    }
    RC_ASSERT(gained == due);
  });
}

RC_GTEST_PROP(TurretsLaws, WithNoTieOfPowersTheBoardMayBeRolledRound, ()) {
  Board board = *boards<Board>(kGame);
  board.turns = 1;
  int extra = 0;
  for (const Cell cell : board.powers.cells()) {
    if (board.powers[cell] > 0) board.powers[cell] = board.powers[cell] % 40 * 100 + ++extra;
  }
  Board rolled = board;
  for (const Cell cell : board.powers.cells())
    rolled.powers[reference::wrapped_onto(board, cell + Offset{1, 2})] = board.powers[cell];
  RC_ASSERT(result_of(kGame, rolled) == result_of(kGame, board));
}

}  // namespace
}  // namespace lockstep::turrets
