#pragma once

#include <lockstep/kit.h>

#include "reference/tree_kill/engine.h"

namespace lockstep::tree_kill {

using Situations = lockstep::Situations<Board, State, Event>;

Scene scene(const Board& board, const State& state);
Narration narrate(const Board& board, const Event& event, const State& state);
Mistakes mistakes();
Situations situations();

}  // namespace lockstep::tree_kill
