#include "check/mend/propose/sizes.h"

#include <algorithm>
#include <cstdint>
#include <map>

#include "base/text.h"

namespace lockstep::check {
namespace {

/// By name, the token of the first number in each constant's or macro's definition.
std::map<std::string_view, std::size_t> constants_in(const Code& code) {
  std::map<std::string_view, std::size_t> constants;
  for (const Statement& statement : code.statements()) {
    const Span head = statement.head;
    for (std::size_t name = head.begin; name < head.end; ++name) {
      const bool is_constant =
          code.find(head, {"const", "constexpr"}) < name && code.is(name + 1, {"="});
      if (!is_constant && code[name - 1].text != "define") continue;
      std::size_t value = name + 1;
      while (code.is(value, {"=", "("})) ++value;
      if (code[value].kind == Token::Kind::number) constants[code[name].text] = value;
    }
  }
  return constants;
}

/// The tokens that begin the sizes of arrays. A table's size is that of its items.
std::vector<std::size_t> sizes_in(const Code& code) {
  std::vector<std::size_t> sizes;
  for (const Statement& statement : code.statements()) {
    if (statement.kind != Construct::declaration) continue;
    for (const Span part : code.split(statement.head, {","})) {
      const std::size_t sign = code.find(part, {"="});
      const bool is_table = code.is(sign + 1, {"{"}) && code.within(sign + 1).size() > 2;
      if (is_table) continue;
      for (std::size_t i = part.begin; i < sign; ++i) {
        if (code.is(i, {"["})) sizes.push_back(i + 1);
      }
    }
  }
  return sizes;
}

Number value_at(const Code& code, std::size_t token) {
  return number_in<std::int32_t>(code[token].text).value_or(0);
}

void raise(const Code& code, std::size_t token, Number to, Edit& edit) {
  if (edit.changes.empty()) edit.line = code[token].line;
  edit.changes.push_back({code[token].start, code[token].end(), std::to_string(to)});
}

}  // namespace

std::vector<Edit> propose_sizes(const Code& code, std::span<const Number> found,
                                std::span<const Number> limits) {
  // Rows count from 1, and some programs keep a rim around the board.
  constexpr Number kRim = 3;
  // Without knowing which limit a size is for, it gets the largest that a grid could afford.
  constexpr Number kLargestSide = 200;
  const std::map<std::string_view, std::size_t> constants = constants_in(code);
  std::map<std::size_t, bool> is_named;  // By the token of each size's number.
  for (const std::size_t token : sizes_in(code)) {
    const auto constant = constants.find(code[token].text);
    const std::size_t number = constant != constants.end() ? constant->second : token;
    if (value_at(code, number) > 1) is_named[number] = number != token;
  }
  Number side = 0;
  for (const Number limit : limits) side = std::max(side, limit <= kLargestSide ? limit : 0);

  Edit tight;
  Edit all;
  for (const auto& [token, has_name] : is_named) {
    const Number size = value_at(code, token);
    Number needed = 0;
    for (std::size_t i = 0; i < found.size(); ++i) {
      // Shrinking stops at about the first value that does not fit.
      if (size - kRim <= found[i] && found[i] <= size + size / 4 + kRim)
        needed = std::max({needed, size, limits[i]});
    }
    if (needed > 0) raise(code, token, needed + kRim, tight);
    if (needed > 0 || (has_name && size < side))
      raise(code, token, std::max(needed, side) + kRim, all);
  }
  if (tight.changes.empty()) return {};
  return all.changes == tight.changes ? std::vector{tight} : std::vector{tight, all};
}

std::vector<Edit> propose_infinities(const Code& code, std::span<const Number> limits) {
  Edit edit;
  // A squared distance across the board is about the most that a search for a minimum meets.
  const Number largest = limits.empty() ? 0 : std::min<Number>(std::ranges::max(limits), INT32_MAX);
  for (const auto& [name, token] : constants_in(code)) {
    const Number value = value_at(code, token);
    if (contains(lower_case(name), "inf") && value > 0 && value <= 2 * largest * largest &&
        value < 1'000'000)
      raise(code, token, 1'000'000'000, edit);
  }
  return edit.changes.empty() ? std::vector<Edit>() : std::vector{edit};
}

}  // namespace lockstep::check
