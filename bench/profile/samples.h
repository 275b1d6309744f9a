// Where a loop spends its time, as perf sees it.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/os/symbols.h"

namespace lockstep::bench {

/// The frames of one sample, innermost first, with short names. Inlined functions have frames too,
/// but those of the standard library and Highway count toward the line that calls them.
using Stack = os::Frames;

struct WeighedStack {
  Stack stack;
  double weight = 1;
};

inline std::vector<WeighedStack> equally_weighed(std::span<const Stack> stacks) {
  std::vector<WeighedStack> weighed;
  for (const Stack& stack : stacks) weighed.push_back({stack});
  return weighed;
}

/// The name of a function that has none.
inline constexpr std::string_view kLambda = "lambda";

/// A frame as a tool has it, which is a function that was not inlined.
struct Call {
  std::uintptr_t address = 0;
  std::string symbol;
  bool is_in_program = false;
};

/// Adds the inlined functions and the lines. Each list of calls has the innermost first.
std::vector<Stack> stacks_of(std::span<const std::vector<Call>> samples);

/// Runs `loop` over and over in a process of its own, for a few seconds. `event` is one of perf's,
/// or empty for time.
std::vector<Stack> sample(const std::function<void()>& loop, const std::string& event = "");

}  // namespace lockstep::bench
