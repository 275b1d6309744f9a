#pragma once

#include <optional>

#include <lockstep/kit.h>

#include "reference/hide_and_seek/engine.h"

namespace lockstep::hide_and_seek {

using Situations = lockstep::Situations<Board, State, Event>;

/// The reference, with the order of a turn's phases as one more decision for a mistake to change.
class Reorderable : public reference::Engine<ChangedRules> {
 public:
  using Engine::Engine;

  void play_turn();
};

Scene scene(const Board& board, const State& state);
std::optional<SceneChange> scene_change(const Board& board, const Event& event, const State& state);
Narration narrate(const Board& board, const Event& event, const State& state);
Mistakes mistakes();
Situations situations();

}  // namespace lockstep::hide_and_seek
