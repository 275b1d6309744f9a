#pragma once

#include <lockstep/kit.h>

#include "reference/pacman/engine.h"

namespace lockstep::pacman {

using Situations = lockstep::Situations<Board, State, Event>;

Scene scene(const Board& board, const State& state);
Narration narrate(const Board& board, const Event& event, const State& state);
Mistakes mistakes();
Situations situations();

}  // namespace lockstep::pacman
