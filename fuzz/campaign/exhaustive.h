// Plays all boards within the tightest bounds, and then widens one bound after another.
#pragma once

#include "fuzz/campaign/phase.h"

namespace lockstep::fuzz {

/// The steps depend on the format alone, so all shards take the same ones. Throws Error for a game
/// with no format.
void play_every_board(const Arena& arena, const Deadline& deadline);

}  // namespace lockstep::fuzz
