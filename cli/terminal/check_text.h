// The result of `check` in words.
#pragma once

#include <span>
#include <string>

#include "cli/results.h"
#include "cli/terminal/console.h"

namespace lockstep::cli {

/// Of a longer input or answer, the terminal gets an excerpt.
inline constexpr std::size_t kMostLinesOfData = 120;

/// All of it: `describe_verdict` and then `describe_rest`.
std::string describe_check(const CheckResult& result, const Style& style);
/// The verdict, the notes and the board, which are known before the diagnosis is.
std::string describe_verdict(const CheckResult& result, const Style& style);
std::string describe_rest(const CheckResult& result, const Style& style, std::size_t notes_printed);

/// Whose answer the solution is held to.
std::string title_of_answer(const check::Report& report);

std::string describe_edit(const check::NeededEdit& edit);

/// A table with a row for each solution, and a count of the verdicts.
std::string describe_folder(std::span<const CheckResult> results);

/// How much was tried, and how fast the solution was.
std::string describe_effort(const CheckResult& result);

/// The standard error of the run that is shown, unless the detail has it already. Printable.
std::string errors_to_show(const check::Report& report);

}  // namespace lockstep::cli
