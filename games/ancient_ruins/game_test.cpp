// Each expected value is worked out from the rules.

#include "games/ancient_ruins/game.h"

#include "testing/properties.h"

namespace lockstep::ancient_ruins {
namespace {

using namespace test;

constexpr auto kGame = "ancient-ruins";

/// A board's text, with 10 spares.
std::string ruins(int turns, const std::string& pieces,
                  const char* spares = "1 2 3 4 5 6 7 1 2 3") {
  return std::to_string(turns) + " 10 / " + pieces + " / " + spares;
}

Grid<Piece> pieces_of(std::string_view digits) {
  Grid<Piece> pieces(kSize, kSize);
  auto digit = digits.begin();
  for (const Cell cell : pieces.cells()) pieces[cell] = static_cast<Piece>(*digit++ - '0');
  return pieces;
}

TEST(AncientRuinsRules, ABlockTurnsClockwise) {
  const Grid<Piece> before = pieces_of("1230045600700000000000000");
  EXPECT_EQ(reference::rotated(before, {{2, 2}, 1}), pieces_of("7410005200063000000000000"));
  EXPECT_EQ(reference::rotated(before, {{2, 2}, 2}), pieces_of("0070065400321000000000000"));
}

TEST(AncientRuinsRules, ARelicMayBendButNotJoinAtACorner) {
  const reference::Relics relics = reference::relics_in(pieces_of("1100210020002000000033033"));
  EXPECT_THAT(relics,
              ElementsAre(testing::UnorderedElementsAre(Cell{1, 1}, Cell{1, 2}, Cell{2, 1})));
}

TEST(AncientRuinsRules, HolesAreFilledFromTheLeftAndFromTheBottom) {
  std::vector<Cell> holes{{1, 2}, {2, 2}, {1, 1}, {5, 3}};
  std::ranges::sort(holes, {}, reference::refill_rank);
  EXPECT_THAT(holes, ElementsAre(Cell{1, 1}, Cell{2, 2}, Cell{1, 2}, Cell{5, 3}));
}

TEST(AncientRuinsFormat, NamesTheBrokenPromise) {
  EXPECT_THAT(
      refusal_of(kGame, ruins(1, "1 1 1 4 5 / 2 3 4 5 6 / 3 4 5 6 7 / 4 5 6 7 1 / 5 6 7 1 2")),
      HasSubstr("the board starts with a relic on (1, 1), (1, 2), (1, 3)"));
  EXPECT_THAT(
      refusal_of(kGame, ruins(1, "1 2 3 4 5 / 4 5 6 7 1 / 7 1 2 3 4 / 3 4 5 6 7 / 6 7 1 2 3")),
      HasSubstr("no move of turn 1 yields a relic"));
  EXPECT_THAT(
      refusal_of(kGame, ruins(1, "1 2 3 1 1 / 4 5 6 7 2 / 7 2 3 4 5 / 3 4 5 6 7 / 5 6 7 2 3",
                              "1 1 1 1 1 1 1 1 1 1")),
      HasSubstr("the 10 spares run out in turn 1"));
}

RC_GTEST_PROP(AncientRuinsInvariants, ATurnLeavesNoRelicAndUsesASpareForEachPoint, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [](const State& before, const State& after) {
    RC_ASSERT(reference::yield_of(reference::relics_in(after.pieces)) == 0);
    RC_ASSERT(std::ssize(after.pieces.cells_with(kHole)) == 0);
    const int points = after.scores.size() > before.scores.size() ? after.scores.back() : 0;
    RC_ASSERT(after.spares_used == before.spares_used + static_cast<std::size_t>(points));
  });
}

RC_GTEST_PROP(AncientRuinsLaws, TheNumbersOnThePiecesAreOnlyNames, ()) {
  const Board board = *boards<Board>(kGame);
  std::array<Piece, kKinds> names{1, 2, 3, 4, 5, 6, 7};
  Random(*rc::gen::arbitrary<std::uint64_t>()).shuffle(names);
  Board renamed = board;
  for (const Cell cell : board.pieces.cells())
    renamed.pieces[cell] = names[board.pieces[cell] - 1U];
  for (Piece& spare : renamed.spares) spare = names[spare - 1U];
  RC_ASSERT(result_of(kGame, renamed) == result_of(kGame, board));
}

}  // namespace
}  // namespace lockstep::ancient_ruins
