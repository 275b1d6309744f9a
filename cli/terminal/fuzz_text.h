#pragma once

#include <string>

#include "cli/terminal/console.h"
#include "fuzz/compare/campaign.h"

namespace lockstep::cli {

/// The board, the first turn that differs, and both states after it.
std::string describe_finding(const AnyGame& game, const AnyEngine& engine,
                             const fuzz::Finding& finding, const Style& style);

}  // namespace lockstep::cli
