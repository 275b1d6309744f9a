// The command line is a contract: commands, exit statuses and JSON fields.

#include "testing/shell.h"

namespace lockstep::test {
namespace {

using Commands = Shell;

constexpr const char* kRed = "4 4 / 0 0 1 0 / W / W / W / 1 1 1 / 2 2 3 / 4 3 1 / 4 1 1";

TEST_F(Commands, SolveReadsAFileOrStandardInput) {
  put("a b.txt", lines("9 1 2 7 1 / 1 1 / 2 1 2 / 1 9 9"));
  EXPECT_EQ(sh("lockstep solve rudolph 'a b.txt'").output, "1 8\n");
  EXPECT_EQ(sh("lockstep solve rudolph --engine reference < a*").output, "1 8\n");
  EXPECT_EQ(sh("lockstep solve rudolph --mutant prints-in-input-order < a*").output, "8 1\n");
  EXPECT_EQ(sh("cat a* a* | lockstep solve rudolph --many").output, "1 8\n1 8\n");
  expect_refusal("cat a* a* | lockstep solve rudolph", "standard input:5: \"9\" is left over");
}

TEST_F(Commands, ProblemNumbersNameGames) {
  EXPECT_EQ(json("lockstep fuzz 17837 --cases 1 --no-corpus --json")["game"], "new-game-2");
  EXPECT_THAT(sh("lockstep games").output, HasSubstr("17780"));
}

TEST_F(Commands, GenMakesBoardsWithASituation) {
  const os::Run run =
      sh("lockstep gen rudolph --seed 1 --count 5 --situation score-of-0 | "
         "lockstep solve rudolph --many | grep -cw 0");
  EXPECT_EQ(run.output, "5\n");
}

TEST_F(Commands, FuzzAgreesAndLeavesNothingBehind) {
  const nlohmann::json line = json("lockstep fuzz rudolph --cases 300 --seed 7 --json");
  expect_fields(line, {"game", "seed", "boards", "turns", "seconds", "failure"});
  EXPECT_EQ(line["boards"], 300);
  EXPECT_GT(line["corpus_boards"], 0);
  EXPECT_TRUE(line["failure"].is_null());
  EXPECT_THAT(names_in(folder.path()), IsEmpty());
}

TEST_F(Commands, FuzzOfSeveralGamesGivesALineToEach) {
  EXPECT_THAT(lines_of(sh("lockstep fuzz snake maze-runner").output),
              ElementsAre(testing::StartsWith("snake:       the engines agree"),
                          testing::StartsWith("maze-runner: the engines agree"),
                          HasSubstr("lockstep fuzz GAME --seed")));
}

TEST_F(Commands, AMutantsBoardIsSavedOnlyOnRequestAndItsRunRepeats) {
  const nlohmann::json line =
      json("lockstep fuzz rudolph --mutant push-wakes --no-corpus --seed 3 --json", 1);
  expect_fields(line["failure"], {"input", "turn", "difference"});
  EXPECT_THAT(names_in(folder.path()), IsEmpty());
  const nlohmann::json again = json(line["repeat"].get<std::string>() + " --corpus mine --json", 1);
  EXPECT_EQ(again["failure"]["input"], line["failure"]["input"]);
  EXPECT_EQ(sh("cat mine/rudolph/found-*.in").output, line["failure"]["input"].get<std::string>());
}

TEST_F(Commands, TheShippedCorpusCatchesTheTurnLimitFromAnyFolder) {
  EXPECT_THAT(sh("lockstep fuzz new-game --mutant plays-turn-1001 --seed 1").output,
              HasSubstr("The reference answers -1, and the mutant 1001."));
}

TEST_F(Commands, ShardsRunUnderGnuParallelAndTheirFindingsMerge) {
  const os::Run run = sh(
      "seq 3 | HOME=. parallel --will-cite lockstep fuzz rudolph --mutant push-wakes --no-corpus "
      "--seed 1 --cases 9000 --shard {}/3 --jobs 1 --corpus shard-{} >/dev/null; echo $?; "
      "lockstep corpus add rudolph shard-*/rudolph/*.in | wc -l; ls corpus/rudolph | grep -cv "
      "^found-");
  EXPECT_EQ(run.output, "3\n3\n0\n") << run.errors;
  EXPECT_EQ(sh("lockstep corpus replay --corpus corpus").code, 0);
}

TEST_F(Commands, CorpusUpkeep) {
  put("mine.txt", lines(kRed));
  put("bad.txt", "4 4\n9");
  const os::Run added = sh("lockstep corpus add new-game bad.txt mine.txt mine.txt");
  EXPECT_EQ(added.code, 2);
  EXPECT_THAT(added.errors, HasSubstr("bad.txt:2:"));
  EXPECT_THAT(lines_of(added.output), ElementsAre(HasSubstr("added"), HasSubstr("duplicate")));

  const nlohmann::json stats = json(
      "cd corpus/new-game; cp mine.in auto-twin.in; cp mine.out auto-twin.out; cd ../..; "
      "lockstep corpus minimize new-game --json");
  expect_fields(stats,
                {"game", "cases", "situations", "situations_covered", "mutants", "mutants_killed"});
  EXPECT_THAT(names_in(folder.path() / "corpus/new-game"), ElementsAre("mine.in", "mine.out"));
  EXPECT_LT(stats["mutants_killed"], stats["mutants"]);

  put("corpus/new-game/mine.out", "1\n");
  EXPECT_EQ(json("lockstep corpus replay new-game --json", 1)["failures"][0]["name"], "mine");
}

TEST_F(Commands, StatsFailsOnAGapOnlyIfAsked) {
  EXPECT_EQ(sh("mkdir empty; lockstep corpus stats snake --corpus empty").code, 0);
  EXPECT_EQ(sh("lockstep corpus stats snake --corpus empty --require-all").code, 1);
  EXPECT_EQ(sh("lockstep corpus stats snake --require-all").code, 0);
}

TEST_F(Commands, GrowDoesNotFindAgainWhatIsShipped) {
  const std::string grow = "lockstep corpus grow snake --seed 1 --seconds 1000";
  EXPECT_THAT(sh(grow).output, Not(HasSubstr("auto-kills-")));
  EXPECT_THAT(sh(grow + " --no-shipped --corpus alone").output, HasSubstr("auto-kills-"));
}

TEST_F(Commands, AddBringsACasesBatchAlong) {
  put("found.in", lines(kRed));
  put("found.batch", lines(kRed) + lines(kRed));
  EXPECT_EQ(
      sh("lockstep corpus add new-game found.in >&2; cmp {.,corpus/new-game}/found.batch").code, 0);
}

TEST_F(Commands, JunitIsXmlWhateverANameOrAProgramSays) {
  put("read.py",
      "import xml.etree.ElementTree as tree\n"
      "for case in tree.parse('r.xml').iter('testcase'):\n"
      "    print(case.get('classname'), case.get('name'), *(part.tag for part in case))\n");
  const auto cases_of = [&](const std::string& command) {
    return sh(command + " --junit r.xml >&2; python3 read.py").output;
  };
  EXPECT_EQ(cases_of("lockstep fuzz rudolph snake --cases 5"),
            "fuzz.rudolph optimized system-out\nfuzz.snake optimized system-out\n");
  EXPECT_EQ(cases_of("lockstep fuzz rudolph --mutant push-wakes"),
            "fuzz.rudolph push-wakes failure\n");
  put("a.sh", "printf '\\0\\033]]>&<\\377\\357\\277\\277'\n");
  EXPECT_EQ(cases_of("lockstep check snake --cmd 'sh a.sh'"), "check.snake sh a.sh failure\n");
  EXPECT_EQ(
      cases_of("lockstep gen snake | lockstep corpus add snake >&2; touch 'corpus/snake/z\"<&.in'; "
               "lockstep corpus replay snake --corpus corpus"),
      "corpus.snake case\ncorpus.snake z\"<& failure\n");
}

TEST_F(Commands, MutantsAreListed) {
  expect_fields(json("lockstep mutants rudolph --json | sed -n 1p"),
                {"name", "rule", "description"});
}

TEST_F(Commands, TraceTellsEachMoveAndWhereAMutantParts) {
  put("red.txt", lines(kRed));
  const os::Run plain = sh("lockstep trace new-game red.txt --turns 2");
  EXPECT_THAT(plain.output,
              HasSubstr("piece 1 carries 2 right onto red at (1, 3): the stack is now 2, 1\n"));
  EXPECT_THAT(plain.output, Not(HasSubstr("Turn 3")));
  const os::Run mutant = sh("lockstep trace new-game red.txt --mutant red-keeps-order");
  EXPECT_EQ(mutant.code, 1);
  EXPECT_THAT(mutant.output,
              HasSubstr("> piece 1 carries 2 right onto red at (1, 3): the stack is now 1, 2\n"));
  EXPECT_THAT(mutant.output, HasSubstr("[~1>2^]"));
  EXPECT_THAT(sh("lockstep trace new-game red.txt --engine optimized").output,
              HasSubstr("never parts"));

  const nlohmann::json line = json("lockstep trace new-game red.txt --json");
  EXPECT_EQ(line["turns"][1]["events"][0]["rule"], "red");
  EXPECT_EQ(line["turns"][1]["state"][0]["level"], 1);
}

TEST_F(Commands, AGameAnswersToItsTitleNumberAndAddress) {
  for (const auto& [name, game] :
       {std::pair("새로운 게임", "new-game"),
        {"새로운게임2", "new-game-2"},
        {"이상한 윷놀이", "new-game-2"},
        {"odd-woodstick-game", "new-game-2"},
        {"루돌프의 반란", "rudolph"},
        {"뱀", "snake"},
        {"3190", "snake"},
        {"왕실의 기사 대결", "royal-knights"},
        {"원자 충돌", "fireballs"},
        {"https://example.com/problem/17780", "new-game"},
        {"https://example.com/problems/rudolph-rebellion/description?page=1", "rudolph"}}) {
    EXPECT_EQ(fuzz::find_game(builtin_games(), name).name, game) << name;
  }
}

TEST_F(Commands, EveryCommandHasHelpWithAnExample) {
  EXPECT_THAT(sh("lockstep --version").output, testing::MatchesRegex("lockstep [0-9.]+\n"));
  for (const std::string command :
       {"games", "parts", "solve", "gen", "fuzz", "rules", "mutants", "situations", "check",
        "trace", "corpus", "corpus replay", "corpus add", "corpus grow", "corpus minimize",
        "corpus stats", "completion", "manual"}) {
    EXPECT_THAT(sh("lockstep " + command + " --help").output,
                HasSubstr("Example:\n  lockstep " + command));
  }
}

}  // namespace
}  // namespace lockstep::test
