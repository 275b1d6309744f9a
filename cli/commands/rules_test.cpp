// The command `rules`, and the rules that a diagnosis quotes.

#include <algorithm>

#include "testing/shell.h"

namespace lockstep::test {
namespace {

using RulesCommand = Shell;

constexpr const char* kStunRule =
    "After a collision in turn k, a Santa's next move is in turn k + 2. Another hit sets that "
    "anew, and adds nothing.";

TEST_F(RulesCommand, PrintsThePageInTheSpokenLanguage) {
  const std::string english = sh("lockstep rules rudolph").output;
  EXPECT_THAT(english, StartsWith("Rudolph's Rebellion\n\n"));
  EXPECT_THAT(english, HasSubstr("\n  turn-limit       The game lasts M turns.\n"));
  EXPECT_THAT(sh("LC_ALL=ko_KR.UTF-8 lockstep rules 루돌프의 반란").output,
              HasSubstr("\n  turn-limit       게임은 M턴 동안 진행합니다.\n"));
}

TEST_F(RulesCommand, PrintsOneRuleAndTheLimitsWithTheirRanges) {
  EXPECT_EQ(sh("lockstep rules rudolph Turn_Limit").output,
            "  turn-limit  The game lasts M turns.\n");
  EXPECT_THAT(sh("lockstep rules 3190 limits").output, HasSubstr("2 ≤ N ≤ 100\n"));
}

TEST_F(RulesCommand, WrapsToTheColumnsOfTheScreen) {
  const std::string text = sh("COLUMNS=50 lockstep rules rudolph chain --lang ko").output;
  std::size_t widest = 0;
  for (const std::string_view line : lines_of(text)) widest = std::max(widest, width_of(line));
  EXPECT_LE(widest, 50U);
  EXPECT_GT(widest, 45U);
}

TEST_F(RulesCommand, GamesThatShareAPageGetTheirOwnRows) {
  EXPECT_THAT(json("lockstep rules new-game who-acts --json")["text"].dump(),
              HasSubstr("only if nothing lies under it"));
  EXPECT_THAT(json("lockstep rules 새로운 게임 2 who-acts --json")["text"].dump(),
              HasSubstr("Every piece"));
}

TEST_F(RulesCommand, JsonHasALineForEachRule) {
  EXPECT_EQ(json("lockstep rules rudolph stun --json"),
            nlohmann::json({{"name", "stun"}, {"text", kStunRule}}));
  EXPECT_EQ(json("lockstep rules snake limits --json")["name"], "limits");
  EXPECT_EQ(lines_of(sh("lockstep rules snake --json").output).size(), 9U);
}

TEST_F(RulesCommand, SaysWhatIsMissing) {
  expect_refusal("lockstep rules snake bites",
                 "snake has no rule 'bites'; did you mean 'bite'? Its rules are limits, start, ");
  expect_refusal("lockstep rules 16236", "only the input of 16236 is known");
  expect_refusal("lockstep rules my.format", "my.format describes only an input");
  expect_refusal("harvest rules harvest", "harvest has no page of rules");
}

TEST_F(RulesCommand, CompletionOffersTheRulesOfTheGame) {
  EXPECT_EQ(sh("lockstep complete -- rules snake t").output, "tail\nturn\n");
  EXPECT_EQ(sh("lockstep complete -- rules nothing ''").output, "");
}

TEST_F(RulesCommand, ADiagnosisQuotesItsRuleInEveryForm) {
  put("a.py", example("rudolph/stun_adds_up.py"));
  const nlohmann::json diagnosis =
      json("lockstep check rudolph a.py --seed 1 --cases 0 --json --html a.html --junit a.xml",
           1)["diagnosis"];
  ASSERT_EQ(diagnosis["quotes"].size(), 1U);
  EXPECT_EQ(diagnosis["quotes"][0], json("lockstep rules rudolph stun --json"));
  for (const std::string& form : {diagnosis["text"].dump(), sh("cat a.html").output})
    EXPECT_THAT(form, HasSubstr(std::string("\"  stun: ") + kStunRule + '"'));
  EXPECT_THAT(sh("cat a.xml").output, HasSubstr("&#10;  stun: After a collision in turn k"));
}

TEST_F(RulesCommand, ADiagnosisQuotesInItsLanguageAndPointsToTheRest) {
  put("a.py", example("rudolph/stun_adds_up.py"));
  const std::string text = sh("lockstep check rudolph a.py --seed 1 --cases 0 --lang ko").output;
  EXPECT_THAT(text, HasSubstr("\n  stun: k번째 턴에 충돌한 산타는"));
  EXPECT_THAT(text, HasSubstr(" lockstep rules rudolph --lang ko\n"));
}

}  // namespace
}  // namespace lockstep::test
