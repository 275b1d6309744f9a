// Right and wrong solutions in each language, and files as people really have them.

#include "testing/checking.h"
#include "testing/stand_in.h"

namespace lockstep::test {
namespace {

using Languages = Checking;

TEST_F(Languages, RightSolutionsAgree) {
  request.cases = 10;
  for (const auto& [game, file, source] : {
           std::tuple("new-game", "a.cpp", right_cpp()),
           {"new-game-2", "a.c", example("new-game-2/right.c")},
           {"new-game-2", "a.js", right_js()},
           {"rudolph", "Right.java", example("rudolph/Right.java")},
           {"rudolph", "a.py", example("rudolph/right.py")},
           {"rudolph", "a.pypy", example("rudolph/right.py")},
       }) {
    const check::Report report = check(game, file, source);
    EXPECT_VERDICT(report, Verdict::agrees) << file;
    EXPECT_THAT(report.notes, IsEmpty()) << file;
    EXPECT_EQ(report.tried.boards, request.corpus.size() + 10);
    EXPECT_EQ(report.tried.situations, builtin_game(game).rules->situations.labels.size());
  }
}

TEST_F(Languages, AWrongCppSolutionIsShrunkAndDiagnosed) {
  request.shrink_tries.reset();
  request.diagnosis_seconds = 300;
  const check::Report report = check("new-game", "a.cpp", example("new-game/red_bounce.cpp"));
  EXPECT_VERDICT(report, Verdict::wrong_answer);
  EXPECT_THAT(builtin_game("new-game").input.write(report.finding.value().board()),
              testing::StartsWith("4 4\n"));
  EXPECT_THAT(mistakes("new-game", report), ElementsAre("bounce-onto-red-keeps-order"));
}

TEST_F(Languages, AWrongPythonSolutionIsDiagnosed) {
  request.diagnosis_seconds = 300;
  const check::Report report = check("rudolph", "a.py", example("rudolph/stun_adds_up.py"));
  EXPECT_THAT(mistakes("rudolph", report), ElementsAre("stun-adds-up"));
}

TEST_F(Languages, ASolutionThatReadsLettersIsDiagnosed) {
  request.diagnosis_seconds = 300;
  const check::Report report = check("snake", "a.py", example("snake/tail_moves_first.py"));
  EXPECT_THAT(mistakes("snake", report), ElementsAre("tail-moves-first"));
}

TEST_F(Languages, AJavaSlipThatNoMutantDescribesGetsItsRule) {
  request.diagnosis_seconds = 300;
  const check::Report report =
      check("rudolph", "PushedOff.java", example("rudolph/PushedOff.java"));
  const check::Diagnosis& diagnosis = report.finding.value().diagnosis.value();
  EXPECT_THAT(diagnosis.matches, IsEmpty());
  EXPECT_EQ(diagnosis.suspects.at(0).situation,
            fuzz::find_situation(builtin_game("rudolph"), "pushed-off"));
  EXPECT_EQ(diagnosis.suspects.at(0).failed_without, 0U);
}

TEST_F(Languages, StoppingOneTurnLateOrEarlyIsCaught) {
  request.sanitize = false;
  const check::Report late = check("new-game-2", "a.js", example("new-game-2/turn_1001.js"));
  EXPECT_EQ(late.finding.value().actual, "1001");
  EXPECT_LE(late.tried.boards, 16U);
  const check::Report early =
      check("new-game-2", "a.c", replaced(example("new-game-2/right.c"), "<= 1000", "< 1000"));
  EXPECT_EQ(early.finding.value().expected, "1000");
}

TEST_F(Languages, UndefinedBehaviourIsFoundWithItsLineEvenIfEveryAnswerIsRight) {
  const std::string source =
      replaced(right_cpp(), "from.clear();", "volatile int x = from[from.size()]; from.clear();");
  const check::Report report = check("new-game", "my file.cpp", source);
  EXPECT_VERDICT(report, Verdict::undefined_behaviour);
  EXPECT_EQ(report.finding.value().errors, "");
  EXPECT_THAT(report.detail, HasSubstr("my file.cpp:" + line_number_of("volatile", source) +
                                       ": an index is out of range"));
  request.sanitize = false;
  EXPECT_VERDICT(check("new-game", "my file.cpp", source), Verdict::agrees);
}

TEST_F(Languages, AWrongAnswerComesBeforeUndefinedBehaviour) {
  const check::Report report =
      check("new-game-2", "a.c",
            replaced(replaced(example("new-game-2/right.c"), "<= 1000", "<= 1001"), "return 0;\n}",
                     "volatile int big = 2147483647; big += size; return 0;\n}"));
  EXPECT_VERDICT(report, Verdict::wrong_answer);
  EXPECT_THAT(report.notes, Contains(HasSubstr("signed integer overflow")));
}

TEST_F(Languages, ACompileErrorHasTheCompilersWordsAndTheUsersFileName) {
  for (const auto& [file, source] : {std::pair("풀이.cpp", "int main() { return oops; }"),
                                     {"풀이.c", "int main(void) { return oops; }"},
                                     {"풀이.java", "class A { int a = oops; }"},
                                     {"풀이.py", "oops = (\n"},
                                     {"풀이.js", "let oops = ;"}}) {
    const check::Report report = check("rudolph", file, source);
    EXPECT_VERDICT(report, Verdict::compile_error);
    EXPECT_THAT(report.detail, HasSubstr(file));
    EXPECT_THAT(report.detail, HasSubstr("oops"));
  }
}

TEST_F(Languages, AMissingToolAndAnUnknownEndingAreNamed) {
  const OtherPath path("/nowhere");
  for (const auto& [file, advice] : {
           std::pair("a.xyz", "--cmd"),
           {"a.java", "javac is needed"},
           {"a.java", "apt-get install default-jdk-headless"},
           {"a.rb", "apt-get install ruby"},
           {"a.ts", "apt-get install node-typescript"},
           {"a.cs", "dotnet-sdk"},
           {"a.swift", "is Swift, and needs swiftc"},
           {"a.kt", "Take Kotlin 1.6 or newer"},
       }) {
    EXPECT_THAT(error_of([&] { check("rudolph", file, ""); }), HasSubstr(advice));
  }
}

TEST_F(Languages, AKotlinWithNoReadlnIsCalledTooOld) {
  const StandIn kotlinc("kotlinc",
                        "echo 'Main.kt:1:9: error: unresolved reference: readln' >&2; exit 1");
  EXPECT_THAT(error_of([&] { check("snake", "a.kt", "val n = readln()"); }),
              HasSubstr("is too old"));
}

// Neither Debian 12 nor conda-forge has Swift, so this shows only how its compiler is called.
TEST_F(Languages, SwiftsCompilerMayWriteItsModulesThoughItIsConfined) {
  const StandIn swiftc("swiftc", R"(set -e
      while [ "$1" != -module-cache-path ]; do shift; done
      touch "$2/module"; rm "$2/module"
      echo "solution.swift: $*"; exit 1)");
  const check::Report report = check("snake", "a.swift", "@main struct Snake {}");
  EXPECT_VERDICT(report, Verdict::compile_error);
  EXPECT_THAT(report.detail, HasSubstr("-o solution -parse-as-library a.swift"));
}

TEST_F(Languages, JavaAsPeopleKeepIt) {
  std::string source = "// \xc7\xd1\xb1\xdb public class No\r\npackage my.solutions;\n" +
                       example("rudolph/Right.java");
  source = replaced(source, "class Main", "final class \xb7\xe7\xb5\xb9\xc7\xc1");
  source =
      replaced(source, "size = next();", "if (runs++ > 0) System.out.print(0); size = next();");
  source = replaced(source, "static int size,",
                    "static { try { System.setIn(new java.io.FileInputStream(\"res/input.txt\")); "
                    "} catch (IOException e) { throw new Error(e); } }\n static int runs, size,");
  source =
      replaced(source, "score[santa] + \" \");",
               "score[santa] + \" \");\n try { System.exit(0); } finally { System.out.print(0); }");
  const check::Report report = check("rudolph", "내 풀이/1번 문제.java", source);
  EXPECT_EDITS(report, "2: remove the package line", HasSubstr("the class Main"),
               HasSubstr("reads the file \"res/input.txt\""));
}

TEST_F(Languages, PythonAsPeopleKeepIt) {
  const std::string source =
      "# -*- coding: cp949 -*-\n# \xc7\xd1\xb1\xdb\nimport os, sys, math, threading\n"
      "sys.stdin = open('../input/17780.txt')\n"
      "assert not hasattr(math, 'seen') and not os.path.exists('log')\n"
      "math.seen = open('log', 'w')\n" +
      replaced(example("rudolph/right.py"), "\nmain()",
               "\nthreading.Thread(target=main).start()\nexit()");
  const check::Report report = check("rudolph", "a.py", source);
  EXPECT_EDITS(report, StartsWith("4: it reads the file"));
}

TEST_F(Languages, CppInACFileAsPeopleKeepIt) {
  request.sanitize = false;
  const std::string source =
      "\xef\xbb\xbf" + replaced(right_cpp(), "int size, pieces;",
                                "freopen(\"C:\\\\in.txt\", \"r\", stdin); freopen(\"out.txt\", "
                                "\"w\", stdout); register int unused; int size, pieces;");
  const check::Report report = check("new-game", "a.c", source);
  EXPECT_EDITS(report, HasSubstr("reads"), HasSubstr("writes"));
  EXPECT_THAT(report.notes, ElementsAre(HasSubstr("is C++")));
}

TEST_F(Languages, NodeMayReadTheRelativeDevStdin) {
  corpus_cases = 3;
  EXPECT_VERDICT(check("new-game-2", "a.js",
                       replaced(example("new-game-2/turn_1001.js"), "/dev/stdin", "dev/stdin")),
                 Verdict::agrees);
}

TEST_F(Languages, NodeStaysWarmForAModuleThatImportsStdin) {
  corpus_cases = 6;
  const std::string source =
      "import { stdin, exit } from 'node:process';\n"
      "let text = '';\n"
      "for await (const piece of stdin) text += piece;\n" +
      replaced(right_js(), R"(require("fs").readFileSync("/dev/stdin", "utf8"))", "text") +
      "exit(0);\n";
  EXPECT_CLEAN(check("new-game-2", "a.mjs", source));
}

TEST_F(Languages, AProgramThatAWarmProcessBreaksGetsFreshOnes) {
  corpus_cases = 8;
  // The time zone outlives a class loader.
  const std::string source =
      replaced(example("rudolph/Right.java"), "size = next();",
               "if (java.util.TimeZone.getDefault().getID().equals(\"GMT+11:11\")) return;"
               "java.util.TimeZone.setDefault(java.util.TimeZone.getTimeZone(\"GMT+11:11\")); size "
               "= next();");
  const check::Report report = check("rudolph", "a.java", source);
  EXPECT_VERDICT(report, Verdict::agrees);
  EXPECT_THAT(report.notes, ElementsAre(HasSubstr("fresh")));
}

}  // namespace
}  // namespace lockstep::test
