#include "fuzz/trace/panels.h"

#include "fuzz/compare/encoding.h"
#include "fuzz/trace/difference.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

/// A floor, and two faces that touch each other.
Terrain floor_and_two_faces() {
  return {
      .rows = 5,
      .columns = 12,
      .numbering = Numbering::from_zero,
      .panels = {{"floor", {{1, 1}, 5, 5}}, {"top", {{2, 7}, 3, 3}}, {"east", {{2, 10}, 3, 3}}}};
}

TEST(ScenePanels, ACellIsNamedAsInTheStatement) {
  const auto name_with = [](Numbering numbering) {
    return fuzz::name_of_cell({.rows = 3, .columns = 3, .numbering = numbering}, {1, 3});
  };
  EXPECT_EQ(name_with(Numbering::from_one), "(1, 3)");
  EXPECT_EQ(name_with(Numbering::from_zero), "(0, 2)");
  EXPECT_EQ(name_with(Numbering::x_and_y), "(0, 2)");
  EXPECT_EQ(fuzz::name_of_cell(floor_and_two_faces(), {2, 9}), "top (0, 2)");
  EXPECT_EQ(fuzz::name_of_cell(floor_and_two_faces(), {2, 10}), "east (0, 0)");
}

TEST(ScenePanels, ACellOutsideThemIsNotDrawnAndCountsFromTheNearest) {
  EXPECT_TRUE(fuzz::is_drawn(floor_and_two_faces(), {2, 11}));
  EXPECT_FALSE(fuzz::is_drawn(floor_and_two_faces(), {1, 11}));
  EXPECT_EQ(fuzz::name_of_cell(floor_and_two_faces(), {1, 11}), "east (-1, 1)");
}

TEST(ScenePanels, DifferencesNameTheirCellsSo) {
  const Scene right{floor_and_two_faces(),
                    {{"the machine", "M", Cell{2, 9}},
                     {.name = "anomaly 1", .label = "1", .cell = Cell{1, 1}, .body = {{1, 2}}}}};
  Scene wrong = right;
  wrong.figures[0].cell = Cell{2, 10};
  wrong.figures[1].body = {{2, 1}};
  wrong.terrain.numbers = {{{4, 12}, 6}};
  EXPECT_EQ(fuzz::describe_difference(right, wrong),
            "the machine is on east (0, 0), not on top (0, 2); "
            "anomaly 1 has a part on floor (1, 0), not on floor (0, 1); "
            "east (2, 2) holds 6, not nothing");
}

TEST(ScenePanels, ComeThroughTheEncodingBetweenProcesses) {
  EXPECT_EQ(nlohmann::json(floor_and_two_faces()).get<Terrain>(), floor_and_two_faces());
}

}  // namespace
}  // namespace lockstep::test
