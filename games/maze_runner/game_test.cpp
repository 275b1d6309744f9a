// Each expected value is worked out from the rules.

#include "games/maze_runner/game.h"

#include "testing/properties.h"

namespace lockstep::maze_runner {
namespace {

using namespace test;

constexpr auto kGame = "maze-runner";

TEST(MazeRunnerRules, TheLastEscapeEndsTheGameWithNoRotation) {
  EXPECT_EQ(answer_of(kGame, "4 1 5 / W / W / W / W / 1 1 / 1 2"), "1\n1 2");
}

TEST(MazeRunnerRules, EachOfACrowdCounts) {
  EXPECT_EQ(answer_of(kGame, "4 2 1 / W / W / W / W / 1 1 / 1 1 / 1 2"), "2\n1 2");
}

TEST(MazeRunnerRules, TheVerticalStepComesFirstAndTheSquareLiesHigh) {
  // From (2, 1), the square is rows and columns 1 to 3.
  EXPECT_EQ(answer_of(kGame, "4 1 1 / W / W / W / W / 1 1 / 3 3"), "1\n3 1");
}

TEST(MazeRunnerRules, ASquareTurnsEvenIfNobodyMovedAndItsWallsWear) {
  // The wall goes to (2, 3), between the runner on (1, 3) and the exit on (3, 3).
  EXPECT_EQ(answer_of(kGame, "4 1 1 / 0 1 0 0 / W / W / W / 1 1 / 1 3"), "0\n3 3");
  EXPECT_EQ(answer_of(kGame, "4 1 2 / 0 1 0 0 / W / W / W / 1 1 / 1 3"), "1\n3 2");
  EXPECT_EQ(answer_of(kGame, "4 1 2 / 0 2 0 0 / W / W / W / 1 1 / 1 3"), "0\n3 1");
}

TEST(MazeRunnerFormat, NamesWhatIsWrong) {
  const std::string top = "4 2 1 / 0 9 0 0 / W / W / W / 1 1 / ";
  EXPECT_THAT(refusal_of(kGame, top + "1 2 / 4 4"),
              HasSubstr(":7: runner 2 starts in the wall on (1, 2)"));
  EXPECT_THAT(refusal_of(kGame, top + "1 1 / 1 2"),
              HasSubstr(":8: the exit is in the wall on (1, 2)"));
  EXPECT_THAT(refusal_of(kGame, top + "4 4 / 4 4"), HasSubstr(":8: runner 2 starts on the exit"));
}

RC_GTEST_PROP(MazeRunnerInvariants, NobodyIsInAWallOrLeftOnTheExit, ()) {
  const Board board = *boards<Board>(kGame);
  for_each_turn<State>(builtin_game(kGame), board, [](const State& before, const State& after) {
    RC_ASSERT(int{after.walls[after.exit]} == 0);
    for (const std::optional<Cell>& runner : after.runners) {
      if (!runner) continue;
      RC_ASSERT(int{after.walls[*runner]} == 0);
      RC_ASSERT(steps_between(*runner, after.exit) > 0);
    }
    RC_ASSERT(after.walls.cells_with(0).size() >= before.walls.cells_with(0).size());
  });
}

RC_GTEST_PROP(MazeRunnerLaws, TheOrderOfTheRunnersDoesNotMatter, ()) {
  const Board board = *boards<Board>(kGame);
  Board shuffled = board;
  Random(*rc::gen::arbitrary<std::uint64_t>()).shuffle(shuffled.runners);
  RC_ASSERT(result_of(kGame, shuffled) == result_of(kGame, board));
}

}  // namespace
}  // namespace lockstep::maze_runner
