// Every command on an outside game that is shaped like none of the built-in ones: testing/harvest.

#include "testing/shell.h"

namespace lockstep::test {
namespace {

class WideShapes : public Shell {
 protected:
  /// Cart 1 reaps 7 and -2 and then -2's cell again. Cart 2 runs into the rock in turn 1.
  WideShapes() {
    put("field.txt", lines("2 4 2 2 / .... / .#.. / 0 7 -2 0 / 0 0 0 5 / 1 1 2 / 2 1 1 / R R"));
  }
};

TEST_F(WideShapes, AnAnswerIsLinesOf64BitNumbers) {
  EXPECT_EQ(sh("harvest solve harvest field.txt").output, "5000000000\n1 1\n");
  EXPECT_EQ(sh("cat field.txt field.txt | harvest solve harvest --many").output,
            "5000000000\n1 1\n5000000000\n1 1\n");
  EXPECT_EQ(sh("harvest corpus add harvest field.txt >&2; cat corpus/harvest/field.out").output,
            "5000000000\n1 1\n");
  EXPECT_EQ(sh("harvest corpus replay").code, 0);
}

TEST_F(WideShapes, ABadLetterOrPlaceIsNamed) {
  expect_refusal("sed 's/R R/R x/' field.txt | harvest solve harvest",
                 ":8: order 2 is \"x\"; it must be one of R, D, L, U");
  expect_refusal("sed 's/[.]#/.?/' field.txt | harvest solve harvest",
                 ":3: the ground in row 2 is \"?\"");
  expect_refusal("sed 's/^2 1 1/2 1 2/' field.txt | harvest solve harvest",
                 ":7: cart 2 stands on the rock at (2, 2)");
  expect_refusal("sed 's/^2 1 1/1 2 1/' field.txt | harvest solve harvest",
                 ":7: cart 2 starts on (1, 2), as cart 1 does");
  expect_refusal("sed 's/-2/-100/' field.txt | harvest solve harvest",
                 "is -100; it must be from -99 to 999");
}

TEST_F(WideShapes, ATraceDrawsWhatComesGoesAndChanges) {
  EXPECT_THAT(sh("harvest trace harvest field.txt --turns 1").output,
              HasSubstr("     1      2      3      4\n"
                        "  1  .      @1     @1     .\n"
                        "  2  @까<^  #      .      5\n"));
  const nlohmann::json turns = json("harvest trace harvest field.txt --json")["turns"];
  EXPECT_EQ(turns[0]["state"][1]["body"].dump(), "[[1,3]]");
  EXPECT_EQ(turns[0]["state"][0]["name"], "a crow");
  EXPECT_EQ(turns[0]["state"][0]["facing"], "up-left");
  EXPECT_EQ(turns[0]["terrain"]["numbers"].dump(), "[[2,4,5]]");
  EXPECT_EQ(turns[0]["totals"]["harvest"], 5'000'000'000);
  EXPECT_EQ(turns[1]["state"].size(), 1U);
  EXPECT_TRUE(turns[1]["terrain"].is_null());
}

TEST_F(WideShapes, ADifferenceNamesFiguresTilesAndTotals) {
  const auto difference = [&](const std::string& mutant) {
    return json("harvest trace harvest field.txt --json --mutant " + mutant,
                1)["parting"]["difference"];
  };
  EXPECT_EQ(difference("rocks-are-soft"), "a crow is missing; cart 2 should not be there");
  EXPECT_EQ(difference("crops-regrow"),
            "(1, 2) holds 7, not nothing; (1, 3) holds -2, not nothing");
}

TEST_F(WideShapes, FuzzShrinksByTheFormatAlone) {
  EXPECT_EQ(sh("harvest fuzz --cases 300").code, 0);
  const nlohmann::json failure =
      json("harvest fuzz --mutant rocks-are-soft --seed 1 --cases 2000 --json", 1)["failure"];
  EXPECT_THAT(failure["input"].get<std::string>(), testing::StartsWith("1 2 1 1\n"));
}

TEST_F(WideShapes, EventsAndLimitsAreSituationsThatACorpusCanCover) {
  const nlohmann::json stats = json("harvest corpus grow --seed 1 --seconds 280 --json");
  EXPECT_EQ(stats["situations_covered"], 14);
  EXPECT_EQ(stats["mutants_killed"], 2);
  EXPECT_THAT(sh("harvest gen harvest --situation min-crop-in-row").output, HasSubstr("-99"));
}

TEST_F(WideShapes, CheckComparesEveryLine) {
  const std::string check = "harvest check harvest --seed 1 --json --cmd 'harvest solve harvest";
  EXPECT_EQ(json(check + "' --cases 10")["verdict"], "agrees");
  const nlohmann::json wrong = json(check + " --mutant rocks-are-soft' --cases 2000", 1);
  EXPECT_EQ(wrong["verdict"], "wrong-answer");
  EXPECT_THAT(lines_of(wrong["expected"].get<std::string>()), testing::SizeIs(2));
}

TEST_F(WideShapes, PartsShowsThatAMisspeltMemberIsNotUsed) {
  const auto source = [&](const std::string& part) {
    return json("harvest parts harvest --json | grep '\"name\":\"" + part + "\"'")["source"];
  };
  EXPECT_EQ(source("shrinks"), "kit");
  EXPECT_EQ(source("mutants"), "game");
  EXPECT_EQ(source("slopes"), "missing");
}

TEST_F(WideShapes, NoHelpOrHintNamesABuiltInGame) {
  const std::string all =
      sh("for c in '' games parts solve gen fuzz rules mutants situations check trace corpus "
         "'corpus "
         "replay' "
         "'corpus add' 'corpus grow' 'corpus minimize' 'corpus stats'; do harvest $c --help; done; "
         "harvest solve x 2>&1; harvest fuzz --mutant x 2>&1; harvest trace harvest field.txt")
          .output;
  EXPECT_THAT(all, HasSubstr("harvest fuzz harvest --mutant crops-regrow"));
  for (const std::string& name : game_names()) EXPECT_THAT(all, Not(HasSubstr(name)));
  EXPECT_THAT(all, Not(testing::ContainsRegex("red-|pushed-|Santa|must rest|stack")));
}

}  // namespace
}  // namespace lockstep::test
