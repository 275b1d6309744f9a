// A person's program as the page's data, at a size that does not grow with the program.
#pragma once

#include <span>

#include "check/report.h"
#include "cli/json/json_value.h"

namespace lockstep::cli {

/// Its lines, each with its number, its suspect lines and their mending. Of a very long source it
/// has the start, and the lines around those that are named.
Json source_data(const check::Source& source, const check::ShownRun& run);

/// Of a very long game it has the last turns that were watched.
Json variables_data(std::span<const check::WatchedVariable> variables);

}  // namespace lockstep::cli
