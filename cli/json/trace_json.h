// The output of `trace --json`.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "cli/arguments/options.h"
#include "cli/results.h"

namespace lockstep::cli {

/// It is one line, which may run to a gigabyte, so `write` gets it a turn at a time.
void write_json(const AnyGame& game, const Trace& trace, std::optional<TurnRange> turns,
                const std::function<void(std::string_view)>& write);

}  // namespace lockstep::cli
