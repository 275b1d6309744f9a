#include "cli/junit/junit.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "base/text.h"
#include "base/xml.h"
#include "cli/terminal/check_text.h"
#include "cli/terminal/fuzz_text.h"

namespace lockstep::cli {
namespace {

using Outcome = JunitCase::Outcome;

constexpr std::string_view kJunitOpening =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"lockstep\">\n";

std::string element_of(const JunitCase& test, const JunitSuite& suite) {
  const std::string opening =
      fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}")", xml_text(suite.name),
                  xml_text(test.name), suite.cases.size() == 1 ? suite.seconds : 0);
  if (test.outcome == Outcome::passed && test.detail.empty()) return opening + "/>\n";
  constexpr std::array kTags{"system-out", "failure", "error", "skipped"};
  const char* const tag = kTags.at(static_cast<std::size_t>(test.outcome));
  const std::string message = test.outcome == Outcome::passed
                                  ? ""
                                  : fmt::format(R"( message="{}")", xml_text(test.message));
  return fmt::format("{0}>\n      <{1}{2}>{3}</{1}>\n    </testcase>\n", opening, tag, message,
                     xml_text(test.detail));
}

std::string element_of(const JunitSuite& suite) {
  const auto count = [&](Outcome outcome) {
    return std::ranges::count(suite.cases, outcome, &JunitCase::outcome);
  };
  std::string text = fmt::format(
      R"(  <testsuite name="{}" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}">)",
      xml_text(suite.name), suite.cases.size(), count(Outcome::failure), count(Outcome::error),
      count(Outcome::skipped), suite.seconds);
  text += '\n';
  for (const JunitCase& test : suite.cases) text += element_of(test, suite);
  return text + "  </testsuite>\n";
}

}  // namespace

JunitSuite suite_of(const AnyGame& game, const AnyEngine& engine, const FuzzResult& result) {
  const fuzz::CampaignReport& report = result.report;
  JunitCase test{.name = engine.name, .detail = describe_fuzz(game, engine, result, Style())};
  if (report.finding) {
    test.outcome = Outcome::failure;
    test.message = report.finding->disagreement.difference;
  } else if (!result.has_passed()) {
    test.outcome = Outcome::error;
    test.message = why_no_pass(result);
  }
  JunitSuite suite{"fuzz." + game.name, report.seconds, {test}};
  for (const LostShard& shard : result.lost) {
    suite.cases.push_back({fmt::format("shard {}/{}", shard.number, result.shards), Outcome::error,
                           shard.problem, describe_loss(shard)});
  }
  return suite;
}

JunitSuite suite_of(const CheckResult& result) {
  const check::Report& report = result.report;
  JunitCase test{result.solution, Outcome::passed, std::string(result.outcome()),
                 describe_check(result, Style())};
  if (report.verdict != check::Verdict::agrees) test.outcome = Outcome::failure;
  if (report.verdict == check::Verdict::compile_error || !result.problem.empty())
    test.outcome = Outcome::error;
  if (!result.skipped.empty()) test.outcome = Outcome::skipped;
  return {result.game != nullptr ? "check." + result.game->name : "check", report.seconds, {test}};
}

JunitSuite suite_of(const AnyGame& game, const ReplayResult& result) {
  JunitSuite suite{"corpus." + game.name, result.seconds, {}};
  std::map<std::string, JunitCase> by_name;
  for (const std::string& name : result.names) by_name[name] = {name};
  for (const auto& [name, problem] : result.failures)
    by_name[name] = {name, Outcome::failure, problem, problem};
  for (auto& [name, test] : by_name) suite.cases.push_back(std::move(test));
  return suite;
}

JunitSuite unfinished_suite(const std::string& reason) {
  return {"lockstep", 0, {{"finished", Outcome::error, on_one_line(reason), reason}}};
}

bool is_junit(std::string_view opening) { return opening.starts_with(kJunitOpening); }

std::string junit_text(std::span<const JunitSuite> suites) {
  std::string text(kJunitOpening);
  for (const JunitSuite& suite : suites) text += element_of(suite);
  return text + "</testsuites>\n";
}

}  // namespace lockstep::cli
