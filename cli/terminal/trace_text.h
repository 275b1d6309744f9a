// A game told move by move, for the terminal.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/arguments/options.h"
#include "cli/results.h"
#include "cli/terminal/console.h"

namespace lockstep::cli {

/// Tells the turns asked for, whole. With none it keeps to a few hundred lines: a long game is told
/// by its start and its end, two games by the turn in which they part, and a crowded turn in part.
void tell(const Trace& trace, std::optional<TurnRange> turns, Console& console);

/// The start and the moves of a short game, and of a long one only the turn in focus. The board is
/// drawn after that turn, beside the other game's.
std::string tell_briefly(const Trace& trace, std::optional<Focus> focus, const Style& style);

/// The first move where a matched mutant parts from the right rules, in a few lines.
std::vector<std::string> describe_divergence(const Trace& trace);

}  // namespace lockstep::cli
