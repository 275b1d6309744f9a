#pragma once

#include <span>
#include <string>

#include "cli/commands/commands.h"

namespace lockstep::cli {

struct Invocation {
  Options options;
  int (*command)(const Context&) = nullptr;
  std::string text;  ///< The help or the version, if there is no command.
};

/// Makes the process speak the language that is asked for, and then throws Error on bad arguments.
Invocation parse_arguments(int argc, char** argv, const std::string& program,
                           std::span<const AnyGame> games);

}  // namespace lockstep::cli
