#include "fuzz/trace/recording.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(Recording, ACrowdedGameIsToldInFullAndDrawnOnceATurn) {
  const AnyGame& rudolph = builtin_game("rudolph");
  const AnyBoard board = board_of("rudolph", "9 3 2 1 1 / 1 1 / 1 1 3 / 2 5 5");
  AnyGame crowded = rudolph;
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

}  // namespace
}  // namespace lockstep::test
