// Which values of a failing board do not matter, so that the eye can go to the rest.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "fuzz/shrink/shrink.h"

namespace lockstep::fuzz {

/// Gives nothing for a board that cannot be judged.
using FailureTest = std::function<std::optional<bool>(const AnyBoard&)>;

/// The board's text, with underscores for each value that was changed, by itself and in every way
/// that was tried, without losing the failure. It is empty if there is none. Values that the budget
/// does not reach stay as they are.
std::string with_free_values_hidden(const Input& input, const AnyBoard& board,
                                    const FailureTest& fails, const Budget& budget);

}  // namespace lockstep::fuzz
