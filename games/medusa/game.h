#pragma once

#include <optional>

#include <lockstep/kit.h>

#include "reference/medusa/engine.h"

namespace lockstep::medusa {

using Situations = lockstep::Situations<Board, State, Event>;

Scene scene(const Board& board, const State& state);
std::optional<SceneChange> scene_change(const Board& board, const Event& event, const State& state);
Narration narrate(const Board& board, const Event& event, const State& state);
Mistakes mistakes();
Situations situations();

/// How many warriors stand on a cell.
inline int crowd_on(Cell cell, const State& state) {
  int crowd = 0;
  for (const Warrior& warrior : state.warriors) crowd += warrior.cell == cell ? 1 : 0;
  return crowd;
}

}  // namespace lockstep::medusa
