// The kit's geometry, which the references lean on.

#include <lockstep/kit.h>

#include "testing/support.h"

namespace lockstep::test {
namespace {

std::vector<Cell> cells_of(const Rectangle& area) { return {area.begin(), area.end()}; }

TEST(Rectangle, GivesItsCellsRowByRow) {
  EXPECT_THAT(cells_of({{2, 3}, 2, 2}),
              ElementsAre(Cell{2, 3}, Cell{2, 4}, Cell{3, 3}, Cell{3, 4}));
  EXPECT_THAT(cells_of({{2, 3}, 2, 0}), IsEmpty());
  EXPECT_THAT(cells_of({{2, 3}, 0, 2}), IsEmpty());
}

TEST(Rectangle, OverlapsAnotherJustIfTheyShareACell) {
  const Rectangle area{{4, 4}, 2, 3};
  for (const Cell corner : Rectangle{{1, 1}, 8, 8}) {
    const Rectangle other{corner, 3, 2};
    EXPECT_EQ(area.overlaps(other),
              std::ranges::any_of(other, [&](Cell cell) { return area.contains(cell); }));
  }
}

TEST(Rectangle, AQuarterTurnTakesTheTopRowToTheRightColumn) {
  constexpr Rectangle kSquare{{2, 5}, 3, 3};
  EXPECT_EQ(kSquare.turned_clockwise({2, 5}), (Cell{2, 7}));
  EXPECT_EQ(kSquare.turned_clockwise({2, 6}), (Cell{3, 7}));
  EXPECT_EQ(kSquare.turned_clockwise({3, 6}), (Cell{3, 6}));
}

/// From the top left of a board of 3 by 3 with one wall.
Walks walks_around(Cell wall, const std::vector<Offset>& ways) {
  return {3, 3, {1, 1}, ways, [wall](Cell from, Offset way) -> std::optional<Cell> {
            const Cell to = from + way;
            if (to == wall || !Rectangle{{1, 1}, 3, 3}.contains(to)) return std::nullopt;
            return to;
          }};
}

TEST(Walks, TheOrderOfTheWaysBreaksTies) {
  EXPECT_THAT(walks_around({3, 3}, {kRight, kDown}).path_to({2, 2}),
              ElementsAre(Cell{1, 1}, Cell{1, 2}, Cell{2, 2}));
  EXPECT_THAT(walks_around({3, 3}, {kDown, kRight}).path_to({2, 2}),
              ElementsAre(Cell{1, 1}, Cell{2, 1}, Cell{2, 2}));
}

TEST(Walks, GoAroundAWallAndNeverIntoIt) {
  const Walks walks = walks_around({1, 2}, {kUp, kRight, kDown, kLeft});
  EXPECT_EQ(walks.steps_to({1, 3}), 4);
  EXPECT_EQ(walks.steps_to({1, 2}), std::nullopt);
  EXPECT_THAT(walks.path_to({1, 2}), IsEmpty());
}

}  // namespace
}  // namespace lockstep::test
