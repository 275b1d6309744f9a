#include "check/watch/origins.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(Origins, AValueComesFromTheFunctionThatDecidesItAndNotFromAHelper) {
  const std::string text = R"(def inside(x):
    return 0 <= x < 9
def pick(x):
    best = x
    for step in (-1, 1):
        if x + step > best:
            best = x + step
    return best
def move(i):
    ok = inside(xs[i])
    to = pick(xs[i])
    xs[i] = to if ok else 0
)";
  const check::Source source{"a.py", check::language_with_tag("python"), text, text};
  std::map<int, check::LineRuns> ran{{2, {"inside", 1, 2, 2}}};
  for (int line = 4; line <= 8; ++line) ran[line] = {"pick", 1, line, line};
  for (int line = 10; line <= 12; ++line) ran[line] = {"move", 1, line, line};
  EXPECT_THAT(check::origins_of(std::array{12}, source, ran),
              ElementsAre(testing::FieldsAre(8, "to")));
}

}  // namespace
}  // namespace lockstep::test
