// Each expected value is worked out from the rules.

#include "games/royal_knights/game.h"

#include <fmt/format.h>

#include "testing/properties.h"

namespace lockstep::royal_knights {
namespace {

using namespace test;

constexpr auto kGame = "royal-knights";

TEST(RoyalKnightsRules, OnlyAPushedKnightIsHurtAndOnlyASurvivorCounts) {
  EXPECT_EQ(answer_of(kGame, "3 2 1 / 0 0 1 / 0 0 0 / 0 0 0 / 1 1 1 1 5 / 1 2 1 1 5 / 1 1"), "1");
  EXPECT_EQ(answer_of(kGame, "3 2 1 / 0 0 1 / 0 0 0 / 0 0 0 / 1 1 1 1 5 / 1 2 1 1 5 / 2 1"), "0");
  EXPECT_EQ(answer_of(kGame, "3 2 1 / 0 0 1 / 0 0 0 / 0 0 0 / 1 1 1 1 5 / 1 2 1 1 1 / 1 1"), "0");
}

TEST(RoyalKnightsRules, OneWallMakesTheOrderVoid) {
  EXPECT_EQ(answer_of(kGame, "3 2 1 / 0 0 1 / 0 0 2 / 0 0 0 / 1 1 1 1 5 / 1 2 2 1 5 / 1 1"), "0");
}

TEST(RoyalKnightsRules, ATrapThatHeStoodOnHurtsToo) {
  EXPECT_EQ(answer_of(kGame, "4 2 1 / 0 0 1 1 / W / W / W / 1 1 1 1 5 / 1 2 1 2 5 / 1 1"), "2");
}

TEST(RoyalKnightsRules, AKnightWhomTwoPushMovesOnce) {
  EXPECT_EQ(answer_of(kGame,
                      "4 4 1 / 0 0 0 1 / W / W / W / 1 1 2 1 5 / 1 2 1 1 5 / 2 2 1 1 5 / "
                      "1 3 2 1 5 / 1 1"),
            "1");
}

TEST(RoyalKnightsRules, TheDeadPushNobody) {
  EXPECT_EQ(answer_of(kGame,
                      "3 3 2 / 0 0 1 / 0 0 0 / 0 0 1 / 1 1 1 1 5 / 1 2 1 1 1 / 2 3 1 1 5 / "
                      "1 1 / 2 2"),
            "0");
}

TEST(RoyalKnightsFormat, NamesWhatIsWrong) {
  const std::string top = "3 2 1 / 0 1 2 / 0 0 0 / 0 0 0 / 1 1 2 2 5 / ";
  EXPECT_THAT(refusal_of(kGame, top + "2 2 1 2 1 / 2 0"),
              HasSubstr(":6: knight 2 starts on (2, 2), as knight 1 does"));
  EXPECT_THAT(refusal_of(kGame, top + "1 3 1 1 1 / 2 0"),
              HasSubstr(":6: knight 2 starts on the wall at (1, 3)"));
  EXPECT_THAT(refusal_of(kGame, top + "3 1 2 1 1 / 2 0"),
              HasSubstr(":6: the height of knight 2 is 2"));
  EXPECT_THAT(refusal_of(kGame, top + "3 1 1 1 1 / 3 0"),
              HasSubstr(":7: the knight of order 1 is 3"));
}

TEST(RoyalKnightsFormat, AnOrderFollowsItsKnightWhenAnotherIsErased) {
  const AnyGame& game = builtin_game(kGame);
  const AnyBoard board =
      board_of(kGame, "3 3 1 / 0 0 0 / 0 0 0 / 0 0 0 / 1 1 1 1 1 / 2 2 1 1 1 / 3 3 1 1 1 / 2 0");
  std::vector<std::string> shrinks;
  for (const AnyBoard& shrunk : game.input.shrinks(board))
    shrinks.push_back(game.input.write(shrunk));
  EXPECT_THAT(shrinks, testing::Contains(
                           lines("3 2 1 / 0 0 0 / 0 0 0 / 0 0 0 / 2 2 1 1 1 / 3 3 1 1 1 / 1 0")));
}

RC_GTEST_PROP(RoyalKnightsInvariants, NoLivingKnightIsOnAWallOrOnAnother, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [&](const State&, const State& after) {
    Grid<Tile> tiles = board.tiles;
    for (KnightId id = 0; id < after.knights.size(); ++id) {
      if (after.knights[id].is_dead) continue;
      for (const Cell cell : after.knights[id].area) {
        if (tiles.contains(cell) && std::exchange(tiles[cell], Tile::wall) != Tile::wall) continue;
        RC_FAIL(fmt::format("knight {} is on ({}, {}), which is taken, a wall or off the board",
                            id + 1, cell.row, cell.column));
      }
    }
  });
}

RC_GTEST_PROP(RoyalKnightsLaws, SwappingRowsAndColumnsChangesNothing, ()) {
  const Board board = *boards<Board>(kGame);
  Board swapped = board;
  for (const Cell cell : board.tiles.cells())
    swapped.tiles[{cell.column, cell.row}] = board.tiles[cell];
  for (Knight& knight : swapped.knights) {
    const auto [corner, rows, columns] = knight.area;
    knight.area = {{corner.column, corner.row}, columns, rows};
  }
  for (Order& order : swapped.orders) order.direction = 3 - order.direction;
  RC_CLASSIFY(result_of(kGame, board) != "0", "a survivor is hurt");
  RC_ASSERT(result_of(kGame, swapped) == result_of(kGame, board));
}

}  // namespace
}  // namespace lockstep::royal_knights
