// Chooses the few lines to name, from all that there is some reason to suspect.
#pragma once

#include <vector>

#include "check/build/program.h"
#include "check/judge/verdict.h"
#include "check/mend/mending.h"
#include "check/watch/location.h"

namespace lockstep::check {

std::vector<SuspectLine> suspects_from(const Mending& mending, Verdict verdict);

/// The likeliest first. Silence is better than a wrong line, so there may be none.
std::vector<SuspectLine> lines_to_name(std::vector<SuspectLine> suspects, const Program& program);

}  // namespace lockstep::check
