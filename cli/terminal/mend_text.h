// An edit that mends a program, for a terminal.
#pragma once

#include <string>
#include <vector>

#include "check/judge/verdict.h"
#include "check/mend/mending.h"

namespace lockstep::cli {

std::vector<std::string> describe_mend(const check::Mend& mend, check::Verdict verdict);

}  // namespace lockstep::cli
