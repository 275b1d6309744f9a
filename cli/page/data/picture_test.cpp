#include "cli/page/data/picture.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(PagePicture, HasXRightwardAndYUpward) {
  const cli::Picture picture({.rows = 3, .columns = 2, .numbering = Numbering::x_and_y});
  EXPECT_EQ(picture.area(), (Rectangle{{1, 1}, 2, 3}));
  EXPECT_EQ(picture.place_of({1, 1}), (Cell{2, 1}));
  EXPECT_EQ(picture.place_of({3, 2}), (Cell{1, 3}));
}

TEST(PagePicture, MovesPanelsApartAndHasNoPlaceOutsideThem) {
  const cli::Picture picture(
      {.rows = 3, .columns = 5, .panels = {{"floor", {{1, 1}, 3, 3}}, {"top", {{1, 4}, 2, 2}}}});
  EXPECT_EQ(picture.area(), (Rectangle{{1, 1}, 3, 7}));
  EXPECT_EQ(picture.place_of({2, 3}), (Cell{2, 3}));
  EXPECT_EQ(picture.place_of({2, 4}), (Cell{2, 6}));
  EXPECT_EQ(picture.place_of({3, 4}), std::nullopt);
}

}  // namespace
}  // namespace lockstep::test
