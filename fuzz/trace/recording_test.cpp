#include "fuzz/trace/recording.h"

#include "fuzz/corpus/corpus.h"
#include "fuzz/trace/pairing.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(Recording, ACrowdedGameIsToldInFullAndDrawnOnceATurn) {
  const Rules& rudolph = *builtin_game("rudolph").rules;
  const AnyBoard board = board_of("rudolph", "9 3 2 1 1 / 1 1 / 1 1 3 / 2 5 5");
  Rules crowded = rudolph;
  int scenes = 0;
  crowded.scene = [&](const AnyBoard& played, const void* state) {
    ++scenes;
    Scene scene = rudolph.scene(played, state);
    scene.figures.resize(100, {"an elf", "e", Cell{9, 9}});
    return scene;
  };

  const fuzz::Recording plain = fuzz::make_trace(rudolph, board, nullptr).right;
  const fuzz::Recording recording = fuzz::make_trace(crowded, board, nullptr).right;
  EXPECT_EQ(scenes, 4);
  for (int turn = 1; turn <= 3; ++turn) {
    EXPECT_EQ(recording.steps_of(turn).size(), plain.steps_of(turn).size());
    std::vector<Figure> figures = recording.after(turn).scene().figures;
    figures.resize(3);
    EXPECT_EQ(figures, plain.after(turn).scene().figures);
  }
}

TEST(Recording, AMoveThatOneGameLacksIsPairedWithNoOtherFiguresMove) {
  const AnyGame& rudolph = builtin_game("rudolph");
  const AnyEngine mutant = fuzz::find_mutant(rudolph, "santa-30-never-moves");
  std::size_t unpaired = 0;
  for (const AnyBoard& board :
       fuzz::boards_by_weight(rudolph.input, fuzz::shipped_corpus(rudolph))) {
    const fuzz::Trace trace = fuzz::make_trace(*rudolph.rules, board, &mutant);
    if (!trace.divergence) continue;
    const int turn = trace.divergence->turn;
    const Scene scene = trace.right.after(turn - 1).scene();
    const auto right = trace.right.steps_of(turn);
    const auto other = trace.other.value().steps_of(turn);
    for (const fuzz::StepPair& pair : fuzz::pair_steps(right, other, scene)) {
      if (pair.right && pair.other) {
        EXPECT_EQ(fuzz::actor_of(right[*pair.right], scene),
                  fuzz::actor_of(other[*pair.other], scene));
      } else {
        ++unpaired;
      }
    }
    EXPECT_EQ(fuzz::actor_of(right[trace.divergence->move.right.value()], scene), "Santa 30");
    break;
  }
  EXPECT_GT(unpaired, 0);
}

}  // namespace
}  // namespace lockstep::test
