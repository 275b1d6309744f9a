// Each expected value is worked out from the rules.

#include "games/battle_ground/game.h"

#include <algorithm>

#include "testing/properties.h"

namespace lockstep::battle_ground {
namespace {

using namespace test;

constexpr auto kGame = "battle-ground";

TEST(BattleGroundRules, TurningRoundCostsNoStep) {
  // Player 1 turns round onto player 2 and wins by 5 - 3. The loser bounces back, and loses again.
  EXPECT_EQ(answer_of(kGame, "2 2 1 / 0 0 / 0 0 / 1 1 3 5 / 1 2 2 3"), "4 0");
}

TEST(BattleGroundRules, AGunAddsToSkill) {
  // Player 1 takes the 9, and player 2 walks into him: 1 + 9 against 4.
  EXPECT_EQ(answer_of(kGame, "3 2 1 / 0 9 0 / 0 0 0 / 0 0 0 / 1 1 1 1 / 1 3 3 4"), "6 0");
}

TEST(BattleGroundRules, ATieGoesToSkillAndTheWinnerTakesTheLosersGun) {
  // 1 + 3 ties with 4. Player 3 then runs into 4 + 3, where he would have met 1 + 3.
  EXPECT_EQ(answer_of(kGame, "3 3 1 / 0 3 0 / 0 0 0 / 0 0 0 / 1 1 1 1 / 1 3 3 4 / 2 2 0 2"),
            "0 5 0");
}

TEST(BattleGroundRules, ALoserTurnsRightRearmsAndStillHasHisTurn) {
  // Player 2 loses by 3, turns from the edge onto the 9, bounces back and wins by 2 + 9 - 5.
  EXPECT_EQ(answer_of(kGame, "3 2 1 / 0 0 9 / 0 0 0 / 0 0 0 / 1 1 1 5 / 1 2 0 2"), "3 6");
}

TEST(BattleGroundFormat, NamesWhatIsWrong) {
  EXPECT_THAT(refusal_of(kGame, "2 1 1 / 0 7 / 0 0 / 1 2 0 1"),
              HasSubstr(":4: player 1 starts on the gun at (1, 2)"));
  EXPECT_THAT(refusal_of(kGame, "2 2 1 / 0 7 / 7 7 / 1 1 0 1 / 1 2 0 2"),
              HasSubstr("the number of cells with no gun is 1"));
  EXPECT_THAT(refusal_of(kGame, "2 5 1"), HasSubstr("the number of players m is 5"));
  EXPECT_THAT(refusal_of(kGame, "2 2 1 / 0 0 / 0 0 / 1 1 0 3 / 1 2 0 3"),
              HasSubstr("the skill of player 2"));
}

std::vector<Gun> all_guns_in(const State& state) {
  std::vector<Gun> guns;
  for (const Pile& pile : state.piles.values()) guns.insert(guns.end(), pile.begin(), pile.end());
  for (const Player& player : state.players) {
    if (player.gun != kNoGun) guns.push_back(player.gun);
  }
  std::ranges::sort(guns);
  return guns;
}

Board short_game() {
  Board board = *boards<Board>(kGame);
  board.rounds = std::min(board.rounds, 12);
  return board;
}

RC_GTEST_PROP(BattleGroundInvariants, NoGunIsLostAndEachPlayerHasACellAndItsBestGun, ()) {
  const auto holds = [](const State& before, const State& after) {
    RC_ASSERT(all_guns_in(after) == all_guns_in(before));
    for (PlayerId id = 0; id < after.players.size(); ++id) {
      const Player& player = after.players[id];
      RC_ASSERT(!reference::rival_of(after, id));
      RC_ASSERT(!reference::offers_better(after.piles[player.cell], player.gun));
    }
  };
  for_each_turn<State>(builtin_game(kGame), short_game(), holds);
}

RC_GTEST_PROP(BattleGroundLaws, TheBoardMayBeTurnedAQuarter, ()) {
  const Board board = short_game();
  const Rectangle square = board.guns.cells();
  Board turned = board;
  for (const Cell cell : square) turned.guns[square.turned_clockwise(cell)] = board.guns[cell];
  for (Player& player : turned.players) {
    player.cell = square.turned_clockwise(player.cell);
    player.direction = reference::turned(player.direction, 1);
  }
  RC_ASSERT(result_of(kGame, turned) == result_of(kGame, board));
}

}  // namespace
}  // namespace lockstep::battle_ground
