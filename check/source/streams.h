// Finds where a source reads its input and where it prints, from its text alone. Each `code` here
// comes from a Scan, so its comments and literals are blank.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "check/source/source.h"

namespace lockstep::check {

struct Line {
  std::size_t number = 0;
  std::string text;
  std::string code;
  std::vector<std::string> literals{};  ///< Without their quotes.
};

std::vector<Line> lines_in(const Source& source);

/// Whether the code names standard input, or a function that reads from there.
bool uses_input(std::string_view code);
bool uses_input(const Source& source);

/// Whether one line of code reads something, and does not merely make a reader.
bool takes_a_value(std::string_view code);

/// Whether one line of code writes to standard output.
bool prints(std::string_view code);

/// The line on which a program has a string in place of its input, or 0 if there is none.
std::size_t line_of_pasted_input(const Source& source);

}  // namespace lockstep::check
