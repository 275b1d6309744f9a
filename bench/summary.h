// The short tables that end a benchmark run.
#pragma once

#include <map>
#include <string>

#include "bench/rates.h"

namespace lockstep::bench {

/// `turns_per_board` is by GAME/BOARDS.
std::string summary(const Rates& rates, const std::map<std::string, double>& turns_per_board);

std::string summary(const std::map<std::string, Change>& changes);

}  // namespace lockstep::bench
