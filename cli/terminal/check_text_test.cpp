#include "cli/terminal/check_text.h"

#include "base/text.h"
#include "testing/checking.h"

namespace lockstep::test {
namespace {

using CheckText = Checking;

TEST_F(CheckText, ALongAnswerIsCutAroundItsFirstWrongLine) {
  const std::string road = LOCKSTEP_ROOT "/corpus/medusa/full-size-with-a-winding-road";
  request.input = board_of("medusa", read_file(road + ".in", 1 << 20));
  const std::string program =
      "lines = '''" + read_file(road + ".out", 1 << 20) +
      "'''.splitlines()\nlines[70] = '77 77 77'\nprint(*lines, sep='\\n')\n";
  const cli::CheckResult result{.solution = "a.py", .report = check("medusa", "a.py", program)};
  const std::string text = cli::describe_verdict(result, cli::Style());
  EXPECT_THAT(text, HasSubstr("  | 77 77 77\n"));
  EXPECT_THAT(text, HasSubstr("Right answer:\n  | ... 62 more lines ..."));
  EXPECT_THAT(text, HasSubstr("Your output:\n  | ... 62 more lines ..."));
  EXPECT_THAT(text, HasSubstr("--json gives all of this answer."));
}

}  // namespace
}  // namespace lockstep::test
