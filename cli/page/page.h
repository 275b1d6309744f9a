// One self-contained HTML page, made of the files in cli/page/ and a block of JSON.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "cli/arguments/options.h"
#include "cli/results.h"

namespace lockstep::cli {

inline constexpr std::size_t kMostPageBytes = 10'000'000;

/// A game that is too large for a page is held in part: `turns` if they are given, and else those
/// around the difference.
std::string page(const AnyGame& game, const Trace& trace, std::optional<TurnRange> turns);
std::string page(const CheckResult& result);

/// Whether a file that starts so is such a page, of this release or an earlier one.
bool is_page(std::string_view opening);

}  // namespace lockstep::cli
