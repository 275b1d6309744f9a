// The diagnosis of a finding in words.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "cli/results.h"

namespace lockstep::cli {

/// The diagnosis, line by line. Empty if none was made. The rules that it quotes are wrapped to
/// `width`, and by default not at all.
std::vector<std::string> describe_diagnosis(const CheckResult& result,
                                            std::size_t width = std::string::npos);

/// The part of the finding's game that most deserves a look.
std::optional<Focus> focus_of(const CheckResult& result);

}  // namespace lockstep::cli
