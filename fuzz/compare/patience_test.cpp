// A game that is only slow is not taken for one that hangs.

#include <unistd.h>

#include <lockstep/testing.h>

#include "base/os/system.h"
#include "fuzz/compare/worker.h"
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

/// Each item takes a fifth of the patience to draw, and the list takes twice the patience.
struct SlowToDraw : purse::Game<10> {
  static void format(auto& text, purse::Board& board) {
    text.turns(board.moves, {"the number of moves M", 10, 10}).end_line();
    text.line(board.moves, [&](int& move) {
      work_for(0.06);
      text.number(move, {"move {move}", 0, 0});
    });
  }
};

TEST(Patience, ALongListIsNoHangButASlowItemIs) {
  const AnyGame game = any_game<SlowToDraw>();
  const auto draw = [&](fuzz::Progress& progress) {
    Random random(1);
    fuzz::reporting_to(progress, game.input).generate(random, kFullSize);
    return std::string();
  };
  EXPECT_TRUE(std::holds_alternative<std::string>(fuzz::run_apart(draw, {0.3})));
  EXPECT_EQ(describe(std::get<fuzz::WorkerFailure>(fuzz::run_apart(draw, {0.001})), ""),
            "the game's `generate` hangs");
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
