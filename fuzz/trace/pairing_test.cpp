#include "fuzz/trace/pairing.h"

#include <fmt/format.h>

#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(Pairing, AnActorIsTheWholeNameThatComesFirst) {
  const Scene scene{{},
                    {{"Santa 1", "1"}, {"Santa 12", "12"}, {"2번 산타", "2"}, {"Rudolph", "R"}}};
  const fuzz::Cast cast{&scene};
  EXPECT_EQ(cast.actor_of({"", "", "then Santa 12 hits Rudolph"}), "Santa 12");
  EXPECT_EQ(cast.actor_of({"", "", "Rudolph hits Santa 1"}), "Rudolph");
  EXPECT_EQ(cast.actor_of({"", "", "12번 산타, Santa 13"}), "");
}

TEST(Pairing, AMoveThatOneGameLacksIsPairedWithNoOtherFiguresMove) {
  for (const std::size_t count : {30U, 2000U}) {
    Scene scene;
    fuzz::Turn right;
    fuzz::Turn other;
    std::vector<fuzz::StepPair> expected;
    for (std::size_t i = 0; i < count; ++i) {
      const std::string name = fmt::format("shark {}", i);
      scene.figures.push_back({name, ""});
      fuzz::StepPair& pair = expected.emplace_back();
      if (i % 13 != 5 || i % 7 == 3) {
        pair.right = right.size();
        right.push_back({{"swam", "", name + " swims"}});
      }
      if (i % 7 != 3) {
        pair.other = other.size();
        other.push_back({{"swam", "", name + " dives"}});
      }
    }
    const std::vector<fuzz::StepPair> pairs = fuzz::pair_steps(right, other, {&scene});
    EXPECT_TRUE(std::ranges::is_permutation(pairs, expected)) << count;
  }
}

}  // namespace
}  // namespace lockstep::test
