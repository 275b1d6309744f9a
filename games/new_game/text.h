// New Game in the judge's text format.
#pragma once

#include <string>

#include <lockstep/reader.h>

#include "games/new_game.h"

namespace lockstep::new_game {

Board read(Reader& reader);
std::string write(const Board& board);

}  // namespace lockstep::new_game
