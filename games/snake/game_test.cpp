// Each expected value is worked out from the rules.

#include "testing/support.h"

namespace lockstep::test {
namespace {

std::string answer_to(std::string_view board) { return answer_of("snake", board); }

TEST(SnakeRules, TheFatalSecondCountsAndLaterTurnsAreUnused) {
  EXPECT_EQ(answer_to("5 / 0 / 1 / 5 D"), "5");
}

TEST(SnakeRules, ATurnComesAfterTheMoveOfItsSecond) {
  EXPECT_EQ(answer_to("5 / 0 / 1 / 4 D"), "9");
  EXPECT_EQ(answer_to("5 / 0 / 1 / 4 L"), "5");
}

TEST(SnakeRules, TheTailsCellIsFatal) {
  // Round a square of four cells: with 3 apples the tail is still on (1, 1), and with 2 it is not.
  EXPECT_EQ(answer_to("2 / 3 / 1 2 / 2 2 / 2 1 / 3 / 1 D / 2 D / 3 D"), "4");
  EXPECT_EQ(answer_to("2 / 2 / 1 2 / 2 2 / 3 / 1 D / 2 D / 3 D"), "5");
}

TEST(SnakeRules, AnAppleIsEatenOnce) {
  // Twice round. If it grew again on (1, 2) and (2, 2) it would bite itself in second 6.
  EXPECT_EQ(answer_to("2 / 2 / 1 2 / 2 2 / 7 / 1 D / 2 D / 3 D / 4 D / 5 D / 6 D / 7 D"), "9");
}

TEST(SnakeFormat, NamesWhatIsWrong) {
  const auto error_in = [](const char* text) { return refusal_of("snake", text); };
  EXPECT_EQ(error_in("5 / 0 / 1 / 4 R"),
            "board.txt:4: the side of turn 1 is \"R\"; it must be L (left) or D (right)");
  EXPECT_THAT(error_in("5 / 0 / 1 / 4 DD"), HasSubstr("is \"DD\""));
  EXPECT_THAT(error_in("5 / 0 / 1 / 4"), HasSubstr("the side of turn 1 is missing"));
  EXPECT_THAT(error_in("5 / 0 / 2 / 4 D / 4 L"), HasSubstr(":5: the time X of turn 2 is 4"));
  EXPECT_THAT(error_in("5 / 1 / 1 1 / 1 / 4 D"),
              HasSubstr(":3: apple 1 starts on (1, 1), as the snake does"));
}

}  // namespace
}  // namespace lockstep::test
