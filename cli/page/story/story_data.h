// The few facts of a diagnosis that the page puts on its first screen.
#pragma once

#include "cli/json/json_value.h"
#include "cli/results.h"

namespace lockstep::cli {

/// story.js describes its fields. Those that a result has nothing for are empty.
Json story_data(const CheckResult& result, const check::ShownRun& finding);

}  // namespace lockstep::cli
