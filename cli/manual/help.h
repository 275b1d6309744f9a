#pragma once

#include <string>

#include "cli/arguments/syntax.h"

namespace lockstep::cli {

/// What --help prints. `path` is how the command is called: "lockstep corpus add".
std::string help_for(const Command& command, const std::string& program, const std::string& path);

std::string describe_exit_statuses();

}  // namespace lockstep::cli
