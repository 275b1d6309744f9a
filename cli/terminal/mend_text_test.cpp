#include "cli/terminal/mend_text.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

std::vector<std::string> text_of(const check::Mend& mend) {
  return cli::describe_mend(mend, check::Verdict::wrong_answer);
}

TEST(MendText, OneNewTokenStandsBelowTheOld) {
  EXPECT_THAT(
      text_of({{12}, {{12, {"\tif (행 >= 1) {"}, {"\tif (행 >= 2) {"}}}, 214}),
      ElementsAre(
          "Line 12 is the cause. With this change, your program is right on all 214 boards tried:",
          "   12 |     if (행 >= 1) {", "      |               2"));
}

TEST(MendText, AnythingElseIsShownInWholeLines) {
  EXPECT_THAT(text_of({{3, 9}, {{3, {"a = b"}, {"a = b + 1"}}, {9, {"f('\x1b')"}, {}}}, 20}),
              ElementsAre(StartsWith("The cause is in lines 3, 9."), "    3 - a = b",
                          "    3 + a = b + 1", "    9 - f('\\x1b')"));
  EXPECT_THAT(text_of({{4}, {{5, {}, {"break"}}}, 20}),
              ElementsAre(StartsWith("Something is missing near line 4."), "    5 + break"));
}

TEST(MendText, AgainstOneProgramNeitherIsCalledRight) {
  EXPECT_THAT(cli::describe_mend({{4}, {}, 20}, check::Verdict::differs),
              ElementsAre(Not(HasSubstr("right"))));
}

}  // namespace
}  // namespace lockstep::test
