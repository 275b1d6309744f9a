// One function for each language. Each fills in a Program that has its source already.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "check/build/program.h"

namespace lockstep::check {

void build_c(Program& program, const BuildOptions& options);
void build_cpp(Program& program, const BuildOptions& options);
void build_java(Program& program, const BuildOptions& options);
void build_javascript(Program& program, const BuildOptions& options);
void build_python(Program& program, const BuildOptions& options);

/// The first of these programs that is on PATH. The error names the Debian package that has it.
fs::path require_tool(std::initializer_list<const char*> names, std::string_view package);

/// Writes our copy of the source into a folder, and returns its path.
fs::path stage(const Program& program, const fs::path& folder);

/// Runs a tool in a folder, and throws its words as a CompileError if it fails.
os::Run compile(const Program& program, const os::Command& command, const fs::path& folder);

}  // namespace lockstep::check
