// The command `fuzz` on the Othello example, whose every bug needs something else of it.

#include "testing/shell.h"

namespace lockstep::test {
namespace {

class Othello : public Shell {
 protected:
  [[nodiscard]] nlohmann::json failure_of(const std::string& command) const {
    return json(command + " --seed 1 --cases 100000 --jobs 2 --json", 1)["failure"];
  }

  static std::string text_of(const nlohmann::json& value) { return value.get<std::string>(); }
};

TEST_F(Othello, WithNoBugPassesOnLongGames) {
  const nlohmann::json line = json("othello fuzz othello --seed 1 --cases 200 --stats --json");
  EXPECT_TRUE(line["failure"].is_null());
  EXPECT_EQ(line["stats"]["turns"]["most"], 60);
  EXPECT_THAT(sh("othello fuzz othello --seed 1 --cases 20 --stats").output,
              testing::ContainsRegex("the board size N +4 +[4-8] +8 +8"));
}

TEST_F(Othello, ABugOfLongGamesIsFoundAndSaved) {
  EXPECT_THAT(text_of(failure_of("othello fuzz run")["input"]), StartsWith("8 0 1 1 "));
  EXPECT_EQ(sh("othello corpus replay run").code, 1);
}

TEST_F(Othello, AWrongHashIsNamedAboveOneBoard) {
  const os::Run run = sh("othello fuzz hash --seed 1 --cases 1000");
  EXPECT_THAT(run.output, testing::ContainsRegex("Turn 4: state.hash is 0x[0-9a-f]+, not 0x"));
  EXPECT_THAT(run.output, Not(HasSubstr("differs")));
  EXPECT_THAT(run.output, HasSubstr(" _ _ _ 4\n"));
  EXPECT_THAT(std::string(lines_of(run.output).back()),
              testing::MatchesRegex("Debug with: othello debug hash .*in --turn 4"));
}

TEST_F(Othello, UndefinedBehaviourIsShownOnceWithItsLineAndOpensInADebugger) {
  const os::Run run =
      sh("UBSAN_OPTIONS=halt_on_error=0 othello_sanitized fuzz shift --seed 1 --cases 1000 2>&1");
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(run.output, testing::ContainsRegex(
                              "Turn 2: UndefinedBehaviorSanitizer reports .*othello.h:[0-9]+\n"));
  EXPECT_EQ(run.output.find("runtime error"), run.output.rfind("runtime error"));
  const os::Run traced = sh("othello_sanitized trace shift corpus/shift/*.in --engine optimized");
  EXPECT_EQ(traced.code, 1);
  EXPECT_THAT(traced.errors, HasSubstr("in turn 2, UndefinedBehaviorSanitizer reports"));
  const std::string_view last = lines_of(run.output).back();
  EXPECT_THAT(sh("echo 'print turn_' | " + std::string(last.substr(last.find("othello")))).output,
              testing::ContainsRegex("Bitboards<.*>::play_turn.*\\$1 = 1\n"));
}

TEST_F(Othello, RareValuesAreFoundByTheGuidedSearch) {
  EXPECT_EQ(failure_of("othello_guided fuzz komi")["what_matters"], "_ 31337 _ _ 0\n");
  EXPECT_EQ(failure_of("othello_guided fuzz pair")["what_matters"], "_ _ 37 37 0\n");
  const nlohmann::json line = json("othello_guided fuzz othello --cases 31 --jobs 2 --json");
  EXPECT_EQ(line["search"], "guided");
  EXPECT_EQ(line["boards"], 31);
}

TEST_F(Othello, TheCorpusDoesNotUseUpAGuidedSearch) {
  for (int worth = 1; worth <= 40; ++worth)
    put(std::to_string(worth) + ".in", "4 0 1 " + std::to_string(worth) + " 0");
  ASSERT_EQ(sh("othello corpus add othello *.in").code, 0);
  const std::string run = "othello_guided fuzz othello --seed 1 --jobs 1 --json --cases ";
  // No stored game has a turn, so only new boards can add any.
  EXPECT_GT(json(run + "39")["turns"], json(run + "0")["turns"]);
}

TEST_F(Othello, AnIllegalMoveIsRefusedWithTheLegalOnes) {
  expect_refusal("echo 8 0 1 1 1 1 1 | othello solve othello",
                 "move 1 is (1, 1); there it must be one of (3, 4), (4, 3), (5, 6), (6, 5)");
}

using FuzzCommand = Shell;

TEST_F(FuzzCommand, AnExhaustiveRunSaysHowFarItGot) {
  EXPECT_THAT(sh("lockstep fuzz rudolph --exhaustive --cases 648").output,
              HasSubstr("all 648 boards with N = 3, M = 1 and P = 1 agree"));
}

TEST_F(FuzzCommand, AFindingThatIsNotSavedGoesToTheDebuggerAsText) {
  const std::string debug =
      json("lockstep fuzz snake --mutant never-bites --seed 1 --json", 1)["failure"]["debug"];
  EXPECT_THAT(debug, HasSubstr(" --board '"));
  EXPECT_EQ(sh(debug + " --no-debugger").code, 0);
  expect_refusal("lockstep debug snake --board '2 0 1 1 L' --turn 9 --no-debugger", "has 2 turns");
}

// To GNU parallel the host ":" is this machine, with no ssh. .ci/machines has real hosts and Slurm.

TEST_F(FuzzCommand, ShardsOnHostsAddUpToTheRunOnOneMachine) {
  const std::string run =
      "lockstep gen snake >mine.in; lockstep corpus add snake mine.in >/dev/null; "
      "HOME=$PWD lockstep fuzz snake --seed 1 --cases 300 --json";
  const nlohmann::json spread = json(run + " --hosts : --shards 2");
  const nlohmann::json here = json("lockstep fuzz snake --seed 1 --cases 300 --json");
  for (const char* field : {"boards", "corpus_boards", "turns"})
    EXPECT_EQ(spread[field], here[field]);
  EXPECT_EQ(spread["shards"], 2);
}

TEST_F(FuzzCommand, AShardsFindingComesHomeAndAMissingShardIsNoPass) {
  const nlohmann::json found = json(
      "HOME=$PWD lockstep fuzz snake --mutant never-bites --corpus 'my cases' --cases 99 --hosts : "
      "--json",
      1);
  EXPECT_EQ(read_file(folder.path() / found["failure"]["saved"].get<std::string>(), 1000),
            found["failure"]["input"].get<std::string>());

  const nlohmann::json lost = json(
      "HOME=$PWD PARALLEL_SSH=false lockstep fuzz snake --cases 9 --hosts gone --junit out.xml "
      "--json",
      2);
  EXPECT_THAT(lost["lost_shards"].at(0)["repeat"].get<std::string>(),
              HasSubstr("--cases 9 --shard 1/1"));
  EXPECT_FALSE(lost["failure"].is_null());
  EXPECT_THAT(sh("cat out.xml").output, HasSubstr(R"(name="shard 1/1")"));
}

}  // namespace
}  // namespace lockstep::test
