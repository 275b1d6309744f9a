// What the page gets of a trace: as many of its turns as there is room for.
#pragma once

#include <cstddef>
#include <optional>

#include "cli/arguments/options.h"
#include "cli/json/json_value.h"

namespace lockstep::cli {

/// The turns to hold if not all fit: those named, or else those around the one in focus.
struct Wish {
  int focus = 1;
  std::optional<TurnRange> named{};
};

/// As cli/page/timeline.js reads it. It takes at most `room` bytes on the page.
Json trace_data(const Input& input, const Trace& trace, const Wish& wish, std::size_t room);

}  // namespace lockstep::cli
