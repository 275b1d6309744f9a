// Rudolph's Rebellion in the terms that the renderers know.
#pragma once

#include <vector>

#include "games/rudolph/events.h"

namespace lockstep::rudolph {

Terrain terrain(const Board& board);
std::vector<Figure> figures(const State& state);
Narration narrate(const Board& board, const Event& event, const State& state);

}  // namespace lockstep::rudolph
