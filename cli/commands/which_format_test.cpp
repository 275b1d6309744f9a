// Puzzles that have only a format, as a person meets them.

#include "testing/shell.h"

namespace lockstep::test {
namespace {

class AnyPuzzle : public Shell {
 protected:
  AnyPuzzle() {
    put("mine.py", "print(max(map(int, input().split())))\n");
    put("post.md", "# 풀이\n```python\nprint(int(input().split()[0]))\n```\n");
    put("pair.format", "a 1..5, b 1..5\n");
  }

  static std::string check(const std::string& more) {
    return "lockstep check mine.py --against post.md --format pair.format --seed 1 " + more;
  }
};

TEST_F(AnyPuzzle, AFindingIsInEveryOutputAndIsReplayedOnceItIsSaved) {
  const nlohmann::json found =
      json(check("--json --save corpus/pair --html page.html --junit result.xml"), 1);
  EXPECT_EQ(found["verdict"], "differs");
  EXPECT_EQ(found["input"], "1 2\n");
  EXPECT_EQ(found["expected"], "1");
  EXPECT_EQ(found["against"], nlohmann::json{"post.md"});
  expect_fields(found["dropped"], {"invalid", "crashed", "hung", "undefined", "split"});
  EXPECT_THAT(sh("cat result.xml").output, HasSubstr(R"(<failure message="differs">)"));
  EXPECT_THAT(sh("cat page.html").output, HasSubstr("Answer of post.md"));
  EXPECT_EQ(json(check("--json --cases 0"), 1)["input"], "1 2\n");
  EXPECT_THAT(sh(check("--lang ko --input corpus/pair/*.in")).output, HasSubstr("post.md의 출력"));
}

TEST_F(AnyPuzzle, AShippedFormatIsKnownByNumberTitleAndFileName) {
  const std::string board = sh("lockstep gen 17825 --seed 1").output;
  EXPECT_EQ(tokens_of(board).size(), 10U);
  EXPECT_EQ(sh("lockstep gen 주사위 윷놀이 --seed 1").output, board);
  EXPECT_EQ(sh("lockstep format 17825 > OWN.FORMAT && lockstep gen OWN.FORMAT --seed 1").output,
            board);
  EXPECT_EQ(json("cp mine.py boj_17825.py && lockstep check boj_17825.py --against mine.py --cases "
                 "3 --json")["game"],
            "17825");
}

TEST_F(AnyPuzzle, TheExampleOfTheDocsDiffersOnOneSmallPond) {
  const nlohmann::json found =
      json("cp " LOCKSTEP_ROOT
           "/examples/any_puzzle/* . && lockstep check mine.py --against other.py "
           "--format ponds.format --seed 1 --json",
           1);
  EXPECT_EQ(found["input"], "2 2\n~~\n~~\n");
}

TEST_F(AnyPuzzle, ASampleMayHaveItsAnswerBelowIt) {
  for (const char* sample : {"5 2\n\n5\n", "Input\n5 2\nOutput\n5\n"}) {
    put("sample.in", sample);
    EXPECT_EQ(json(check("--input sample.in --json"))["input"], "5 2\n");
  }
  put("sample.in", "5 2\n5\n");
  expect_refusal(check("--input sample.in"), "sample.in:2: \"5\" is left over");
}

TEST_F(AnyPuzzle, AScriptMayBeTheValidator) {
  put("valid.sh", "#!/bin/sh\nread a b; test $a -ge $b\n");
  EXPECT_EQ(json("chmod +x valid.sh; " + check("--valid ./valid.sh --cases 20 --json"))["verdict"],
            "agrees");
}

TEST_F(AnyPuzzle, EachDeadEndNamesTheNextStep) {
  expect_refusal("lockstep check mine.py post.md", "lockstep check mine.py --against post.md");
  expect_refusal("lockstep check 16236 mine.py",
                 "lockstep check 16236 mine.py --against ACCEPTED.py");
  expect_refusal("lockstep check 99999 mine.py", "lockstep format SAMPLE.in > my.format");
  expect_refusal("lockstep check mine.py --against post.md",
                 "--against post.md --format my.format");
  expect_refusal("lockstep solve 16236 pair.format", "check with --against");
  expect_refusal(check("mine.py"), "needs an --against of its own");
  expect_refusal(check("--against ./mine.py"), "is the solution itself");
  expect_refusal(check("--valid false"), "no board was valid");
}

TEST_F(AnyPuzzle, ADraftReadsItsSamplesButServesNoCheckUntilItsLimitsAreFilledIn) {
  put("1.in", "2\n4 5\n");
  put("2.in", "3\n4 5 6\n");
  ASSERT_EQ(sh("lockstep format 1.in > my.format && lockstep format my.format 1.in").code, 0);
  const os::Run other = sh("lockstep format my.format 1.in 2.in");
  EXPECT_EQ(other.code, 1);
  EXPECT_THAT(other.output, HasSubstr("2.in:1: n is 3"));
  expect_refusal("lockstep gen my.format", "my.format:4: a limit with ? after it");
}

}  // namespace
}  // namespace lockstep::test
