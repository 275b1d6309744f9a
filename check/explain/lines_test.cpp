#include "check/explain/lines.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

using check::Reason;

/// Its line 1 begins `main`, line 20 holds a brace, and the 40 others call something.
std::vector<int> named(const std::vector<std::pair<int, Reason>>& reasons) {
  std::string text = "int main() { {\n";
  for (int line = 2; line <= 42; ++line) text += line == 20 ? "}\n" : "f();\n";
  check::Program program;
  program.source = {"a.c", check::language_with_ending(".c"), text, text + "}\n"};
  program.build_watched = [](const check::Program& built) { return built.plain; };
  std::vector<check::SuspectLine> suspects;
  for (const auto& [line, reason] : reasons) suspects.push_back({line, reason, ""});
  std::vector<int> lines;
  for (const check::SuspectLine& suspect : check::lines_to_name(suspects, program)) {
    EXPECT_EQ(suspect.function, "main");
    lines.push_back(suspect.line);
  }
  return lines;
}

TEST(LinesToName, TheBestThreeComeInTheOrderOfTheirReasons) {
  EXPECT_THAT(named({{2, Reason::wrong_write},
                     {10, Reason::symptom},
                     {30, Reason::only_in_failures},
                     {40, Reason::near_mend}}),
              ElementsAre(40, 30, 10));
}

TEST(LinesToName, WeakReasonsAloneNameNothing) {
  EXPECT_THAT(named({{2, Reason::wrong_write}, {10, Reason::symptom}}), IsEmpty());
}

TEST(LinesToName, AMendLeavesNoOtherSuspect) {
  EXPECT_THAT(named({{30, Reason::only_in_failures}, {5, Reason::mend}}), ElementsAre(5));
}

TEST(LinesToName, NeitherABraceNorANeighbourIsNamed) {
  EXPECT_THAT(
      named({{20, Reason::only_in_failures}, {30, Reason::only_symptom}, {32, Reason::symptom}}),
      ElementsAre(30));
}

TEST(LinesToName, AMendAgainstOneOtherProgramIsNotCalledRight) {
  const check::Mending mending{check::Mend{{7}, {}, 40}};
  EXPECT_THAT(check::suspects_from(mending, check::Verdict::differs).at(0).why,
              HasSubstr("the answers agree on all 40 boards"));
  EXPECT_THAT(check::suspects_from(mending, check::Verdict::wrong_answer).at(0).why,
              HasSubstr("your program is right"));
}

}  // namespace
}  // namespace lockstep::test
