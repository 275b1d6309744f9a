// What a judge allows is no finding, and what it might not forgive is one.

#include "testing/checking.h"

namespace lockstep::test {
namespace {

class LikeAJudge : public Checking {
 protected:
  LikeAJudge() { corpus_cases = 4; }

  /// The right solution in C++, with more before `main` and at its start.
  check::Report cpp_with(const std::string& before, const std::string& inside) {
    return check("new-game", "a.cpp",
                 replaced(right_cpp(), "int main() {", before + "\nint main() {\n" + inside));
  }
  check::Report java_with(const std::string& before, const std::string& inside) {
    return check("rudolph", "a.java",
                 replaced(replaced(example("rudolph/Right.java"), "size = next();",
                                   inside + " size = next();"),
                          "static int size,", before + " static int size,"));
  }
};

TEST_F(LikeAJudge, LinesCountOnlyWhereThePuzzlesJudgeMindsThem) {
  corpus_cases = 20;
  const auto solved = [&](const std::string& game, const std::string& filter) {
    return check_command(game, shell_command({{LOCKSTEP_PROGRAM, "solve", game}}) + " | " + filter);
  };
  for (const check::Report& report :
       {solved("ancient-ruins", "tr ' ' '\\n'"), solved("maze-runner", "tr '\\n' ' '")}) {
    EXPECT_VERDICT(report, Verdict::wrong_answer);
    EXPECT_EQ(report.detail, "the values are right, but the lines are not");
  }
  EXPECT_CLEAN(solved("maze-runner", "sed 's/$/ \\r\\n/'"));
  EXPECT_CLEAN(solved("rudolph", "tr ' ' '\\n'"));
}

TEST_F(LikeAJudge, TheStackIsLargeInEachLanguage) {
  EXPECT_CLEAN(
      cpp_with("int dive(int n) { volatile char frame[400]; frame[0] = 0; return n == 0 ? 0 : "
               "dive(n - 1) + frame[0]; }",
               "volatile char large[20 << 20]; large[0] = large[sizeof large - 1] = dive(90000);"));
  EXPECT_CLEAN(java_with("static int dive(int n) { return n == 0 ? 0 : dive(n - 1) + 1; }",
                         "dive(3000000);"));
  EXPECT_CLEAN(check("new-game-2", "a.js",
                     "const dive = (n) => n && dive(n - 1) + 1;\ndive(200000);\n" + right_js()));
}

TEST_F(LikeAJudge, EndlessRecursionIsACrashWithItsLine) {
  request.memory_limit_mb = 32;
  const check::Report report =
      check("snake", "a.c", "int main(void) {\n  volatile int x = 0; return main() + x;\n}");
  EXPECT_VERDICT(report, Verdict::crash);
  EXPECT_THAT(report.detail, testing::ContainsRegex("a.c:[12]: stack-overflow"));
}

TEST_F(LikeAJudge, BojIsDefinedUnlessTheProgramNeedsTheName) {
  request.sanitize = false;
  EXPECT_CLEAN(cpp_with("", "#ifndef BOJ\nputs(\"debug\");\n#endif\n"));
  EXPECT_CLEAN(cpp_with("struct BOJ {};", ""));
  EXPECT_CLEAN(
      java_with("", "if (System.getProperty(\"BOJ\") == null) System.out.println(\"debug\");"));
}

TEST_F(LikeAJudge, VisualCppIsBuiltAndNeedsEdits) {
  std::string source = "#include \"stdafx.h\"\n#include <cstdlib>\n" +
                       replaced_all(right_cpp(), "scanf(", "scanf_s(");
  source = replaced(source, "int main() {",
                    "void main() { char c; __int64 n = 0; sscanf_s(\"x 7\", \"%c %lld\", &c, 1, "
                    "&n); if (n != 7) abort();");
  const check::Report report = check("new-game", "a.cpp", replaced(source, "return 0;", "return;"));
  EXPECT_VERDICT(report, Verdict::needs_edits);
  EXPECT_THAT(edits_in(report), Contains("1: only Visual C++ has stdafx.h, and a judge has GCC"));
  EXPECT_EQ(report.tried.sanitized_boards, corpus_cases);
  request.sanitize = false;
  const check::Report in_c =
      check("new-game-2", "a.c",
            "#include <conio.h>\n" +
                replaced(replaced(example("new-game-2/right.c"), "int main(", "void main("),
                         "return 0;\n}", "_getch();\n}"));
  EXPECT_EDITS(in_c, HasSubstr("conio.h"), HasSubstr("void main"), HasSubstr("_getch"));
}

TEST_F(LikeAJudge, Cpp23IsBuilt) {
  request.sanitize = false;
  EXPECT_CLEAN(
      cpp_with("#include <utility>\nenum class One { one };", "std::to_underlying(One::one);"));
}

TEST_F(LikeAJudge, SoIsCppThatOnlyAnOlderStandardTakes) {
  request.sanitize = false;
  const check::Report report =
      cpp_with("#include <variant>\nusing namespace std;\nint visit[4];", "visit[0] = 1;");
  EXPECT_VERDICT(report, Verdict::agrees);
  EXPECT_THAT(report.notes, ElementsAre(HasSubstr("builds only with -std=gnu++14 or older")));
}

TEST_F(LikeAJudge, ALocalThatIsNeverSetIsFoundThoughTheStackIsZero) {
  const std::string source = replaced(replaced(example("new-game-2/right.c"), "int main(void) {",
                                               "int main(void) {\n  volatile int unset[50000];"),
                                      "play());", "play() + unset[size]);");
  EXPECT_VERDICT(check("new-game-2", "a.c", source), Verdict::undefined_behaviour);
}

TEST_F(LikeAJudge, ASureWarningIsPassedOnAndADoubtfulOneOnlyWithAFinding) {
  request.sanitize = false;
  const std::string source = example("new-game-2/right.c");
  const std::string unset =
      replaced(source, "return 0;\n}", "int unset; volatile int sink = unset; return 0;\n}");
  EXPECT_THAT(check("new-game-2", "a.c", unset).notes,
              ElementsAre(testing::ContainsRegex("a.c:" + line_number_of("int unset", unset) +
                                                 ": .*unset.* is used uninitialized")));
  const std::string doubtful = source + "int past_the_end(void) { return row[10]; }";
  EXPECT_CLEAN(check("new-game-2", "a.c", doubtful));
  EXPECT_THAT(check("new-game-2", "a.c", replaced(doubtful, "play());", "play() + 1);")).notes,
              Contains(HasSubstr("-Warray-bounds")));
}

TEST_F(LikeAJudge, ASanitizedRunThatDoesNotFinishIsNoPass) {
  request.time_limit = 0.1;
  corpus_cases = 2;
  const check::Report report =
      check("new-game-2", "a.c",
            replaced(example("new-game-2/right.c"), "int main(void) {",
                     "int main(void) {\n#ifdef __SANITIZE_ADDRESS__\nfor (;;);\n#endif\n"));
  EXPECT_EQ(report.tried.sanitized_boards, 0U);
  EXPECT_THAT(report.notes, ElementsAre(HasSubstr("did not finish 2 of 2 boards")));
}

TEST_F(LikeAJudge, SanitizersThatAreKilledOnSightAreLeftOutAndSaidSo) {
  const check::Report report = check(
      "new-game-2", "a.c",
      "#include <signal.h>\n" +
          replaced(example("new-game-2/right.c"), "int main(void) {",
                   "int main(void) {\n#ifdef __SANITIZE_ADDRESS__\nraise(SIGSYS);\n#endif\n"));
  EXPECT_VERDICT(report, Verdict::agrees);
  EXPECT_THAT(report.notes,
              ElementsAre(HasSubstr("the sanitizers cannot run here: it was ended by SIGSYS")));
}

TEST_F(LikeAJudge, AFailureOfTheRunThatIsTimedCounts) {
  // Only a fresh process has a main module of its own, and the first board is too small for this.
  corpus_cases = 1000;
  const std::string source =
      replaced(right_js(), "function play() {",
               "function play() {\n if (process.mainModule === module && size > 4) return 0;");
  EXPECT_VERDICT(check("new-game-2", "a.js", source), Verdict::wrong_answer);
}

TEST_F(LikeAJudge, WarmNodeTakesEachWayToReadAndToEnd) {
  corpus_cases = 12;
  const std::string solve =
      "function solve(text) {" +
      replaced(right_js(), "require(\"fs\").readFileSync(\"/dev/stdin\", \"utf8\")", "text") +
      "}\n";
  for (const auto& [file, driver] : {
           std::pair("a.js",
                     "const all = []; require('readline').createInterface({input: process.stdin, "
                     "output: process.stdout}).on('line', (line) => all.push(line))"
                     ".on('close', () => { solve(all.join(' ')); process.exit(); "
                     "console.log('late'); });"),
           {"a.js",
            "if (typeof text === 'undefined') text = ''; process.stdin.on('data', (piece) => (text "
            "+= piece)); process.on('exit', () => solve(text));"},
           {"a.js",
            "if (require.main === module) try { solve(require('fs').readFileSync(0, 'utf8')); "
            "process.exit(0); } catch { console.log('caught'); }"},
           {"a.mjs",
            "import fs from 'fs'; solve(await fs.promises.readFile('/dev/stdin', 'utf8'));"},
       }) {
    SCOPED_TRACE(driver);
    EXPECT_CLEAN(check("new-game-2", file, solve + driver));
  }
  const check::Report crash = check("new-game-2", "a.js", solve + "setTimeout(() => solve(null));");
  EXPECT_VERDICT(crash, Verdict::crash);
  EXPECT_THAT(crash.notes, Not(Contains(HasSubstr("warm"))));
}

}  // namespace
}  // namespace lockstep::test
