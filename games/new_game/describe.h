// New Game in the terms that the renderers know.
#pragma once

#include <vector>

#include "games/new_game/events.h"

namespace lockstep::new_game {

Terrain terrain(const Board& board);
std::vector<Figure> figures(const State& state);
Narration narrate(const Board& board, const Event& event, const State& state);

}  // namespace lockstep::new_game
