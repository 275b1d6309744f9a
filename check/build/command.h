// What the user typed for a shell. It runs in a scratch folder, so words that name files in the
// current folder are made absolute.
#pragma once

#include <string>

#include "check/build/program.h"

namespace lockstep::check {

/// The program that --cmd names.
Program command_program(const std::string& command);

/// Splits the text of --flags into words, as a shell would.
os::Command split_flags(const std::string& flags);

}  // namespace lockstep::check
