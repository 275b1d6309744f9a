#include "fuzz/trace/trace.h"

#include "fuzz/trace/scenes.h"
#include "testing/large_boards.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

/// The rules of Fireballs, which count the scenes that they make.
class CrowdedGame : public testing::Test {
 protected:
  CrowdedGame() {
    rules.scene = [this, scene = rules.scene](const AnyBoard& played, const void* state) {
      ++scenes;
      return scene(played, state);
    };
  }

  Rules rules = fuzz::rules_of(builtin_game("fireballs"));
  const AnyBoard board = board_of("fireballs", flock(20, 50));
  int scenes = 0;
};

TEST_F(CrowdedGame, EveryMoveIsDrawnFromTwoScenesATurn) {
  const fuzz::Playthrough game = fuzz::playthrough_of(rules, rules.reference, board);
  fuzz::Replay replay(game, 30);
  const fuzz::Turn turn = replay.draw_turn();
  EXPECT_EQ(scenes, 3);
  ASSERT_EQ(turn.size(), 400U);
  for (const fuzz::Step& step : turn) {
    ASSERT_EQ(step.figures.size(), 1U);
    const Figure figure = step.figures.front().second.value();
    EXPECT_THAT(step.narration.sentence, StartsWith(figure.name + " flies"));
    EXPECT_THAT(step.narration.sentence, testing::EndsWith(to_string(figure.cell.value())));
  }
}

TEST_F(CrowdedGame, TwoGamesThatNeverPartCostNoScene) {
  EXPECT_FALSE(fuzz::make_trace(rules, board, &rules.optimized).divergence);
  EXPECT_EQ(scenes, 0);
}

TEST_F(CrowdedGame, TheFirstDifferenceIsFoundAtItsMove) {
  const AnyEngine mutant = fuzz::find_mutant(builtin_game("fireballs"), "wraps-only-once");
  const AnyBoard one_is_fast =
      board_of("fireballs", replaced(flock(20, 50), "\n17 4 9 1 2", "\n17 4 9 81 2"));
  const fuzz::Divergence parting = fuzz::make_trace(rules, one_is_fast, &mutant).divergence.value();
  EXPECT_EQ(parting.move, (fuzz::StepPair{323, 323}));
  EXPECT_EQ(parting.difference_at_move, "fireball 324 is on (17, 20), not on (17, 5)");
  EXPECT_LT(scenes, 12);
}

TEST_F(CrowdedGame, AReplayThatIsSpentStillTellsEveryMoveAndEndsRight) {
  const fuzz::Playthrough game = fuzz::playthrough_of(rules, rules.reference, board);
  fuzz::Replay replay(game, 0, 1);
  fuzz::Playback playback(replay.scene());
  const fuzz::Turn turn = replay.draw_turn();
  EXPECT_EQ(scenes, 2);
  ASSERT_EQ(turn.size(), 401U);
  EXPECT_EQ(turn.back().narration, game.move_at(1, 400));
  playback.apply(turn);
  EXPECT_TRUE(fuzz::look_alike(playback.scene(), game.scene_after(1)));
}

using Replays = EachGame;

TEST_P(Replays, TellATurnAsTheyDrawItFromWhereverTheyStart) {
  const Rules& rules = fuzz::rules_of(game());
  Random random(1);
  const fuzz::Playthrough played =
      fuzz::playthrough_of(rules, rules.reference, game().input.generate(random, 30));
  fuzz::Replay replay(played, 0);
  fuzz::Playback playback(replay.scene());
  for (int turn = 1; turn <= std::min(played.turn_count, 4); ++turn) {
    const fuzz::Turn steps = replay.draw_turn();
    playback.apply(steps);
    EXPECT_TRUE(std::ranges::equal(steps, played.moves_in(turn), {}, &fuzz::Step::narration));
    EXPECT_TRUE(fuzz::look_alike(playback.scene(), played.scene_after(turn)));
  }
}

FOR_EACH_GAME(Replays);

}  // namespace
}  // namespace lockstep::test
