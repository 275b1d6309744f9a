// The files that a command writes besides what it prints.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "cli/commands/commands.h"
#include "cli/junit/junit.h"

namespace lockstep::cli {

/// Refuses an output that could not be written. It is called before any command starts its work.
void require_outputs(const Options& options);

/// For --html, which must have been given.
void write_page(const Options& options, std::string_view page);

/// Runs a job that adds suites and returns an exit status, and then writes the file of --junit if
/// there is one. A job that is interrupted, or fails, gets a test that says so.
int with_junit(const Context& context, const std::function<int(std::vector<JunitSuite>&)>& job);

}  // namespace lockstep::cli
