#include "fuzz/trace/recording.h"

#include <algorithm>

#include "base/interrupt.h"

namespace lockstep::fuzz {

std::span<const Step> Recording::steps_of(int turn) const {
  if (turn < 1 || turn > std::ssize(turns)) return {};
  return turns[static_cast<std::size_t>(turn - 1)];
}

Playback Recording::after(int turn) const {
  Playback playback(start);
  for (int played = 1; played <= turn; ++played) playback.apply(steps_of(played));
  return playback;
}

Recording record(const Playthrough& game, int most_turns) {
  Replay replay(game, 0, kMostDrawingWork);
  Recording recording{replay.scene(), {}, game.turn_count};
  for (int turn = 1; turn <= std::min(game.turn_count, most_turns); ++turn) {
    throw_if_interrupted();
    recording.turns.push_back(replay.draw_turn());
  }
  return recording;
}

}  // namespace lockstep::fuzz
