// The short tables that end a benchmark run.
#pragma once

#include <map>
#include <string>

#include "bench/rates.h"
#include "bench/saved_run.h"

namespace lockstep::bench {

std::string summary(const SavedRun& run);

std::string summary(const std::map<std::string, Change>& changes);

}  // namespace lockstep::bench
