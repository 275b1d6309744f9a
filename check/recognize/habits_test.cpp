// Programs that do not simply read one board and print its answer.

#include "testing/checking.h"

namespace lockstep::test {
namespace {

class Habits : public Checking {
 protected:
  Habits() {
    corpus_cases = 6;
    request.sanitize = false;
  }

  check::Report python_after(const std::string& lines) {
    return check("rudolph", "a.py",
                 "import os, sys\n" + lines + "\n" + example("rudolph/right.py"));
  }

  /// The right solution in C, for a count of cases. `answer` prints the one of case t.
  static std::string counted(const std::string& answer) {
    return replaced(replaced(example("new-game-2/right.c"), "int main(void) {",
                             "int main(void) { int count; scanf(\"%d\", &count); for (int t = 1; t "
                             "<= count; t++) { for (int i = 0; i < 10; i++) level[i] = 0;"),
                    "printf(\"%d\\n\", play());", answer + "}");
  }
};

TEST_F(Habits, ARedirectThatDoesNotRunNeedsNoEdit) {
  EXPECT_CLEAN(python_after("if os.path.exists('in.txt'):\n    sys.stdin = open('in.txt')"));
  EXPECT_CLEAN(python_after("try: sys.stdin = open('in.txt')\nexcept OSError: pass"));
  EXPECT_CLEAN(check(
      "new-game-2", "a.c",
      replaced(example("new-game-2/right.c"), "int main(void) {",
               "int main(void) {\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", "
               "stdin);\n#endif\n#ifdef LOCAL\nfreopen(\"out.txt\", \"w\", stdout);\n#endif\n")));
  EXPECT_CLEAN(check("new-game-2", "a.js",
                     replaced(right_js(), "\"/dev/stdin\"",
                              "\nprocess.platform === 'linux'\n? '/dev/stdin'\n: './input.txt'")));
}

TEST_F(Habits, NorDoesItInAWrongProgram) {
  const check::Report report = python_after(
      "if os.path.exists('in.txt'): sys.stdin = open('in.txt')\nprint(input()[0]); exit()");
  EXPECT_VERDICT(report, Verdict::wrong_answer);
  EXPECT_THAT(report.edits, IsEmpty());
}

TEST_F(Habits, OfSeveralRedirectsOnlyTheOneThatRanIsNamed) {
  const check::Report report = python_after(
      "if os.path.exists('a.txt'): sys.stdin = open('a.txt')\nsys.stdin = "
      "open(os.path.dirname(__file__) + '/b.txt')");
  EXPECT_EDITS(report, StartsWith("3: it reads the file \"/b.txt\""));
}

TEST_F(Habits, AProgramThatFailsAfterItsRedirectShowsItsOwnFailure) {
  const check::Report report = python_after("sys.stdin = open('in.txt')\n[][0]");
  EXPECT_THAT(report.detail, HasSubstr("IndexError"));
  EXPECT_THAT(edits_in(report), ElementsAre(StartsWith("2: it reads")));
}

TEST_F(Habits, AnAnswerInAFileIsReadAndALogIsNot) {
  const check::Report named = python_after(
      "print(1, file=open('log.txt', 'w'))\nsys.stdout = open('../out/answer.txt', 'w')");
  EXPECT_EDITS(named, StartsWith("3: it writes to the file \"../out/answer.txt\""));
  const check::Report computed = check_command(
      "snake", shell_command(std::vector<std::string>{LOCKSTEP_PROGRAM}) + " solve snake > result");
  EXPECT_EDITS(computed, HasSubstr("the file \"result\""));
}

TEST_F(Habits, BothRedirectsMayBeInOneStatement) {
  const check::Report report =
      python_after("sys.stdin, sys.stdout = open('in.txt'), open('out.txt', 'w')");
  EXPECT_EDITS(report, HasSubstr("reads"), HasSubstr("writes"));
}

TEST_F(Habits, AreFoundInAProgramThatIsSlowToStart) {
  corpus_cases = 1;
  request.time_limit = 60;
  EXPECT_VERDICT(python_after("sys.stdin = open('in.txt')\nimport time; time.sleep(1.1)"),
                 Verdict::needs_edits);
}

TEST_F(Habits, ACountOfCasesAndNumberedAnswersAreEachNoticed) {
  const std::string both = counted("printf(\"#%d %d\\n\", t, play());");
  const auto counts = StartsWith(line_number_of("&count", both) + ": it reads a count of cases");
  EXPECT_EDITS(check("new-game-2", "a.c", both), counts,
               StartsWith(line_number_of("#%d", both) + ": it prints a number such as #1"));
  EXPECT_EDITS(check("new-game-2", "a.c", counted("printf(\"%d\\n\", play());")), counts);
  EXPECT_EDITS(python_after("print('#0', end=' ')"), StartsWith("2: it prints a number"));
}

TEST_F(Habits, AWrongProgramThatReadsACountFailsOnOneBoard) {
  const check::Report report =
      check("new-game-2", "a.c", counted("printf(\"#%d %d\\n\", t, play() + 1);"));
  const check::ShownRun& finding = report.finding.value();
  EXPECT_EQ(finding.input, "1\n" + builtin_game("new-game-2").input.write(finding.board()));
  EXPECT_THAT(report.notes, Not(Contains(HasSubstr("reset"))));
}

TEST_F(Habits, StateThatIsNotResetIsFoundWithTwoBoards) {
  corpus_cases = 1000;
  const check::Report report =
      check("new-game-2", "a.c",
            replaced(counted("printf(\"#%d %d\\n\", t, play());"), "level[i] = 0;", ";"));
  EXPECT_VERDICT(report, Verdict::wrong_answer);
  EXPECT_THAT(report.finding.value().input, testing::StartsWith("2\n"));
  EXPECT_THAT(report.finding.value().expected, HasSubstr("\n#2 "));
  EXPECT_THAT(report.notes, Contains(HasSubstr("not reset between cases")));
}

}  // namespace
}  // namespace lockstep::test
