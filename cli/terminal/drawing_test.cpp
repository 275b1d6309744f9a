#include "cli/terminal/drawing.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

/// Two pictures of a figure on (1, 1) with a body, of which the second is changed.
std::string drawn_with(void (*change)(Figure&)) {
  const Scene right{{3, 3},
                    {{.name = "piece 1",
                      .label = "1",
                      .cell = Cell{1, 1},
                      .level = 4,
                      .body = {{1, 2}, {2, 2}}}}};
  Scene wrong = right;
  change(wrong.figures.front());
  const cli::Style style;
  return cli::Drawer(style).draw_both({"right", right}, {"wrong", wrong});
}

TEST(Drawing, WhatThePicturesCannotShowIsSpelledOut) {
  EXPECT_THAT(drawn_with([](Figure& figure) { figure.level = 7; }),
              testing::ContainsRegex(R"(\[height 5\].*\[height 8\])"));
  EXPECT_THAT(drawn_with([](Figure& figure) { std::ranges::reverse(figure.body); }),
              HasSubstr("[part 2 on (2, 2)]"));
  EXPECT_THAT(drawn_with([](Figure& figure) { figure.cell = Cell{2, 0}; }),
              HasSubstr("[on (2, 0)]"));
}

TEST(Drawing, WhatTheyDoShowIsNot) {
  EXPECT_THAT(drawn_with([](Figure& figure) { figure.cell = Cell{3, 3}; }),
              Not(HasSubstr("piece 1")));
}

TEST(Drawing, AFigureAboveTheBoardIsDrawnThere) {
  const Scene right{{.rows = 2, .columns = 2, .rows_above = 2},
                    {{.name = "golem 7", .label = "7", .cell = Cell{0, 1}}}};
  Scene wrong = right;
  wrong.figures.front().cell = Cell{0, 2};
  const cli::Style style;
  EXPECT_THAT(cli::Drawer(style).draw_both({"right", right}, {"wrong", wrong}),
              testing::ContainsRegex(R"(0 +\[7\].* 0 .*\[7\])"));
}

}  // namespace
}  // namespace lockstep::test
