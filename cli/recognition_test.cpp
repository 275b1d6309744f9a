// Which game `check` takes a program for, and when it gives no verdict.

#include "check/recognize/probe.h"
#include "testing/checking.h"
#include "testing/shell.h"

namespace lockstep::test {
namespace {

class WhichGame : public Shell {
 protected:
  [[nodiscard]] nlohmann::json checked(const std::string& arguments, int status) const {
    return json("lockstep check --cases 0 --json " + arguments, status);
  }
};

TEST_F(WhichGame, AnswersShowTheGameOfARightOrAWrongSolution) {
  put("a.js", right_js());
  put("b.py", example("snake/tail_moves_first.py"));
  EXPECT_THAT(sh("lockstep check a.js --cases 0").output,
              HasSubstr("By its answers, this is a solution of new-game-2"));
  EXPECT_EQ(checked("b.py", 1)["game"], "snake");
  EXPECT_EQ(checked("--cmd 'lockstep solve new-game'", 0)["game"], "new-game");
}

TEST_F(WhichGame, AFileIsJudgedAsTheGameThatItIsNamedFor) {
  EXPECT_EQ(sh("mkdir '새로운 게임'").code, 0);
  for (const std::string file : {"17780.js", "새로운 게임/main.js"}) {
    put(file, right_js());
    const nlohmann::json result = checked("'" + file + "'", 1);
    EXPECT_EQ(result["game"], "new-game");
    EXPECT_EQ(result["verdict"], "wrong-answer");
    EXPECT_THAT(result["notes"].dump(), HasSubstr("answers boards of new-game-2 rightly"));
  }
}

TEST_F(WhichGame, APuzzleWhoseNameStartsWithAGamesIsNotThatGame) {
  for (const char* file : {"술래잡기 풀이.py", "술래잡기 체스.py"})
    put(file, "input(); print(-7)\n");
  EXPECT_EQ(checked("'술래잡기 풀이.py'", 1)["game"], "hide-and-seek");
  expect_refusal("lockstep check '술래잡기 체스.py'", "gets no verdict");
}

TEST_F(WhichGame, AMentionInItsTextIsOnlyNoted) {
  put("a.js", replaced(right_js(), "New Game 2", "17780"));
  EXPECT_THAT(checked("a.js", 0)["notes"].dump(), HasSubstr("mentions new-game."));
  put("b.js", "let new_gamers, snakeGame;\n" + replaced(right_js(), "New Game 2", ""));
  EXPECT_THAT(checked("b.js", 0)["notes"], IsEmpty());
}

TEST_F(WhichGame, TheFormOfItsAnswersIsNoProof) {
  put("a.py", "print(*[999] * int(input().split()[2]))\n");
  put("177801.py", "input(); print(-1)  # a snake, 뱀\n");
  expect_refusal("lockstep check a.py", "a.py gets no verdict: it solves none of the games");
  expect_refusal("lockstep check 177801.py", "gets no verdict");
}

TEST_F(WhichGame, EveryGameHasEnoughProbeBoardsToRuleOutLuck) {
  for (const AnyGame& game : builtin_games())
    EXPECT_EQ(check::probe_boards({game.input, game.oracle, nullptr}, 12, builtin_games()).size(),
              12U)
        << game.name;
}

TEST_F(WhichGame, AnotherProblemsNumberYieldsOnlyToRightAnswers) {
  SKIP_UNLESS_CONFINABLE();
  EXPECT_EQ(sh("mkdir all").code, 0);
  // This is right on a board of Snake with no turn.
  put("all/16236_shark.py", "print(input())\n");
  expect_refusal("lockstep check all/16236_shark.py", "it names problem 16236");
  EXPECT_EQ(checked("all", 2)["verdict"], "skipped");
  EXPECT_EQ(checked("snake all", 2)["verdict"], "skipped");
  EXPECT_EQ(checked("snake all/16236_shark.py", 1)["verdict"], "wrong-answer");
  put("12345.js", right_js());
  EXPECT_EQ(checked("12345.js", 0)["game"], "new-game-2");
}

TEST_F(WhichGame, AProgramThatFailsAlikeOnEveryBoardIsToldJustThat) {
  for (const auto& [source, words] :
       {std::pair("import no_such_module\nprint(input())\n", "it crashes before it reads"),
        {"input()\nraise KeyError\n", "it crashes on every board"},
        {"input()\n", "it prints nothing on any board"},
        {"import io, sys\nsys.stdin = io.StringIO('6\\n0\\n1\\n3 D')\nprint(input())\n",
         "it never reads its input: line 2 puts a string in place of it"}}) {
    put("a.py", source);
    const os::Run unnamed = sh("lockstep check a.py 2>&1");
    EXPECT_NE(unnamed.code, 0);
    EXPECT_THAT(unnamed.output, HasSubstr(words));
    const nlohmann::json named = checked("snake a.py --seed 1", 1);
    EXPECT_THAT(named["detail"], HasSubstr(words));
    EXPECT_THAT(named["notes"], IsEmpty());
  }
}

TEST_F(WhichGame, AJavaTraceEndsWithTheProgramsOwnMain) {
  put("a.java",
      "public class Main { public static void main(String[] words) throws Exception {\n"
      "System.in.read(); throw new Error(); } }\n");
  const os::Run run = sh("lockstep check a.java");
  EXPECT_THAT(run.errors, HasSubstr("at Main.main(a.java:2)"));
  EXPECT_THAT(run.errors, Not(HasSubstr("invoke")));
}

TEST_F(WhichGame, ItAsksAboutTheGameOnlyIfAnotherFitsOrNothingIsRight) {
  const auto notes = [&](const std::string& game, const std::string& command) {
    return json("lockstep check " + game + " --seed 1 --json --cmd '" + command + "'", 1)["notes"]
        .dump();
  };
  EXPECT_THAT(notes("new-game", "lockstep solve new-game-2"),
              HasSubstr("answers boards of new-game-2 rightly"));
  EXPECT_THAT(notes("snake", "read x; echo 0"), HasSubstr("it got no board right"));
  EXPECT_THAT(notes("snake", "read x; echo 2"), Not(HasSubstr("right game")));
}

}  // namespace
}  // namespace lockstep::test
