// The result of `check` in words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/results.h"
#include "cli/terminal/console.h"

namespace lockstep::cli {

std::string describe_check(const AnyGame& game, const CheckResult& result, const Style& style);

/// How much was tried, in a sentence.
std::string describe_effort(const AnyGame& game, const check::Report& report);

/// The diagnosis, line by line. Empty if none was made.
std::vector<std::string> describe_diagnosis(const AnyGame& game, const CheckResult& result);

/// The turn of the finding's board that most deserves a look.
std::optional<int> turn_of_interest(const CheckResult& result);

}  // namespace lockstep::cli
