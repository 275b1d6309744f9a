// What a game of New Game or New Game 2 can contain.
#pragma once

#include "fuzz/new_game/moments.h"

namespace lockstep::new_game {

/// The situations that both games can show, with a game's own among them.
SignBook signs_with(const fuzz::Signs<Halt>& own_halts, const fuzz::Signs<Trip>& own_trips,
                    const fuzz::Signs<Ending>& own_endings);

}  // namespace lockstep::new_game
