// Rudolph's Rebellion in the judge's text format.
#pragma once

#include <string>

#include <lockstep/reader.h>

#include "games/rudolph.h"

namespace lockstep::rudolph {

Board read(Reader& reader);
std::string write(const Board& board);

}  // namespace lockstep::rudolph
