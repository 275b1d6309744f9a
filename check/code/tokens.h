// Cuts a program into names, numbers and signs. Python, C, C++ and Java are alike enough for that.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "check/build/languages.h"

namespace lockstep::check {

struct Token {
  enum class Kind : std::uint8_t {
    name,
    keyword,
    number,
    literal,
    sign,
    type_part,  ///< Anything from the `<` to the `>` of a type such as `vector<int>`.
  };

  Kind kind = Kind::sign;
  std::string_view text{};
  std::size_t start = 0;  ///< In bytes.
  int line = 0;
  bool begins_line = false;  ///< And does not go on from a line that ends with a backslash.
  std::size_t partner = 0;   ///< For a bracket, the index of the other one. Else its own.

  [[nodiscard]] std::size_t end() const { return start + text.size(); }
};

/// They point into the text. There are none if its brackets do not pair up.
std::vector<Token> program_tokens(std::string_view text, Syntax syntax);

}  // namespace lockstep::check
