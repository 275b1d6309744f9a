// What `trace` and `check` show of a game that is too large to show whole.

#include "base/text.h"
#include "testing/large_boards.h"
#include "testing/shell.h"

namespace lockstep::test {
namespace {

constexpr std::size_t kFewHundredLines = 400;

using LargeTraces = Shell;

TEST_F(LargeTraces, TheTerminalGetsAFewHundredLinesAndTheWayToTheRest) {
  put("flock.in", flock(30, 100));
  const std::string brief = sh("lockstep trace fireballs flock.in").output;
  EXPECT_LT(lines_of(brief).size(), kFewHundredLines);
  for (const char* part : {"Turn 1\n", "... 888 more moves ...", "shows the turns between",
                           "Turn 100\n", "--turns 1 shows all of that turn", "Answer: 8100"})
    EXPECT_THAT(brief, HasSubstr(part));

  const std::string whole = sh("lockstep trace fireballs flock.in --turns 1").output;
  EXPECT_THAT(whole, HasSubstr("fireball 900 flies right by 1 to (30, 1)"));
  EXPECT_THAT(whole, Not(HasSubstr("more moves")));

  const std::string longest = sh("lockstep trace rudolph " LOCKSTEP_ROOT
                                 "/corpus/rudolph/longest-game-on-the-largest-board.in")
                                  .output;
  EXPECT_LT(lines_of(longest).size(), kFewHundredLines);
  EXPECT_THAT(longest, HasSubstr("Turn 1000\n"));
}

TEST_F(LargeTraces, TwoCrowdedGamesAreShownAroundTheirDifference) {
  put("flock.in", replaced(flock(40, 3), "\n37 4 9 1 2", "\n37 4 9 121 2"));
  const std::string text = sh("lockstep trace fireballs flock.in --mutant wraps-only-once").output;
  EXPECT_LT(lines_of(text).size(), kFewHundredLines);
  EXPECT_THAT(text, HasSubstr("> fireball 1444 flies right by 121 to (37, 5)"));
  EXPECT_THAT(text, HasSubstr("> fireball 1444 flies right by 121 to (37, 40)"));
  EXPECT_THAT(text, HasSubstr("[1444>]"));
}

TEST_F(LargeTraces, CheckCutsALargeInputAndSaysWhereItIs) {
  put("shoal.in", shoal(40));
  put("zero.py", "import sys\nprint(820 * (len(sys.stdin.read()) > 9999))\n");
  const os::Run run = sh("lockstep check fishing-king zero.py --input shoal.in");
  EXPECT_EQ(run.code, 0) << run.output;
  EXPECT_LT(lines_of(run.output).size(), kFewHundredLines);
  EXPECT_THAT(run.output, HasSubstr("The whole input is in shoal.in"));
  EXPECT_THAT(run.output, HasSubstr("--html FILE writes a page"));

  const os::Run piped = sh(
      "export XDG_CACHE_HOME=$PWD/cache; lockstep check fishing-king zero.py --input - < shoal.in"
      " | sed -n 's/^The whole input is in //p' | xargs cmp shoal.in");
  EXPECT_EQ(piped.code, 0) << piped.errors;
}

TEST_F(LargeTraces, TheWayToTheRestNamesATurnThatWasCut) {
  const std::string trace = "lockstep trace microbes " LOCKSTEP_ROOT "/corpus/microbes/busy-03.in";
  EXPECT_THAT(sh(trace).output, testing::ContainsRegex("--turns ([2-9]|[0-9][0-9]) shows all of"));
}

TEST_F(LargeTraces, ABoardOfTilesAloneIsDrawnWhole) {
  const std::string text = sh("lockstep trace tree-kill --turns 1 " LOCKSTEP_ROOT
                              "/corpus/tree-kill/full-20x20-longest-rays.in")
                               .output;
  EXPECT_THAT(text, testing::ContainsRegex("\n  9 .*\n  10 .*\n  11 "));
}

TEST_F(LargeTraces, AMutantPartsWhereTheBoardsShowIt) {
  const os::Run run = sh("lockstep trace tree-kill --mutant poison-adds-up " LOCKSTEP_ROOT
                         "/corpus/tree-kill/full-20x20-longest-rays.in");
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(run.output, testing::ContainsRegex("parts from the reference in turn [0-9]+: \\("));
}

TEST_F(LargeTraces, AGameThatOnlyEndsEarlyHasNoMoveMarked) {
  put("shoal.in", shoal(4));
  const std::string text =
      sh("lockstep trace fishing-king shoal.in --mutant last-column-is-missed").output;
  EXPECT_THAT(text, HasSubstr("the game is over, but it should go on"));
  EXPECT_THAT(text, Not(HasSubstr("\n> ")));
}

// The sanitizer reserves terabytes, so it cannot run under a limit.
#ifndef LOCKSTEP_ADDRESS_SANITIZER
TEST_F(LargeTraces, OneTurnOfTheFullestBoardsAndAStreamOfJsonNeedLittleMemory) {
  put("flock.in", flock(50, 1000));
  put("shoal.in", shoal(100));
  for (const std::string words :
       {"fireballs flock.in --turns 1", "fishing-king shoal.in --turns 1",
        "fireballs flock.in --turns 1 --html page", "fireballs flock.in --json --turns 1-40"}) {
    const os::Run run = sh("ulimit -d 60000; lockstep trace " + words + " > /dev/null");
    EXPECT_EQ(run.code, 0) << words << ": " << run.errors;
  }
  expect_refusal("ulimit -d 8000; lockstep trace fishing-king shoal.in --turns 1",
                 "the memory ran out");
}

TEST_F(LargeTraces, ALackOfMemoryAmidAPageIsExplainedAndKeepsTheEarlierPage) {
  put("shoal.in", shoal(100));
  put("small.in", shoal(2));
  ASSERT_EQ(sh("lockstep trace fishing-king small.in --html page").code, 0);
  const std::string earlier = sh("cat page").output;
  const std::string command = "ulimit -d 60000; lockstep trace fishing-king shoal.in --html page";
  expect_refusal(command, "the memory ran out");
  expect_refusal(command + " --lang ko", "메모리가 부족합니다");
  EXPECT_EQ(sh("cat page").output, earlier);
}

TEST_F(LargeTraces, APageIsAtMostTenMegabytes) {
  put("flock.in", flock(50, 1000));
  EXPECT_EQ(sh("lockstep trace fireballs flock.in --html page --lang ko > /dev/null").code, 0);
  EXPECT_THAT(fs::file_size(folder.path() / "page"),
              testing::AllOf(testing::Gt(5'000'000U), testing::Le(10'000'000U)));
}
#endif

}  // namespace
}  // namespace lockstep::test
