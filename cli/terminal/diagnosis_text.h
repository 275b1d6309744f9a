// The diagnosis of a finding in words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/results.h"

namespace lockstep::cli {

/// The diagnosis, line by line. Empty if none was made.
std::vector<std::string> describe_diagnosis(const CheckResult& result);

/// The part of the finding's game that most deserves a look.
std::optional<Focus> focus_of(const CheckResult& result);

}  // namespace lockstep::cli
