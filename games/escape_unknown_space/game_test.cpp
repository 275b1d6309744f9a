// Each expected value is worked out from the rules.

#include "games/escape_unknown_space/game.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "testing/properties.h"

namespace lockstep::escape_unknown_space {
namespace {

using namespace test;

constexpr auto kGame = "escape-unknown-space";

// The door is (1, 3) and the exit (4, 4).
constexpr auto kFloor =
    "1 1 1 1 0 0 / 1 3 3 0 0 0 / 1 3 3 1 0 0 / 1 1 1 1 0 0 / 0 0 0 0 4 0 / 0 0 0 0 0 0";
// The machine is on top (0, 1), so it reaches east (1, 1) on turn 2, and the door on turn 3.
constexpr auto kOpenCube = "0 0 / 0 0 / 0 0 / 0 0 / 0 0 / 0 0 / 0 0 / 0 0 / 0 2 / 0 0";
constexpr auto kHarmless = "5 0 1 1";

std::string input(const std::string& anomalies, const std::string& cube = kOpenCube,
                  const std::string& floor = kFloor) {
  const auto count = std::ranges::count(anomalies, '/') + 1;
  return "6 2 " + std::to_string(count) + " / " + floor + " / " + cube + " / " + anomalies;
}

std::string refusal_with(std::string_view from, std::string_view to) {
  return refusal_of(kGame, replaced(input(kHarmless), from, to));
}

TEST(EscapeUnknownSpaceRules, EachSeamIsOneMove) {
  EXPECT_EQ(answer_of(kGame, input(kHarmless)), "7");
}

TEST(EscapeUnknownSpaceRules, TheWayMayLeadRoundACorner) {
  // Top (0, 1), north (0, 0) and (1, 0), east (1, 1), and the door on turn 4.
  EXPECT_EQ(answer_of(kGame, input(kHarmless,
                                   "1 1 / 1 0 / 1 1 / 1 1 / 1 1 / 1 1 / 0 1 / 0 1 / 1 2 / 1 1")),
            "8");
}

TEST(EscapeUnknownSpaceRules, AnObstacleAboveTheDoorLeavesNoWayDown) {
  EXPECT_EQ(answer_of(kGame, input(kHarmless,
                                   "0 0 / 0 1 / 0 0 / 0 0 / 0 0 / 0 0 / 0 0 / 0 0 / 0 2 / 0 0")),
            "-1");
}

TEST(EscapeUnknownSpaceRules, ACellIsBarredFromTheTurnOnWhichItIsCovered) {
  // The machine must enter (1, 4) on turn 4, and may leave it as the anomaly arrives.
  EXPECT_EQ(answer_of(kGame, input("1 5 1 4")), "-1");
  EXPECT_EQ(answer_of(kGame, input("1 5 1 5")), "7");
}

TEST(EscapeUnknownSpaceRules, AnAnomalyNeitherCoversNorPassesTheExit) {
  EXPECT_EQ(answer_of(kGame, input("5 4 3 1")), "7");
}

TEST(EscapeUnknownSpaceRules, AnAnomalyPassesThroughAnother) {
  // The first has (2, 4), which costs two more turns. The second covers (1, 4) on turn 2.
  EXPECT_EQ(answer_of(kGame, input("2 4 1 9")), "9");
  EXPECT_EQ(answer_of(kGame, input("2 4 1 9 / 3 4 3 1")), "-1");
}

TEST(EscapeUnknownSpaceFormat, NamesWhatIsWrongWithTheFloor) {
  EXPECT_THAT(refusal_with("6 2", "6 4"), HasSubstr("no cell is left for the exit"));
  EXPECT_THAT(refusal_with("0 4 0", "0 0 0"), HasSubstr("the number of exits (4) is 0"));
  EXPECT_THAT(refusal_with("0 4 0", "2 4 0"), HasSubstr("time machines (2) on the floor is 1"));
  EXPECT_THAT(refusal_with("0 4 0", "3 4 0"), HasSubstr("under the cube (3) is 5; it must be 4"));
  EXPECT_THAT(refusal_with("1 3 3 1", "1 3 1 3"),
              HasSubstr("from (1, 1), but there is none on (2, 2)"));
  EXPECT_THAT(refusal_with("1 3 3 0 0 0 / 1 3 3", "3 3 0 0 0 0 / 3 3 1"),
              HasSubstr("the cube touches the edge"));
  EXPECT_THAT(refusal_with("1 3 3 0", "1 3 3 1"), HasSubstr("next to the cube is 0; it must be 1"));
  EXPECT_THAT(refusal_with("1 3 3 1", "0 3 3 1"), HasSubstr("next to the cube is 2; it must be 1"));
  EXPECT_THAT(refusal_with("1 1 1 1 0 0 / 0", "1 1 1 0 0 0 / 0"), HasSubstr("(3, 3), at a corner"));
  const std::string exit_for_door = replaced(replaced(kFloor, "4", "0"), "3 3 0", "3 3 4");
  EXPECT_THAT(refusal_of(kGame, input(kHarmless, kOpenCube, exit_for_door)),
              HasSubstr("the exit, at (1, 3), is next to the cube"));
}

TEST(EscapeUnknownSpaceFormat, NamesWhatIsWrongWithTheMachineOrAnAnomaly) {
  EXPECT_THAT(refusal_with("0 2 /", "2 2 /"), HasSubstr("the number of time machines (2) is 2"));
  EXPECT_THAT(refusal_of(kGame, input("4 4 0 1")),
              HasSubstr("anomaly 1 starts on (4, 4), which is not empty"));
  EXPECT_THAT(refusal_of(kGame, input("5 0 0 1 / 5 0 1 2")), HasSubstr("(5, 0)"));
}

/// The same board as one sees it who has walked a quarter of the way round it.
Board turned(const Board& board) {
  using enum Surface;
  Board after = board;
  for (const Surface surface : {top, floor}) {
    const Rectangle cells = board.tiles[surface].cells();
    for (const Cell cell : cells)
      after.tiles[surface][cells.turned_clockwise(cell)] = board.tiles[surface][cell];
  }
  constexpr std::array kNext{south, north, west, east};  // Clockwise from each side.
  for (const Surface side : kSides)
    after.tiles[kNext[static_cast<std::size_t>(side)]] = board.tiles[side];
  for (Anomaly& anomaly : after.anomalies) {
    anomaly.source = board.floor().cells().turned_clockwise(anomaly.source);
    anomaly.direction = static_cast<Direction>(kNext[static_cast<std::size_t>(anomaly.direction)]);
  }
  return after;
}

RC_GTEST_PROP(EscapeUnknownSpaceLaws, TurningTheWholeSpaceKeepsTheAnswer, ()) {
  const Board board = *boards<Board>(kGame);
  RC_ASSERT(result_of(kGame, turned(board)) == result_of(kGame, board));
}

RC_GTEST_PROP(EscapeUnknownSpaceLaws, TheOrderOfTheAnomaliesDoesNotMatter, ()) {
  const Board board = *boards<Board>(kGame);
  Board reordered = board;
  std::ranges::reverse(reordered.anomalies);
  RC_ASSERT(result_of(kGame, reordered) == result_of(kGame, board));
}

RC_GTEST_PROP(EscapeUnknownSpaceInvariants, TheRouteIsOpenOnEachTurnAndAsLongAsTheAnswer, ()) {
  const Board board = *boards<Board>(kGame);
  reference::Engine<> search(board);
  while (!search.over()) search.play_turn();
  const std::vector<Place> route = route_of(board, search.state());
  RC_ASSERT(std::ssize(route) == search.answer() + 1);
  for (int turn = 0; const Place place : route) {
    RC_ASSERT(!reference::is_solid(board.tiles[place]));
    if (reference::is_covered(search.state(), place))
      RC_ASSERT(search.state().covered_in[place.cell] > turn);
    ++turn;
  }
}

}  // namespace
}  // namespace lockstep::escape_unknown_space
