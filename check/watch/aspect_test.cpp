#include "check/watch/aspect.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

using check::Aspect;
using check::GameValue;
using check::Index;
using testing::Pair;

/// Santa 1 is out, and Santa 2 sleeps for two more turns.
Scene two_santas() {
  return {{2, 3},
          {{"Rudolph", "R", Cell{1, 1}},
           {.name = "Santa 1", .label = "1"},
           {.name = "Santa 2",
            .label = "2",
            .cell = Cell{2, 3},
            .resting = true,
            .facts = {{"stun", 2}}}}};
}

TEST(WatchedAspect, CountsFiguresByNumberOrByTheirPlaceAmongThoseLeft) {
  EXPECT_THAT(Aspect{Aspect::Kind::column}.values_in(two_santas(), 0),
              ElementsAre(Pair(Index{2}, GameValue{3})));
  EXPECT_THAT((Aspect{.kind = Aspect::Kind::column, .is_packed = true}.values_in(two_santas(), 0)),
              ElementsAre(Pair(Index{1}, GameValue{3})));
  EXPECT_THAT((Aspect{Aspect::Kind::column, "R"}.values_in(two_santas(), 0)),
              ElementsAre(Pair(Index{}, GameValue{1})));
}

TEST(WatchedAspect, ACountThatRunsDownMayBeKeptAsTheTurnOfItsEnd) {
  const Aspect expiry{Aspect::Kind::expiry, "", "stun"};
  EXPECT_THAT(check::aspects_of(std::array{two_santas()}), testing::Contains(expiry));
  EXPECT_THAT(expiry.values_in(two_santas(), 7), ElementsAre(Pair(Index{2}, GameValue{9})));
}

TEST(WatchedAspect, SaysWhatIsRightAndDrawsWhatIsNot) {
  const Scene right = two_santas();
  const Aspect row{Aspect::Kind::row};
  EXPECT_EQ(row.state(right, {2}), "Santa 2 should be on (2, 3)");
  EXPECT_EQ(Aspect{Aspect::Kind::occupant}.state(right, {1, 2}), "nobody should be on (1, 2)");
  Scene wrong = right;
  row.draw(right, {2}, {1}, wrong);
  EXPECT_EQ(wrong.figures[2].cell, (Cell{1, 3}));
}

/// A machine on the last cell of a 2 by 2 face, which lies beside a 3 by 3 floor.
Scene floor_and_face() {
  return {{.rows = 3,
           .columns = 6,
           .numbers = {{{1, 6}, 7}},
           .numbering = Numbering::from_zero,
           .panels = {{"floor", {{1, 1}, 3, 3}}, {"east", {{1, 5}, 2, 2}}}},
          {{"the machine", "M", Cell{2, 6}}}};
}

TEST(WatchedAspect, EachPanelIsAGridOfItsOwn) {
  const Scene right = floor_and_face();
  const Aspect numbers{.kind = Aspect::Kind::number, .panel = "east"};
  EXPECT_THAT(check::aspects_of(std::array{right}), testing::Contains(numbers));
  EXPECT_EQ(numbers.values_in(right, 0).size(), 4U);
  EXPECT_THAT(numbers.values_in(right, 0), testing::Contains(Pair(Index{1, 2}, GameValue{7})));
  EXPECT_EQ(numbers.state(right, {1, 2}), "east (0, 1) should hold 7");
  Scene wrong = right;
  numbers.draw(right, {1, 2}, {4}, wrong);
  EXPECT_THAT(wrong.terrain.numbers, ElementsAre(CellNumber{{1, 6}, 4}));
}

TEST(WatchedAspect, AFiguresColumnCountsWithinItsPanel) {
  const Scene right = floor_and_face();
  const Aspect column{Aspect::Kind::column, "M"};
  EXPECT_THAT(column.values_in(right, 0), ElementsAre(Pair(Index{}, GameValue{2})));
  EXPECT_EQ(column.state(right, {}), "the machine should be on east (1, 1)");
  Scene wrong = right;
  column.draw(right, {}, {1}, wrong);
  EXPECT_EQ(wrong.figures[0].cell, (Cell{2, 5}));
}

}  // namespace
}  // namespace lockstep::test
