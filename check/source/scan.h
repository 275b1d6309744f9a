// Tells a source text's code from its comments and its string literals.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "check/build/languages.h"

namespace lockstep::check {

/// From the opening quote to just after the closing one.
struct Literal {
  std::size_t start;
  std::size_t end;

  [[nodiscard]] std::string_view value_in(std::string_view text) const {
    return text.substr(start + 1, end - start - 2);
  }
};

struct Scan {
  std::string code;               ///< With comments, and the insides of literals, turned to spaces.
  std::vector<Literal> literals;  ///< Those on one line.
};

Scan scan(std::string_view text, Syntax syntax);

/// The names and keywords of some code, in order.
std::vector<std::string> identifiers_in(std::string_view code);

/// Counted from 1.
std::size_t line_at(std::string_view text, std::size_t offset);

}  // namespace lockstep::check
