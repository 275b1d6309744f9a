// Programs that do something other than give a wrong answer.

#include <fmt/format.h>

#include "testing/checking.h"

namespace lockstep::test {
namespace {

class Misbehaviour : public Checking {
 protected:
  check::Report python_with(std::string_view line) {
    return check("rudolph", "a.py", right_python_with(line));
  }

  static int santas_on(const check::Report& report) {
    return std::stoi(std::string(
        tokens_of(builtin_game("rudolph").input.write(report.finding.value().board())).at(2)));
  }
};

TEST_F(Misbehaviour, ACrashShowsItsTraceback) {
  const check::Report report = python_with("[0, 0, 0][count]");
  EXPECT_VERDICT(report, Verdict::crash);
  EXPECT_THAT(report.detail, HasSubstr("File \"a.py\", line"));
  EXPECT_THAT(report.detail, HasSubstr("IndexError"));
  EXPECT_GE(santas_on(report), 3);
}

TEST_F(Misbehaviour, ACrashShowsItsSignalAndItsLine) {
  const check::Report report =
      check("rudolph", "a.c", "int main(void) {\n  *(volatile int*)0 = 1;\n}");
  EXPECT_VERDICT(report, Verdict::crash);
  EXPECT_THAT(report.detail, HasSubstr("SIGSEGV"));
  EXPECT_THAT(report.detail, HasSubstr("a.c:2"));
}

TEST_F(Misbehaviour, ShrinkingDoesNotSlideIntoAnotherFailure) {
  request.shrink_tries.reset();
  const AnyGame& game = builtin_game("rudolph");
  request.file = folder.path() / "a.py";
  request.corpus = {board_of("rudolph", "9 9 3 1 1 / 1 1 / 1 5 5 / 2 6 6 / 3 7 7"),
                    board_of("rudolph", "3 1 1 1 1 / 1 1 / 1 2 2")};
  write_file(request.file, "count = int(input().split()[2])\n[][0] if count >= 2 else 1 // 0\n");
  const check::Report report = check::check_solution(game, request);
  EXPECT_THAT(report.detail, HasSubstr("IndexError"));
  EXPECT_GE(santas_on(report), 2);
}

TEST_F(Misbehaviour, DebugTextAroundARightAnswerIsToldApart) {
  const check::Report report = python_with("if count > 1: print('count', count)");
  EXPECT_VERDICT(report, Verdict::wrong_answer);
  EXPECT_THAT(report.notes, Contains(HasSubstr("debug")));
  EXPECT_FALSE(report.finding.value().diagnosis);
}

TEST_F(Misbehaviour, DebugTextIsTracedToItsLineAlsoBesideAListOrAWrongAnswer) {
  const std::string source = right_python_with("print('size', size, turns)");
  const auto has_its_line =
      Contains(HasSubstr("line " + line_number_of("print('size'", source) + " of a.py prints it"));
  const check::Report as_list = check(
      "rudolph", "a.py", replaced(source, "print(*score.values())", "print(list(score.values()))"));
  EXPECT_THAT(as_list.notes, has_its_line);
  EXPECT_THAT(as_list.notes, Contains(HasSubstr("no brackets or commas")));
  const check::Report wrong =
      check("rudolph", "a.py", replaced(source, "print(*score.values())", "print(-7)"));
  EXPECT_THAT(wrong.notes, has_its_line);
  EXPECT_THAT(wrong.notes, Contains(HasSubstr("looks like debug output")));
}

TEST_F(Misbehaviour, APromptAndValuesWithNoSpacesAreNotBlamedOnTheRules) {
  const std::string right = example("rudolph/right.py");
  const check::Report prompt =
      check("rudolph", "a.py",
            "first = input('N: ')\n" +
                replaced(right, "sys.stdin.read()", "(first + ' ' + sys.stdin.read())"));
  EXPECT_THAT(prompt.notes, Contains(HasSubstr("line 1 of a.py prints it")));
  const check::Report joined =
      check("rudolph", "a.py", replaced(right, "*score.values()", "*score.values(), sep=''"));
  EXPECT_THAT(joined.notes, Contains(HasSubstr("with spaces between")));
  EXPECT_FALSE(joined.finding.value().diagnosis);
}

TEST_F(Misbehaviour, DebugTextOnStandardErrorDoesNoHarm) {
  EXPECT_VERDICT(python_with("print('x' * 300000, file=sys.stderr)"), Verdict::agrees);
}

TEST_F(Misbehaviour, ARightAnswerBeforeAnExceptionIsToldApart) {
  const check::Report report = check("rudolph", "a.py", example("rudolph/right.py") + "input()\n");
  EXPECT_VERDICT(report, Verdict::crash);
  EXPECT_THAT(report.notes, Contains(HasSubstr("the answer is right, but it crashes")));
  EXPECT_FALSE(report.finding.value().diagnosis);
}

TEST_F(Misbehaviour, ARightAnswerWithABadExitStatusIsToldApart) {
  const check::Report report =
      check("rudolph", "a.py", example("rudolph/right.py") + "sys.exit(3)\n");
  EXPECT_VERDICT(report, Verdict::crash);
  EXPECT_THAT(report.notes, Contains(HasSubstr("the answer is right, but the exit status is 3")));
}

TEST_F(Misbehaviour, TwoAnswersToOneBoardAreFlaky) {
  EXPECT_VERDICT(check("rudolph", "a.py", "import random\nprint(random.random())\n"),
                 Verdict::flaky);
}

TEST_F(Misbehaviour, ADependenceOnTheOrderOfASetIsFoundWithItsHashSeeds) {
  const check::Report report = python_with("turns += next(iter({'a', 'b', 'c', 'd'})) == 'a'");
  EXPECT_VERDICT(report, Verdict::flaky);
  EXPECT_THAT(report.detail, HasSubstr("PYTHONHASHSEED="));
}

TEST_F(Misbehaviour, AnEndlessLoopAndAnEndlessSleepTimeOut) {
  request.time_limit = 0.5;
  const check::Report report = python_with("while count > 1: pass");
  EXPECT_VERDICT(report, Verdict::timeout);
  EXPECT_GE(santas_on(report), 2);
  EXPECT_VERDICT(check_command("rudolph", "sleep 1000"), Verdict::timeout);
}

TEST_F(Misbehaviour, ASlowProgramIsNotTakenForAnEndlessOne) {
  corpus_cases = 1;
  request.time_limit = 60;
  EXPECT_VERDICT(python_with("import time; time.sleep(1.2)"), Verdict::agrees);
}

TEST_F(Misbehaviour, AFloodOfOutputIsCutOff) {
  const check::Report report = check_command("rudolph", "yes");
  EXPECT_VERDICT(report, Verdict::output_limit);
  EXPECT_LT(report.finding.value().actual.size(), 1000U);
  request.time_limit = 0.2;
  EXPECT_VERDICT(check_command("rudolph", "printf %0300000d 1; sleep 1000"), Verdict::output_limit);
}

TEST_F(Misbehaviour, AMemoryHogIsStoppedInEachRuntime) {
  request.memory_limit_mb = 64;
  request.sanitize = false;
  for (const auto& [file, source] : {
           std::pair("a.py", "hoard = []\nwhile True: hoard.append(b'x' * 10**6)\n"),
           {"a.c",
            "#include <stdlib.h>\nint main(void) { for (;;) *(volatile char*)malloc(4000) = 1; }"},
           {"a.java",
            "class A { public static void main(String[] a) { long[][] x = new long[999][999999]; } "
            "}"},
       }) {
    EXPECT_VERDICT(check("rudolph", file, source), Verdict::memory_limit) << file;
  }
}

TEST_F(Misbehaviour, AProgramThatReadsNothingGetsItsVerdict) {
  EXPECT_EQ(check_command("rudolph", "true").detail, "it never reads its input");
}

TEST_F(Misbehaviour, ChildrenLeftBehindAreKilled) {
  corpus_cases = 4;
  request.is_confined = false;  // So that it can list them.
  const std::string pids = folder.path() / "pids";
  const std::string command = fmt::format(
      "sleep 1000 & echo $! >> {0}; setsid sleep 1000 & echo $! >> {0}; {1} solve rudolph",
      shell_command({&pids, 1}), shell_command(std::vector<std::string>{LOCKSTEP_PROGRAM}));
  EXPECT_VERDICT(check_command("rudolph", command), Verdict::agrees);
  const std::string listed = read_file(pids, 1 << 20);
  EXPECT_GE(tokens_of(listed).size(), 8U);
  for (const std::string_view pid : tokens_of(listed)) {
    EXPECT_FALSE(fs::exists(fs::path("/proc") / pid)) << pid;
  }
}

TEST_F(Misbehaviour, ACommandThatDoesNotExistIsAnErrorAndNoFinding) {
  EXPECT_THAT(error_of([&] { check_command("rudolph", "no-such-program"); }),
              HasSubstr("no-such-program"));
}

}  // namespace
}  // namespace lockstep::test
