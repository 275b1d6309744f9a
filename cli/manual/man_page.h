#pragma once

#include <string>

#include "cli/arguments/syntax.h"

namespace lockstep::cli {

/// Returns the page in roff, with the macros of man(7).
std::string man_page(const Command& program, std::span<const AnyGame> games);

}  // namespace lockstep::cli
