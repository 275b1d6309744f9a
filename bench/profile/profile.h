// The `profile` command of a benchmark program.
#pragma once

#include <span>
#include <string>

#include "fuzz/game/game.h"

namespace lockstep::bench {

/// Prints the hot lines and mispredicted branches of one loop, and writes its flame graph. Returns
/// the exit status.
int profile(std::span<const AnyGame> games, std::span<const std::string> words);

}  // namespace lockstep::bench
