// The `compare` command of a benchmark program.
#pragma once

#include <span>
#include <string>

#include "fuzz/game/game.h"

namespace lockstep::bench {

/// Runs two builds or two loops in turn, and prints the ratio of their speeds. Returns the exit
/// status.
int compare(std::span<const AnyGame> games, std::span<const std::string> words);

}  // namespace lockstep::bench
