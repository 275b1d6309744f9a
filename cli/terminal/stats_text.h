// What `fuzz --stats` shows.
#pragma once

#include <string>

#include "cli/terminal/console.h"
#include "fuzz/campaign/stats.h"

namespace lockstep::cli {

std::string describe_stats(const fuzz::Stats& stats, const Style& style);

}  // namespace lockstep::cli
