// The first turns of a game, kept whole, for code that goes back and forth in them.
#pragma once

#include <span>
#include <vector>

#include "fuzz/trace/replay.h"

namespace lockstep::fuzz {

struct Recording {
  Scene start;
  std::vector<Turn> turns;
  int turn_count = 0;  ///< Of the whole game.

  /// Turns count from 1. There are no steps in a turn that is not kept.
  [[nodiscard]] std::span<const Step> steps_of(int turn) const;
  [[nodiscard]] Playback after(int turn) const;
};

Recording record(const Playthrough& game, int most_turns);

}  // namespace lockstep::fuzz
