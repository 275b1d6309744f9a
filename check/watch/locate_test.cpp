// Right solutions with one slip put in, and the line that `check` points at.

#include "testing/checking.h"
#include "testing/large_boards.h"

namespace lockstep::test {
namespace {

using check::Reason;

class Watching : public Checking {
 protected:
  Watching() {
    request.diagnosis_seconds = request.watching_seconds = 300;
    request.watch_variables = true;
    request.sanitize = false;
    corpus_cases = 20;
  }

  check::Location locate(std::string_view game, const std::string& file, const std::string& text) {
    source = text;
    report = check(game, file, source);
    return report.finding.value().location;
  }

  [[nodiscard]] int line_of(std::string_view part) const {
    return std::stoi(line_number_of(part, source));
  }

  /// The line that is suspected for that reason, whether or not it is named, or 0.
  [[nodiscard]] int suspected_for(Reason reason) const {
    const std::vector<check::SuspectLine>& all = report.finding.value().location.suspects;
    const auto suspect = std::ranges::find(all, reason, &check::SuspectLine::reason);
    return suspect != all.end() ? suspect->line : 0;
  }

  [[nodiscard]] const std::vector<check::SuspectLine>& named() const {
    return report.finding.value().lines;
  }

  std::string source;
  check::Report report;
};

TEST_F(Watching, PythonThatWritesAWrongValue) {
  const check::Location location = locate(
      "rudolph", "a.py",
      replaced(example("rudolph/right.py"), "score[santa] += power", "score[santa] = power"));
  EXPECT_EQ(suspected_for(Reason::wrong_write), line_of("score[santa] = power"));
  EXPECT_THAT(location.wrong_turn.value().variable, testing::StartsWith("score["));
  EXPECT_EQ(location.wrong_turn.value().turn, report.finding->diagnosis->first_wrong_turn);
  EXPECT_THAT(location.variables,
              Contains(testing::AllOf(testing::Field(&check::WatchedVariable::name, "score"),
                                      testing::Field(&check::WatchedVariable::goes_wrong, true))));
}

TEST_F(Watching, ATurnCounterIsNotTakenForAPosition) {
  request.time_limit = 1;
  request.diagnosis_seconds = 20;  // Each board that it never ends on uses up some of this.
  const check::Location location =
      locate("snake", "a.py",
             replaced(example("snake/tail_moves_first.py"), "second += 1",
                      "second += 1\n        while second == 3: pass"));
  EXPECT_EQ(named().at(0).line, line_of("while second == 3"));
  EXPECT_FALSE(location.wrong_turn) << location.wrong_turn.value().finding;
}

TEST_F(Watching, GivenTimeTheNumberOfJobsChangesNothing) {
  const auto result = [&](int jobs) {
    request.jobs = jobs;
    const check::Location location = locate("rudolph", "a.py", example("rudolph/stun_adds_up.py"));
    const check::ShownRun& finding = report.finding.value();
    EXPECT_NE(finding.diagnosis.value().stop, check::Stop::out_of_time);
    EXPECT_NE(location.stop, check::Stop::out_of_time);
    return std::tuple(finding.input, mistakes("rudolph", report),
                      suspected_for(Reason::wrong_write), location.suspicion,
                      location.wrong_turn.value().finding);
  };
  EXPECT_EQ(result(6), result(1));
}

TEST_F(Watching, AKeyOfTwoPartsIsWrittenAsOne) {
  const check::Location location =
      locate("rudolph", "a.py",
             replaced(example("rudolph/right.py"), "right * power", "right * santa_power"));
  EXPECT_THAT(location.wrong_turn.value().variable,
              testing::MatchesRegex(R"(santa_on\[[0-9], [0-9]\])"));
  const auto grid =
      std::ranges::find(location.variables, "santa_on", &check::WatchedVariable::name);
  ASSERT_NE(grid, location.variables.end());
  EXPECT_THAT(grid->values.at(0), testing::MatchesRegex(R"(\{\([0-9], [0-9]\): 1\})"));
}

TEST_F(Watching, JavaThatLeavesACellUncleared) {
  corpus_cases = 40;
  const std::string clearing = "santaOn[row[santa]][column[santa]] = 0;";
  const check::Location location =
      locate("rudolph", "Right.java",
             replaced(example("rudolph/Right.java"), clearing, "if (best != 3) " + clearing));
  EXPECT_THAT(location.wrong_turn.value().variable, testing::StartsWith("santaOn["));
  // No write is wrong, so the way back starts from the one that was due.
  EXPECT_EQ(suspected_for(Reason::wrong_write), 0);
  EXPECT_GT(location.suspicion.at(line_of(clearing)), location.suspicion.at(line_of("out.print")));
}

TEST_F(Watching, CThatPutsACarriedPieceElsewhere) {
  const check::Location location =
      locate("new-game-2", "a.c",
             replaced(example("new-game-2/right.c"), "row[j] = to_r;",
                      "row[j] = j != 3 || j == i ? to_r : to_r % size + 1;"));
  EXPECT_EQ(suspected_for(Reason::wrong_write), line_of("j == i ?"));
  EXPECT_THAT(location.wrong_turn.value().finding, HasSubstr("should be on ("));
}

TEST_F(Watching, CppThatKeepsItsStateInVectors) {
  std::string text =
      replaced(right_cpp(), "int colour[14][14], row[10], column[10], direction[10];",
               "int colour[14][14], mmap, open;\n"
               "std::vector<int> row(10), column(10), direction(10);");
  text = replaced(text, "direction[i] = kOpposite[direction[i]]",
                  "direction[i] = kOpposite[direction[turn == 2 && i == 3 ? 0 : i]]");
  const check::Location location = locate("new-game", "a.cpp", text);
  EXPECT_EQ(suspected_for(Reason::wrong_write), line_of("turn == 2 && i == 3"));
  EXPECT_THAT(location.wrong_turn.value().variable, testing::StartsWith("direction["));
}

TEST_F(Watching, ACrashGivesItsTurn) {
  const check::Location location =
      locate("rudolph", "a.py",
             replaced(example("rudolph/right.py"), "        score[santa] += power\n",
                      "        assert turn != 2\n        score[santa] += power\n"));
  EXPECT_VERDICT(report, Verdict::crash);
  EXPECT_GT(location.suspicion.at(line_of("assert turn")),
            location.suspicion.at(line_of("wakes = ")));
  EXPECT_EQ(location.last_turn, 2);
}

TEST_F(Watching, ACrashAfterAWrongTurnIsOnlyItsEffect) {
  const std::string text = replaced(example("rudolph/right.py"), "score[santa] += power",
                                    "score[santa] += -99 if turn == 4 else power");
  const check::Location location =
      locate("rudolph", "a.py",
             replaced(text, "    print(", "    assert min(score.values()) >= 0\n    print("));
  EXPECT_TRUE(location.wrong_turn);
  EXPECT_VERDICT(report, Verdict::crash);
  EXPECT_THAT(named(),
              Not(Contains(testing::Field(&check::SuspectLine::why, HasSubstr("crashes")))));
}

TEST_F(Watching, ATimeoutGivesTheLineOfItsLoop) {
  request.time_limit = 1;
  request.diagnosis_seconds = 20;  // Each board that it never ends on uses up some of this.

  locate("rudolph", "a.py",
         replaced(example("rudolph/right.py"), "        score[santa] += power\n",
                  "        while power == 1:\n            score[santa] += 1\n"
                  "        score[santa] += power\n"));
  EXPECT_VERDICT(report, Verdict::timeout);
  EXPECT_EQ(named().at(0).line, line_of("while power == 1"));
}

TEST_F(Watching, AProgramThatOnlyTheWatcherStopsIsNotSaidToCrashOrToHang) {
  request.input = board_of("rudolph", "9 77 1 3 5 / 1 1 / 1 4 4");
  // The board that is shown is watched however little time there is.
  request.diagnosis_seconds = request.watching_seconds = 0.1;
  const check::Location location =
      locate("rudolph", "a.py",
             replaced(example("rudolph/right.py"), "    print(*score.values())",
                      "    if (size, turns, rudolph_power, santa_power) == (9, 77, 3, 5):\n"
                      "        for _ in range(400_000):\n            score[1] += 1\n"
                      "    print(*score.values())"));
  EXPECT_VERDICT(report, Verdict::wrong_answer);
  EXPECT_FALSE(location.last_turn);
  EXPECT_EQ(suspected_for(Reason::endless_loop), 0);
}

TEST_F(Watching, ABoardOfManyFiguresIsNotWatched) {
  request.input = board_of("fishing-king", shoal(23));
  request.diagnosis_seconds = 1;
  EXPECT_THAT(locate("fishing-king", "a.py", "import sys\nprint(len(sys.stdin.read()))\n").obstacle,
              HasSubstr("more than 500 figures"));
}

TEST_F(Watching, ATurnTooManyIsNoticed) {
  const check::Location location =
      locate("rudolph", "a.py",
             replaced(example("rudolph/right.py"), "turns + 1)", "turns + 1 + (size == 4))"));
  EXPECT_EQ(location.excess_turns, 1);
}

TEST_F(Watching, WithNoVariableToMatchTheLinesThatRanStillTell) {
  locate("rudolph", "a.py",
         replaced(example("rudolph/right.py"), "    print(*score.values())",
                  "    if rudolph_power > santa_power:\n        score[1] += 1\n"
                  "    print(*score.values())"));
  EXPECT_THAT(named(),
              Contains(testing::Field(&check::SuspectLine::line, line_of("score[1] += 1"))));
}

TEST_F(Watching, AProgramWhoseLinesAndVariablesShowNothingGetsNoLine) {
  const check::Location location =
      locate("rudolph", "a.py",
             replaced(example("rudolph/right.py"), "print(*score.values())",
                      "print(*sorted(score.values()))"));
  EXPECT_VERDICT(report, Verdict::wrong_answer);
  EXPECT_THAT(named(), IsEmpty());
  EXPECT_FALSE(location.wrong_turn);
}

TEST_F(Watching, TheFindingComesBeforeItsDiagnosis) {
  int calls = 0;
  request.watch_variables = false;
  request.on_finding = [&](const check::Report& so_far) {
    ++calls;
    EXPECT_FALSE(so_far.finding.value().diagnosis);
  };
  locate("rudolph", "a.py", example("rudolph/stun_adds_up.py"));
  EXPECT_EQ(calls, 1);
  EXPECT_TRUE(report.finding.value().diagnosis);
}

}  // namespace
}  // namespace lockstep::test
