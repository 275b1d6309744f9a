// An edit that mends a program, for a terminal.
#pragma once

#include <string>
#include <vector>

#include "check/judge/verdict.h"
#include "check/mend/mending.h"

namespace lockstep::cli {

/// "Line 22 is the cause."
std::string name_the_cause(const check::Mend& mend, check::Verdict verdict);
/// "With this change, your program is right on all 226 boards tried:"
std::string name_the_effect(const check::Mend& mend, check::Verdict verdict);

/// Both of those, and then the lines before and after the change.
std::vector<std::string> describe_mend(const check::Mend& mend, check::Verdict verdict);

}  // namespace lockstep::cli
