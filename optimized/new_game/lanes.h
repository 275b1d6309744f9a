// The shortcut for New Game. It plays many games at once, one in each byte lane of a vector.
#pragma once

#include <vector>

#include "optimized/new_game/engine.h"

namespace lockstep::new_game::optimized {

std::vector<NewGameShortcut> lane_shortcuts(Movers movers);

}  // namespace lockstep::new_game::optimized
