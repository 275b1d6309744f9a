#include "cli/terminal/drawing/drawer.h"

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

std::string drawing_of(const Scene& scene) {
  const cli::Style style;
  return cli::Drawer(style).draw(scene);
}

TEST(Drawing, RowsAndColumnsMayCountFromZero) {
  EXPECT_EQ(drawing_of({{.rows = 2, .columns = 3, .numbering = Numbering::from_zero},
                        {{"Medusa", "M", Cell{1, 3}}}}),
            "     0  1  2\n"
            "  0  .  .  M\n"
            "  1  .  .  .\n");
}

TEST(Drawing, XRunsRightwardAndYUpward) {
  EXPECT_EQ(drawing_of({{.rows = 3, .columns = 2, .numbering = Numbering::x_and_y},
                        {{"group 7", "7", Cell{3, 1}}}}),
            "  y\n"
            "  1  .  .  .\n"
            "  0  .  .  7\n"
            "     0  1  2  x\n");
}

/// Three faces that touch: "north" above "top", and "west" to the left of it.
Scene corner_of_a_net() {
  return {
      {.rows = 4,
       .columns = 4,
       .paints = {{.name = "a wall", .cells = {{1, 1}, {3, 2}}}},
       .numbering = Numbering::from_zero,
       .panels = {{"top", {{3, 3}, 2, 2}}, {"north", {{1, 3}, 2, 2}}, {"west", {{3, 1}, 2, 2}}}},
      {{"the machine", "M", Cell{4, 3}}}};
}

TEST(Drawing, PanelsKeepTheirPlacesAndHaveTheirOwnNumbers) {
  EXPECT_EQ(drawing_of(corner_of_a_net()),
            "             north\n"
            "                0  1\n"
            "             0  .  .\n"
            "             1  .  .\n"
            "\n"
            "  west       top\n"
            "     0  1       0  1\n"
            "  0  .  #    0  .  .\n"
            "  1  .  .    1  M  .\n");
}

TEST(Drawing, DifferencesAreMarkedInPanelsAndSpelledOutBeyondThem) {
  const Scene right = corner_of_a_net();
  Scene wrong = right;
  const cli::Style style;
  wrong.figures.front().cell = Cell{4, 2};
  EXPECT_THAT(cli::Drawer(style).draw_both({"right", right}, {"wrong", wrong}),
              HasSubstr("  1  . [.]   1 [M] .      1  . [M]   1 [.] .\n"));
  wrong.figures.front().cell = Cell{5, 3};
  EXPECT_THAT(cli::Drawer(style).draw_both({"right", right}, {"wrong", wrong}),
              testing::ContainsRegex(R"(\[on top \(1, 0\)\].*\[on top \(2, 0\)\])"));
}

TEST(Drawing, OnlyALargePanelLeavesLinesOut) {
  const Scene scene{{.rows = 20,
                     .columns = 22,
                     .numbering = Numbering::from_zero,
                     .panels = {{"top", {{1, 1}, 2, 2}}, {"floor", {{1, 3}, 20, 20}}}},
                    {{"the machine", "M", Cell{2, 1}}, {"anomaly 1", "1", Cell{8, 12}}}};
  EXPECT_EQ(drawing_of(scene),
            "  top        floor\n"
            "     0  1        0  9  19\n"
            "  0  .  .    0   .  .  .\n"
            "  1  M  .    7   .  1  .\n"
            "             19  .  .  .\n");
}

TEST(Drawing, PanelsThatAreTooWideTogetherAreWrapped) {
  const Scene scene{
      {.rows = 12,
       .columns = 32,
       .panels = {
           {"west", {{1, 1}, 10, 10}}, {"east", {{1, 11}, 10, 10}}, {"floor", {{1, 21}, 12, 12}}}}};
  const std::string drawing = drawing_of(scene);
  EXPECT_THAT(drawing, testing::ContainsRegex("^  west +east\n"));
  EXPECT_THAT(drawing, HasSubstr("\n\n  floor\n"));
}

}  // namespace
}  // namespace lockstep::test
