// A puzzle that is only an input and an oracle, both made at run time.

#include <map>
#include <mutex>
#include <numeric>

#include "testing/checking.h"

namespace lockstep::test {
namespace {

class WithoutRules : public Checking {
 protected:
  using Terms = std::vector<Number>;

  WithoutRules() {
    game.name = "sum";
    game.input = detail::input_of(detail::erase_format<Terms>([](auto& text, Terms& terms) {
      text.count(terms, {"N", 1, 50}).end_line();
      text.line(terms,
                [&](Number& term) { text.number(term, {"term {i}", 0, 1'000'000'000'000}); });
    }));
    game.oracle.answer = [this](const AnyBoard& board) {
      const std::scoped_lock lock(mutex);
      ++times_asked[game.input.write(board)];
      const auto& terms = std::any_cast<const Terms&>(board);
      return std::to_string(std::reduce(terms.begin(), terms.end()));
    };
    request.cases = 200;
    request.jobs = 1;
  }

  check::Report check_sum(const std::string& expression) {
    request.file = folder.path() / "sum.py";
    write_file(request.file,
               "input()\nterms = [*map(int, input().split())]\nprint(" + expression + ")\n");
    return check::check_solution(game, request);
  }

  AnyGame game;
  std::mutex mutex;
  std::map<std::string, int> times_asked;
};

TEST_F(WithoutRules, AWrongAnswerIsFoundAndShrunk) {
  const check::Report report = check_sum("sum(terms) % 2 ** 32");
  EXPECT_VERDICT(report, Verdict::wrong_answer);
  EXPECT_THAT(report.finding.value().input, StartsWith("1\n"));
  EXPECT_LT(std::stoll(report.finding->expected), 2LL << 32);
}

TEST_F(WithoutRules, ACrashHasItsLine) {
  const check::Report report =
      check_sum("terms[0] + sum(terms[1:]) + 0 * terms[len(terms) // 9 * 99]");
  EXPECT_VERDICT(report, Verdict::crash);
  EXPECT_EQ(report.finding.value().input, "9\n0 0 0 0 0 0 0 0 0\n");
  EXPECT_EQ(report.finding->lines.at(0).line, 3);
}

TEST_F(WithoutRules, ARightProgramAgreesAndTheOracleIsAskedOnceForEachBoard) {
  const check::Report report = check_sum("sum(terms)");
  EXPECT_CLEAN(report);
  EXPECT_EQ(report.tried.boards, 200U);
  EXPECT_EQ(report.tried.situations, 4U);
  EXPECT_THAT(times_asked, testing::Each(testing::Pair(testing::_, 1)));
}

TEST_F(WithoutRules, WhatNeedsEnginesSaysSo) {
  EXPECT_EQ(error_of([&] { fuzz::rules_of(game); }), "sum has no engines, and this needs them");
}

}  // namespace
}  // namespace lockstep::test
