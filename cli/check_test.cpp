// The command `check`, as a person uses it.

#include "testing/checking.h"
#include "testing/shell.h"

namespace lockstep::test {
namespace {

using CheckCommand = Shell;

TEST_F(CheckCommand, ReportsSavesAndRepeats) {
  put("my answer.sh", "printf '\\033[2J</script>'\n");
  const std::string command = "lockstep check rudolph --cmd \"sh 'my answer.sh'\" --seed 1";
  const nlohmann::json line = json(command + " --json --save found --html page.html", 1);
  expect_fields(line, {"game", "seed", "boards", "seconds", "verdict", "notes", "input", "expected",
                       "actual", "detail"});
  expect_fields(line["diagnosis"], {"mistakes", "situations"});
  EXPECT_EQ(line["actual"], "\x1b[2J</script>");
  EXPECT_EQ(sh("cat found/*.in").output, line["input"].get<std::string>());
  EXPECT_EQ(sh("lockstep solve rudolph found/*.in | cmp - found/*.out").code, 0);
  EXPECT_THAT(read_file(folder.path() / "page.html", 1 << 22), Not(HasSubstr("2J</script>")));

  const os::Run shown = sh(line["repeat"]);
  EXPECT_THAT(shown.output, HasSubstr("\\x1b[2J"));
  EXPECT_THAT(shown.output, Not(HasSubstr("\x1b")));
}

TEST_F(CheckCommand, GivesTheSuspectLineAndItsEditAsJson) {
  const std::string source = right_python_with("assert size < 5");
  put("a.py", source);
  const nlohmann::json diagnosis =
      json("lockstep check rudolph a.py --seed 1 --cases 0 --json", 1)["diagnosis"];
  expect_fields(diagnosis["lines"].at(0), {"function", "why"});
  EXPECT_EQ(diagnosis["lines"].at(0)["line"].dump(), line_number_of("assert", source));
  const nlohmann::json change = diagnosis["edit"]["changes"].at(0);
  EXPECT_EQ(change["line"].dump(), line_number_of("assert", source));
  EXPECT_EQ(change["old"], nlohmann::json::array({"    assert size < 5"}));
}

TEST_F(CheckCommand, ShowsWhichValuesMatter) {
  put("a.py", right_python_with("assert size < 5"));
  EXPECT_THAT(sh("lockstep check rudolph a.py --seed 1 --cases 0").output,
              HasSubstr("is changed):\n5 _ 1 _ _\n_ _\n1 _ _\n"));
}

TEST_F(CheckCommand, AnExampleBoardComesBeforeItsAnswers) {
  const os::Run run =
      sh("lockstep check rudolph --seed 1 "
         "--cmd 'lockstep solve rudolph --mutant tie-by-column-first+stun-adds-up'");
  EXPECT_THAT(run.output,
              testing::ContainsRegex("This board shows it:\n[0-9 \n]+Its right answer is [0-9]"));
}

TEST_F(CheckCommand, ASuccessThatUsedItsTimeSaysHowToTryMore) {
  const os::Run run = sh("lockstep check snake --cmd 'lockstep solve snake' --seconds 0.01");
  EXPECT_EQ(run.code, 0);
  EXPECT_THAT(run.output, HasSubstr("not proof. To try more boards, give more --seconds."));
}

TEST_F(CheckCommand, SaysWhatToInstallForWatching) {
  put("a.cpp", example("new-game/red_bounce.cpp"));
  const nlohmann::json line = json(
      "mkdir bin; ln -s $(command -v g++ as ld sh lockstep) bin; "
      "PATH=$PWD/bin lockstep check new-game a.cpp --seed 1 --cases 0 --no-sanitize --json",
      1);
  EXPECT_EQ(line["verdict"], "wrong-answer");
  EXPECT_THAT(line["notes"].dump(), HasSubstr("apt-get install gdb"));
}

TEST_F(CheckCommand, ACommandFindsItsFilesButWritesOnlyInTheScratchFolder) {
  put("solve.sh", "lockstep solve \"$1\"\n");
  put("log", "mine");
  const std::string check =
      "lockstep check rudolph --cases 0 --json --cmd 'echo x > log; sh solve.sh rudolph'";
  EXPECT_EQ(json("mkdir rudolph; " + check)["verdict"], "agrees");
  EXPECT_EQ(sh("cat log").output, "mine");
}

TEST_F(CheckCommand, ACompileErrorIsAJobNotDone) {
  put("a.py", "(");
  EXPECT_EQ(json("lockstep check rudolph a.py --json", 2)["verdict"], "compile-error");
}

TEST_F(CheckCommand, AFullDiskIsNoCompileError) {
  put("a.c", example("new-game-2/right.c"));
  expect_refusal("lockstep check 17837 a.c --flags '-Wl,-Map=/dev/full -MD -MF/dev/full'",
                 "could not build in");
}

TEST_F(CheckCommand, AFileThatNeedsEditsIsAFindingUnlessTheyAreForgiven) {
  put("a.py", "import sys; sys.stdin = open('in.txt')\n" + example("rudolph/right.py"));
  const std::string check = "lockstep check rudolph a.py --cases 0";
  const os::Run run = sh(check + " --junit report; echo $?; grep -c '<failure' report");
  EXPECT_THAT(run.output, testing::ContainsRegex("a.py: needs-edits.*Edit line 1: it reads the "
                                                 "file.*Its peak memory was.*\n1\n1\n$"));
  const nlohmann::json forgiven = json(check + " --json --forgive-edits");
  EXPECT_EQ(forgiven["verdict"], "agrees");
  EXPECT_EQ(forgiven["edits"].at(0)["line"], 1);
}

TEST_F(CheckCommand, AFolderEndsWithATable) {
  SKIP_UNLESS_CONFINABLE();
  EXPECT_EQ(sh("mkdir -p all/deep all/.hidden empty").code, 0);
  put("all/README.md", "No program here.\n");
  put("all/deep/right.js", right_js());
  put("all/other.py", "print('hello')\n");
  put("all/wrong.py", example("snake/tail_moves_first.py"));
  put("all/unreadable.ipynb", "{");
  put("all/.hidden/a.py", "(");
  const os::Run run = sh("lockstep check all --cases 0 --junit out.xml");
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(
      single_spaced(run.output),
      HasSubstr("Solution Game Verdict Notes all/deep/right.js new-game-2 agrees 0 all/other.py - "
                "skipped 0 "
                "all/unreadable.ipynb - error 0 all/wrong.py snake wrong-answer 0 1 agrees,"));
  EXPECT_EQ(sh("grep -o -E '<(skipped|error|failure)' out.xml").output,
            "<skipped\n<error\n<failure\n");
  EXPECT_EQ(json("lockstep check all/deep --cases 0 --json")["solution"], "all/deep/right.js");
  EXPECT_EQ(sh("cp all/other.py all/z.py; rm all/deep/*; lockstep check all --cases 0 --seed 1 "
               "--junit out.xml > /dev/null; grep -c 'mistake: tail-moves-first' out.xml")
                .output,
            "1\n");
  expect_refusal("lockstep check empty", "no solution under empty");
}

TEST_F(CheckCommand, AFolderNamesWhatItCannotBuildAndPassesOverAPagesScripts) {
  SKIP_UNLESS_CONFINABLE();
  EXPECT_EQ(sh("mkdir -p all/post_files").code, 0);
  put("all/a.php", "<?php\n");
  put("all/post.html", "<xmp>" + right_js() + "</xmp>");
  put("all/post_files/site.js", "(");
  const os::Run run = sh("lockstep check all --cases 0");
  EXPECT_EQ(run.code, 0);
  EXPECT_THAT(run.output, HasSubstr("a.php is in PHP"));
  EXPECT_THAT(single_spaced(run.output),
              HasSubstr("all/a.php - skipped 0 all/post.html new-game-2 agrees 1 1 agrees"));
}

TEST_F(CheckCommand, TheBoardThatFailedLastIsTriedFirstUnlessASeedIsGiven) {
  const std::string check = "lockstep check snake --cases 0 --json --cmd 'sh a.sh'";
  put("a.sh", "read size; echo 2\n");
  const nlohmann::json first = json(check, 1);
  EXPECT_GT(first["boards"], 1);
  EXPECT_EQ(first["last_failure_fixed"], nullptr);
  const nlohmann::json again = json(check, 1);
  EXPECT_EQ(again["last_failure_fixed"], false);
  EXPECT_EQ(again["input"], first["input"]);
  EXPECT_EQ(again["boards"], 1);
  EXPECT_EQ(json(again["repeat"].get<std::string>() + " --json", 1)["input"], first["input"]);
  EXPECT_EQ(json(check + " --seed 1", 1)["last_failure_fixed"], nullptr);
  put("a.sh", "lockstep solve snake\n");
  EXPECT_EQ(json(check)["last_failure_fixed"], true);
  EXPECT_EQ(json(check)["last_failure_fixed"], nullptr);
  EXPECT_EQ(json(again["repeat"].get<std::string>() + " --json")["input"], first["input"]);
}

TEST_F(CheckCommand, InputJudgesOneBoardAsItIsAndShowsStandardError) {
  const std::string board = lines("5 2 2 1 1 / 1 2 / 1 2 5 / 2 4 1");
  put("board.txt", "```\n" + board + "```\n예제 출력 1\n2 3\n");
  put("right.py", right_python_with("print('size\\x1b', size, file=sys.stderr)"));
  const os::Run right = sh("lockstep check rudolph right.py --input board.txt");
  EXPECT_EQ(right.code, 0);
  EXPECT_THAT(right.output,
              HasSubstr("Your answer:   2 3\n\nStandard error:\n  | size\\x1b 5\n\nBy the rules:"));
  const nlohmann::json wrong =
      json("lockstep check rudolph --cmd 'echo why >&2; echo 3 2' --input - --json < board.txt", 1);
  EXPECT_EQ(wrong["input"], board);
  EXPECT_EQ(wrong["stderr"], "why\n");
  put("counted.txt", "1\n" + board);
  EXPECT_EQ(json("lockstep check rudolph right.py --input counted.txt --json")["input"], board);
  expect_refusal("lockstep check snake right.py --input board.txt", "board.txt:");
}

TEST_F(CheckCommand, WatchChecksAgainOnEachSave) {
  put("a.py", example("snake/tail_moves_first.py"));
  const os::Run run =
      sh("set -m; lockstep check snake a.py --watch --cases 0 --json > out & "
         "lines() { until [ $(wc -l < out) -ge $1 ]; do sleep 0.05; done; }; "
         "lines 1; echo '(' > new; mv new a.py; lines 2; kill -TERM $!; wait $!; echo $?; grep -o "
         "'\"verdict\":\"[a-z-]*' out | cut -c 12-");
  EXPECT_EQ(run.output, "143\nwrong-answer\ncompile-error\n");
}

TEST_F(CheckCommand, ASeedDecidesTheWholeResultOrItSaysWhatWasCutShort) {
  put("a.c", replaced(example("new-game-2/right.c"), ">= 4", "== 4"));
  const auto result = [&](const std::string& jobs) {
    nlohmann::json line =
        json("lockstep check 17837 a.c --seed 5 --cases 9 --no-sanitize --json --jobs " + jobs, 1);
    line.erase("seconds");
    return line;
  };
  const nlohmann::json alone = result("1");
  const nlohmann::json together = result("6");
  // On a busy machine a stage may run out of time. Then only the stages before it must agree.
  const std::string cut_short = alone["cut_short"].dump() + together["cut_short"].dump();
  EXPECT_EQ(together["boards"], alone["boards"]);
  if (cut_short.find("shrinking") == std::string::npos) {
    EXPECT_EQ(together["input"], alone["input"]);
  }
  if (cut_short == "[][]") {
    EXPECT_EQ(together, alone);
  }
  EXPECT_THAT(
      json("lockstep check snake --cmd 'lockstep solve snake' --seconds 0.01 --json")["cut_short"],
      ElementsAre("search"));
}

TEST_F(CheckCommand, AnotherToolchainsLinkerOnThePathIsNotUsed) {
  put("a.c", example("new-game-2/right.c"));
  const nlohmann::json result = json(
      "mkdir other; ln -s /bin/false other/ld; ln -s /bin/false other/as; "
      "PATH=$PWD/other:$PATH lockstep check new-game-2 a.c --cases 1 --json");
  EXPECT_EQ(result["verdict"], "agrees");
  EXPECT_GT(result["sanitized_boards"], 0);
}

TEST_F(CheckCommand, OnlyTheBuildThatFailedCanShowAFix) {
  put("a.c", replaced(example("new-game-2/right.c"), "return 0;\n}",
                      "volatile int big = 2147483647; big += size; return 0;\n}"));
  const std::string check = "lockstep check 17837 a.c --cases 0 --json";
  EXPECT_EQ(json(check, 1)["verdict"], "undefined-behaviour");
  EXPECT_EQ(json(check + " --no-sanitize")["last_failure_fixed"], nullptr);
  EXPECT_EQ(json(check, 1)["last_failure_fixed"], false);
}

TEST_F(CheckCommand, FlagsReachTheCompilerAndMayNameFilesHere) {
  EXPECT_EQ(sh("mkdir headers; echo '#define LAST LIMIT' > headers/last.h").code, 0);
  put("a.c", "#include <last.h>\n" + replaced(example("new-game-2/right.c"), "<= 1000", "<= LAST"));
  const std::string check =
      "lockstep check new-game-2 a.c --no-sanitize --forgive-edits --cases 0 --json --flags ";
  EXPECT_EQ(json(check + "\"-Iheaders '-DLIMIT=(999 + 1)'\"")["verdict"], "agrees");
  EXPECT_THAT(json(check + "'-I headers -DLIMIT=999'", 1)["repeat"],
              HasSubstr("--flags '-I headers -DLIMIT=999'"));
  expect_refusal(check + "'$(touch made)'", "--flags");
  EXPECT_FALSE(fs::exists(folder.path() / "made"));
}

TEST_F(CheckCommand, AChangeToAnyHeaderIsSeen) {
  put("a.c", "#include <last.h>\n" + replaced(example("new-game-2/right.c"), "<= 1000", "<= LAST"));
  const std::string check =
      "CPATH=$PWD lockstep check new-game-2 a.c --no-sanitize --forgive-edits --seed 1 --cases 0 "
      "--json";
  EXPECT_EQ(json("echo '#define LAST 1000' > last.h; " + check)["verdict"], "agrees");
  EXPECT_EQ(json("echo '#define LAST 1001' > last.h; " + check, 1)["verdict"], "wrong-answer");
}

}  // namespace
}  // namespace lockstep::test
