// Programs that are the user's own tools, and so keep the terminal and get no limits.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace lockstep::os {

/// Throws an Error that names its Debian package if it is not on PATH.
void require_program(const std::string& name, std::string_view package);

/// Waits for its end, and drops its standard output. An interruption is passed on to it as SIGTERM.
void run_in_foreground(std::vector<std::string> command, const fs::path& folder);

/// Makes this process that program. Throws Error if it cannot.
[[noreturn]] void become(std::vector<std::string> command);

}  // namespace lockstep::os
