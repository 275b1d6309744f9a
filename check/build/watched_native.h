// The build of a C or C++ solution that runs under a watcher: see check/watch/watcher.h.
#pragma once

#include "check/build/program.h"

namespace lockstep::check {

/// Makes the program of a C or C++ solution's assembly.
Executable build_watched_native(const Program& program, const fs::path& compiler,
                                const fs::path& assembly, const BuildOptions& options);

/// Throws the Error that says what to install or why it cannot be done, before anything is
/// compiled.
fs::path require_debugger();

}  // namespace lockstep::check
