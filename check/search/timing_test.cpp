// The judge's limits of time and memory.

#include "testing/checking.h"

namespace lockstep::test {
namespace {

class JudgesLimits : public Checking {
 protected:
  JudgesLimits() {
    corpus_cases = 1;
    request.sanitize = false;
  }

  /// The right solution of New Game 2, which uses so much of the processor's time on one board.
  check::Report busy_for(const std::string& seconds) {
    request.input =
        board_of("new-game-2",
                 "4 7 / W / W / W / W / 1 1 1 / 1 2 1 / 1 3 1 / 1 4 1 / 2 1 1 / 2 2 1 / 2 3 1");
    const std::string wait = "while (pieces == 7 && clock() < CLOCKS_PER_SEC * " + seconds + ") {}";
    return check("new-game-2", "a.c",
                 "#include <time.h>\n" +
                     replaced(example("new-game-2/right.c"), "return 0;\n}", wait + "}"));
  }

  /// On a board with no apple and a late turn, Snake's answer is the board's size.
  check::Report snake_that_takes(const std::string& megabytes) {
    request.input = board_of("snake", "6 / 0 / 1 / 100 D");
    return check("snake", "a.c",
                 "#include <stdio.h>\nvolatile char hoard[" + megabytes +
                     " << 20];\nint main(void) { for (unsigned at = 0; at < sizeof hoard; at += "
                     "4096) hoard[at] = 1; putchar(getchar()); }");
  }
};

TEST_F(JudgesLimits, DependOnThePuzzleAndTheLanguage) {
  EXPECT_EQ(check("new-game-2", "a.js", right_js()).judges_limits.seconds, 3.5);
  EXPECT_EQ(check("snake", "a.py", "").judges_limits.megabytes, 288U);
  EXPECT_EQ(check("rudolph", "a.py", "").judges_limits.seconds, std::nullopt);
}

TEST_F(JudgesLimits, TwiceTheTimeIsATimeoutUnlessTheUserAllowsIt) {
  const check::Report slow = busy_for("1.1");
  EXPECT_VERDICT(slow, Verdict::timeout);
  EXPECT_THAT(slow.detail, HasSubstr("the judge's limit for it is 0.5 s"));
  request.time_limit = 60;
  const check::Report allowed = busy_for("0.6");
  EXPECT_VERDICT(allowed, Verdict::agrees);
  EXPECT_THAT(allowed.notes, ElementsAre(HasSubstr("over the judge's limit of 0.5 s")));
}

TEST_F(JudgesLimits, ThePeakOfMemoryIsShownAndHeldToTheLimit) {
  const check::Report within = snake_that_takes("100");
  EXPECT_VERDICT(within, Verdict::agrees);
  if (request.is_confined) {
    EXPECT_NEAR(within.tried.peak_megabytes.value(), 100, 10);
  }
  EXPECT_VERDICT(snake_that_takes("200"), Verdict::memory_limit);
  request.memory_limit_mb = 256;
  EXPECT_VERDICT(snake_that_takes("200"), Verdict::agrees);
}

TEST_F(JudgesLimits, TheSearchForSlowBoardsTriesExtremesThatNoOtherBoardHad) {
  const AnyGame& game = builtin_game("new-game-2");
  request.file = folder.path() / "a.c";
  request.corpus = {board_of("new-game-2", "4 4 / W / W / W / W / 1 1 1 / 1 2 1 / 1 3 1 / 1 4 1")};
  write_file(request.file,
             replaced(example("new-game-2/right.c"), "play());", "play()); while (size == 12) {}"));
  EXPECT_VERDICT(check::check_solution(game, request), Verdict::agrees);
  request.climbing_seconds = 300;
  EXPECT_VERDICT(check::check_solution(game, request), Verdict::timeout);
}

TEST(Stretch, GivesSharksTheHighestSpeedThatKeepsThemApart) {
  const AnyGame& game = builtin_game("fishing-king");
  const AnyBoard board = board_of("fishing-king", "100 100 2 / 1 1 5 3 1 / 2 2 7 3 2");
  std::vector<std::string> boards;
  while (const std::optional<AnyBoard> stretched = game.input.stretch(board, boards.size()))
    boards.push_back(game.input.write(*stretched));
  EXPECT_THAT(boards, Contains(lines("100 100 2 / 1 1 990 3 1 / 2 2 990 3 2")));
  for (const std::string& text : boards) EXPECT_NO_THROW(fuzz::parse_board(game.input, text, "a"));
}

}  // namespace
}  // namespace lockstep::test
