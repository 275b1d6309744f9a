// Tells a source text's code from its comments and its string literals.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "check/build/languages.h"

namespace lockstep::check {

/// A string literal's offsets, from its opening quote to just after its closing one.
struct Literal {
  std::size_t start;
  std::size_t end;

  [[nodiscard]] std::string_view value_in(std::string_view text) const {
    return text.substr(start + 1, end - start - 2);
  }
};

struct Scan {
  /// The text, with its comments and the insides of its literals turned to spaces.
  std::string code;
  /// Only the literals that begin and end on one line.
  std::vector<Literal> literals;
};

Scan scan(std::string_view text, Syntax syntax);

/// A letter, a digit or `_`. Every byte beyond ASCII counts as a letter.
bool is_in_name(char c);

/// The names and keywords of some code, in order.
std::vector<std::string> identifiers_in(std::string_view code);

/// The number of the line that holds `offset`, counted from 1.
std::size_t line_at(std::string_view text, std::size_t offset);

}  // namespace lockstep::check
