#include "check/mend/edit.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

using check::Hunk;

TEST(Hunks, ChangesOfOneLineMakeOneHunk) {
  EXPECT_THAT(check::hunks_of("a\nb < c < d\n", {{8, 9, "<="}, {4, 5, "<="}}),
              ElementsAre(Hunk{2, {"b < c < d"}, {"b <= c <= d"}}));
}

TEST(Hunks, AMoveAddsALineAndTakesOneAway) {
  EXPECT_THAT(check::hunks_of("a\n  b\n  c\n", {{8, 9, ""}, {2, 2, "  c\n"}}),
              ElementsAre(Hunk{2, {}, {"  c"}}, Hunk{3, {"  c"}, {}}));
}

TEST(Hunks, TheLastLineNeedNotEnd) {
  EXPECT_THAT(check::hunks_of("a\nb", {{3, 3, " + 1"}}), ElementsAre(Hunk{2, {"b"}, {"b + 1"}}));
}

}  // namespace
}  // namespace lockstep::test
