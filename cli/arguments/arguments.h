#pragma once

#include <string>

#include "cli/commands/commands.h"

namespace lockstep::cli {

struct Invocation {
  Options options;
  int (*command)(const Context&) = nullptr;
  std::string text;  ///< The help or the version, if there is no command.
};

/// Throws Error on bad arguments. The help's examples use `program` and `game`.
Invocation parse_arguments(int argc, char** argv, const std::string& program, const AnyGame& game);

}  // namespace lockstep::cli
