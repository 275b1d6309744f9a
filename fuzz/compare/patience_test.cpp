// A game that is only slow is not taken for one that hangs.

#include <unistd.h>

#include <lockstep/testing.h>

#include "base/os/system.h"
#include "fuzz/corpus/replay.h"
#include "testing/purse.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

void work_for(double seconds) {
  const double end = os::processor_seconds_of(getpid()) + seconds;
  while (os::processor_seconds_of(getpid()) < end) continue;
}

/// Each turn takes a fifth of the patience, and the game takes twice the patience.
struct Plodding : purse::Engine {
  using Engine::Engine;
  void play_turn() {
    work_for(0.06);
    Engine::play_turn();
  }
};

TEST(Patience, ASlowGameIsNoHangButASlowTurnIs) {
  AnyGame game = any_game<purse::Game<10, Plodding>>();
  const std::vector corpus{
      fuzz::Case{"slow", purse::Board{1, {1, -1, 1, -1, 1, -1, 1, -1, 1, -1}}, "0"}};
  game.rules->patience = 0.3;
  EXPECT_THAT(fuzz::replay_corpus(*game.rules, {corpus, {}}), IsEmpty());
  game.rules->patience = 0.001;
  EXPECT_THAT(fuzz::replay_corpus(*game.rules, {corpus, {}}).at(0).problem, HasSubstr("hangs"));
}

struct Patient : purse::Game<10> {
  static constexpr double kPatienceSeconds = 60;

  static std::vector<purse::Board> shrinks(const purse::Board& /*board*/) {
    static bool is_first = true;
    if (std::exchange(is_first, false)) work_for(1.5 * detail::kUsualPatience);
    return {};
  }
};

TEST(Patience, HoldsHasTheGamesPatienceWithItsShrinks) {
  EXPECT_TRUE(holds<Patient>({.cases = 5, .checks_health = false}));
}

}  // namespace
}  // namespace lockstep::test
