// The default command of a benchmark program: Google Benchmark's, with a few more options.
#pragma once

#include <span>
#include <string>

#include "fuzz/game/game.h"

namespace lockstep::bench {

/// `words` start with the program's name. Returns the exit status.
int time_benchmarks(std::span<const AnyGame> games, std::span<const std::string> words);

}  // namespace lockstep::bench
