#include "check/panel/panel.h"

#include "fuzz/format/any_text.h"
#include "fuzz/format/format_file.h"
#include "testing/checking.h"

namespace lockstep::test {
namespace {

using check::Drop;

/// The puzzle is to add up n numbers.
class Against : public Checking {
 protected:
  Against() {
    request.cases = 40;
    request.shrink_tries = 50;
  }

  std::string saved(const std::string& name, std::string_view text) {
    write_file(folder.path() / name, text);
    return folder.path() / name;
  }

  std::string python(const std::string& name, const std::string& rest) {
    return saved(name + ".py",
                 "n = int(input())\na = [*map(int, input().split())]\n" + rest + '\n');
  }

  std::string right(const std::string& name = "right") { return python(name, "print(sum(a))"); }
  std::string wrong_from_3() { return python("short", "print(sum(a[:2]))"); }

  check::Report hold(const std::string& file, std::vector<std::string> others) {
    request.file = file;
    request.against = std::move(others);
    return check::check_solution(game, request);
  }

  AnyGame game = formats::game_of_format("n 1..6\nline of n: a 0..50", "sum");
};

TEST_F(Against, OneProgramGivesAShrunkBoardAndBlamesNeither) {
  const check::Report report = hold(wrong_from_3(), {right()});
  EXPECT_VERDICT(report, Verdict::differs);
  EXPECT_EQ(report.finding.value().input, "3\n0 0 1\n");
  EXPECT_EQ(report.finding->expected, "1");
  EXPECT_THAT(report.notes, Contains(HasSubstr("either program may be the wrong one")));
}

TEST_F(Against, AMajorityMakesItAWrongAnswerAndItsSplitsAreToldApart) {
  const check::Report report =
      hold(wrong_from_3(), {python("odd", "print(sum(a) + (n == 1))"), right(), right("too")});
  EXPECT_VERDICT(report, Verdict::wrong_answer);
  EXPECT_EQ(report.finding.value().input, "3\n0 0 1\n");
  EXPECT_THAT(report.hearing.split.value().input, StartsWith("1\n"));
  EXPECT_EQ(report.hearing.count(Drop::split), 0U);
}

TEST_F(Against, ABoardWithNoMajorityIsNoFinding) {
  const check::Report report = hold(python("mine", "print(-1 if n == 3 else sum(a))"),
                                    {python("odd", "print(sum(a) + (n == 3))"), right()});
  EXPECT_VERDICT(report, Verdict::agrees);
  EXPECT_GT(report.hearing.count(Drop::split), 0U);
  EXPECT_THAT(report.notes, Contains(HasSubstr("differ among themselves")));
}

TEST_F(Against, ABoardOnWhichTheOtherCrashesOrHangsIsDroppedAndCounted) {
  request.time_limit = 0.3;
  request.cases = 20;
  const check::Report report =
      hold(right(), {python("frail", "assert n != 3\nwhile a == [0]: pass\nprint(sum(a))")});
  EXPECT_VERDICT(report, Verdict::agrees);
  EXPECT_GT(report.hearing.count(Drop::crashed), 0U);
  EXPECT_GT(report.hearing.count(Drop::hung), 0U);
  EXPECT_LT(report.tried.boards, 20U);
}

TEST_F(Against, AnAnswerThatComesOfUndefinedBehaviourIsNoFinding) {
  const check::Report report = hold(right(), {saved("overflows.c", R"(#include <stdio.h>
int main(void) {
  int n, a, sum = 0;
  volatile int most = 2147483647;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a), sum += a;
  printf("%d\n", n == 3 ? most + n : sum);
})")});
  EXPECT_VERDICT(report, Verdict::agrees);
  EXPECT_GT(report.hearing.count(Drop::undefined), 0U);
}

TEST_F(Against, IfMostBoardsGetNoAnswerThereIsNoVerdict) {
  EXPECT_THAT(
      error_of([&] { hold(right(), {python("broken", "assert n == 6\nprint(sum(a))")}); }),
      HasSubstr("either the format allows inputs that the puzzle does not, or the fault is in"));
}

TEST_F(Against, EachAnswerIsAskedForOnce) {
  request.is_confined = false;
  const std::string log = folder.path() / "log";
  hold(wrong_from_3(),
       {python("logs",
               "log = '" + log + "'\nprint(a, file=open(log, 'a'), flush=True)\nprint(sum(a))")});
  const std::string text = read_file(log, 1 << 20);
  std::vector<std::string_view> asked = lines_of(text);
  // The first runs are of three boards, from which its habits are learnt.
  asked.erase(asked.begin(), asked.begin() + 8);
  std::ranges::sort(asked);
  EXPECT_GT(asked.size(), 20U);
  EXPECT_EQ(std::ranges::adjacent_find(asked), asked.end());
}

/// A program that reads a count of cases, and prints `answer` for each.
std::string with_cases(const std::string& answer) {
  return "total = 0\nfor t in range(1, int(input()) + 1):\n    input()\n"
         "    a = [*map(int, input().split())]\n    total += sum(a)\n    print(" +
         answer + ")\n";
}

TEST_F(Against, ACountOfCasesThatBothReadIsSuppliedAndNeedsNoEdit) {
  request.cases = 10;
  for (const std::string number : {"f'#{t}', ", ""}) {
    const std::string other = saved("other.py", with_cases(number + "sum(a)"));
    EXPECT_CLEAN(hold(saved("same.py", with_cases(number + "sum(a)")), {other}));
    const check::Report report = hold(saved("unreset.py", with_cases(number + "total")), {other});
    EXPECT_EQ(report.finding.value().input, "2\n1\n1\n1\n0\n");
    EXPECT_THAT(report.edits, IsEmpty());
  }
}

TEST_F(Against, BoardsThatHoldTheirOwnCountGetNoOther) {
  game = formats::game_of_format("t 2..2\nn 1..3\nline of n: 0..9\nm 1..3\nline of m: 0..9", "two");
  const std::string other = saved("other.py", with_cases("f'#{t}', sum(a)"));
  EXPECT_CLEAN(hold(saved("same.py", with_cases("f'#{t}', sum(a)")), {other}));
  const check::Report report = hold(saved("unreset.py", with_cases("f'#{t}', total")), {other});
  EXPECT_EQ(report.finding.value().input, "2\n1\n1\n1\n0\n");
  EXPECT_EQ(report.finding->expected, "#1 1\n#2 0");
}

TEST_F(Against, TheOtherMayReadAFileOrReadUntilTheInputEnds) {
  request.cases = 10;
  EXPECT_CLEAN(hold(
      right(), {saved("file.py", "print(sum(map(int, open('input.txt').read().split()[1:])))\n")}));
}

TEST_F(Against, NoBoardIsNoPass) {
  request.cases = 0;
  EXPECT_THAT(error_of([&] { hold(right(), {right("too")}); }), HasSubstr("no board was tried"));
}

TEST_F(Against, TheFirstLineThatDiffersIsShownAndAnswersMayBeWords) {
  const check::Report report =
      hold(python("mine", "for t in range(99): print('NO' if t > 69 else 'YES')"),
           {python("other", "for t in range(99): print('YES')")});
  EXPECT_THAT(report.detail, StartsWith("line 71 of its output is the first that differs"));
  EXPECT_THAT(report.finding.value().actual, HasSubstr("YES\nNO"));
  EXPECT_LT(lines_of(report.finding->actual).size(), 20U);
}

TEST_F(Against, AThresholdAndTheLineThatRunsAreNamed) {
  request.diagnosis_seconds = request.watching_seconds = 600;
  request.watch_variables = true;
  const check::Report report =
      hold(python("mine", "if n > 2:\n    a.append(1)\nprint(sum(a))"), {right()});
  EXPECT_EQ(report.finding.value().diagnosis.value().suspects.at(0).label.description,
            "n is 3 or more");
  EXPECT_EQ(report.finding->lines.at(0).line, 4);
}

TEST_F(Against, NoFindingIsOnABoardThatTheValidatorRefuses) {
  request.validator = "read n; test $n != 3";
  const check::Report report = hold(wrong_from_3(), {right()});
  EXPECT_THAT(report.finding.value().input, StartsWith("4\n"));
  EXPECT_GT(report.hearing.count(Drop::invalid), 0U);
}

TEST_F(Against, NorOnOneWhoseAnswerBreaksAPromise) {
  game = formats::game_of_format("n 1..6\nline of n: a 0..50\nanswer: 0..60", "sum");
  const check::Report report = hold(python("mine", "print(min(60, sum(a)))"), {right()});
  EXPECT_VERDICT(report, Verdict::agrees);
  EXPECT_GT(report.hearing.count(Drop::invalid), 0U);
}

TEST_F(Against, AGeneratorGetsASeedAndItsBoardsShrinkIfTheFormatReadsThem) {
  game.input = formats::with_any_text(game.input);
  request.generator =
      saved("gen.py", "import sys\nprint(5)\nprint(9, 8, 7, 6, int(sys.argv[1]) % 50)\n");
  EXPECT_EQ(hold(wrong_from_3(), {right()}).finding.value().input, "3\n0 0 1\n");

  request.generator = "printf '3\\n7 8 99\\n'; true";
  const check::Report report = hold(wrong_from_3(), {right()});
  EXPECT_EQ(report.finding.value().input, "3\n7 8 99\n");
  EXPECT_THAT(report.notes, Contains(HasSubstr("not shrunk, as no format reads it")));
}

}  // namespace
}  // namespace lockstep::test
