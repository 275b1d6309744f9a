// A shell's script knows no command. It hands the words so far to `lockstep complete`, and offers
// the lines that come back.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments/syntax.h"

namespace lockstep::cli {

/// The candidate that stands for the names of files and folders, which the shell knows best.
inline constexpr std::string_view kAnyPath = "*";

std::vector<std::string> completed_shells();
std::string completion_script(std::string_view shell, const std::string& program);

/// `words` follow the program's name, and the last is the one being typed. If that has the
/// form --option=VALUE, the candidates are for the value alone.
std::vector<std::string> candidates_for(const Command& program, std::span<const AnyGame> games,
                                        std::span<const std::string> words);

}  // namespace lockstep::cli
