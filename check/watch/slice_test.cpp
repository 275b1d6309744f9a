#include "check/watch/slice.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

using testing::Pair;

TEST(Slice, GoesBackThroughValuesBranchesAndCalls) {
  const check::Code code(R"(def inside(x):
    return 0 <= x < size
def move(i):
    to = xs[i] + 1
    unused = 0
    if not inside(to):
        return
    if unused:
        to = 0
    xs[i] = to
def other():
    to = 5
size = 9
other()
move(0)
)",
                         check::Syntax::python);
  EXPECT_THAT(
      check::slice_from(std::array{10}, code, {2, 4, 5, 6, 8, 10, 12, 13, 14, 15}),
      ElementsAre(Pair(2, 2), Pair(4, 1), Pair(6, 1), Pair(10, 0), Pair(13, 3), Pair(15, 1)));
}

}  // namespace
}  // namespace lockstep::test
