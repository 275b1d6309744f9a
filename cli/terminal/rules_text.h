// A page of rules, or a part of one, as a terminal shows it.
#pragma once

#include <span>
#include <string>

#include "cli/rules/rule_page.h"
#include "cli/terminal/console.h"

namespace lockstep::cli {

/// Wrapped to the style's width, with the rules' names in a column of their own.
std::string describe_passages(std::span<const Passage> passages, const Style& style);

}  // namespace lockstep::cli
