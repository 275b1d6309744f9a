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
  EXPECT_EQ(row.state(right, {2}), "Santa 2 should be at row 2, column 3");
  EXPECT_EQ(Aspect{Aspect::Kind::occupant}.state(right, {1, 2}), "nobody should be on (1, 2)");
  Scene wrong = right;
  row.draw(right, {2}, {1}, wrong);
  EXPECT_EQ(wrong.figures[2].cell, (Cell{1, 3}));
}

}  // namespace
}  // namespace lockstep::test
