#include "check/code/tokens.h"

#include <algorithm>
#include <cctype>
#include <string>

#include "base/text.h"
#include "check/source/scan.h"

namespace lockstep::check {
namespace {

constexpr std::string_view kLongSigns =
    "//= **= <<= >>= == != <= >= += -= *= /= %= |= &= ^= := && || ++ -- -> :: << >> // **";
constexpr std::string_view kPythonKeywords =
    "False None True and as assert break class continue def del elif else except finally for from "
    "global if import in is lambda nonlocal not or pass raise return try while with yield";
constexpr std::string_view kCLikeKeywords =
    "and auto bool boolean break byte case catch char class const constexpr continue default "
    "delete do double else enum extends false final finally float for goto if implements import "
    "inline instanceof int interface long namespace new not null nullptr operator or package "
    "private protected public register return short signed sizeof static struct switch template "
    "this throw throws true try typedef typename union unsigned using void while";

/// `code` has no comments, and nothing inside its literals.
Token first_token(std::string_view code, Syntax syntax) {
  using Kind = Token::Kind;
  static const auto long_signs = tokens_of(kLongSigns);
  static const auto python_keywords = tokens_of(kPythonKeywords);
  static const auto c_like_keywords = tokens_of(kCLikeKeywords);
  if (code.front() == '"' || code.front() == '\'')
    return {Kind::literal, code.substr(0, std::min(code.find(code.front(), 1), code.size()) + 1)};
  const auto is_in_word = [](char c) { return is_in_name(c) || c == '$'; };
  if (!is_in_word(code.front())) {
    const auto sign =
        std::ranges::find_if(long_signs, [&](auto each) { return code.starts_with(each); });
    return {Kind::sign, code.substr(0, sign != long_signs.end() ? sign->size() : 1)};
  }
  const bool is_number = std::isdigit(static_cast<unsigned char>(code.front())) != 0;
  const std::string_view word(code.begin(), std::ranges::find_if_not(code, [&](char c) {
                                return is_in_word(c) || (is_number && c == '.');
                              }));
  if (is_number) return {Kind::number, word};
  const auto& keywords = syntax == Syntax::python ? python_keywords : c_like_keywords;
  return {std::ranges::count(keywords, word) > 0 ? Kind::keyword : Kind::name, word};
}

bool pair_brackets(std::vector<Token>& tokens) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    tokens[i].partner = i;
    if (contains("([{", tokens[i].text)) open.push_back(i);
    if (!contains(")]}", tokens[i].text)) continue;
    if (open.empty()) return false;
    std::swap(tokens[i].partner, tokens[open.back()].partner);
    open.pop_back();
  }
  return open.empty();
}

/// A `<` opens a type's arguments if only what a type can hold comes before its `>`.
void mark_type_parts(std::vector<Token>& tokens) {
  for (auto first = tokens.begin(); first != tokens.end(); ++first) {
    if (first->text != "<" || first->kind != Token::Kind::sign) continue;
    std::ptrdiff_t depth = 0;
    for (auto last = first; last != tokens.end(); ++last) {
      const std::string_view text = last->text;
      if (text == "and" || text == "or") break;
      if (last->kind == Token::Kind::sign && !has_token("< > >> , :: [ ] * ? .", text)) break;
      depth += std::ranges::count(text, '<') - std::ranges::count(text, '>');
      if (depth > 0) continue;
      std::for_each(first, last + 1, [](Token& token) { token.kind = Token::Kind::type_part; });
      break;
    }
  }
}

}  // namespace

std::vector<Token> program_tokens(std::string_view text, Syntax syntax) {
  const std::string code = scan(text, syntax).code;
  std::vector<Token> tokens;
  int line = 1;
  bool begins_line = true;
  for (std::size_t at = 0; at < code.size();) {
    if (code[at] == '\n') {
      ++line;
      begins_line = begins_line || code[at - 1] != '\\';
    }
    if (std::isspace(static_cast<unsigned char>(code[at])) != 0 || code[at] == '\\') {
      ++at;
      continue;
    }
    const Token found = first_token(std::string_view(code).substr(at), syntax);
    tokens.push_back({found.kind, text.substr(at, found.text.size()), at, line, begins_line});
    line += static_cast<int>(std::ranges::count(found.text, '\n'));
    at += found.text.size();
    begins_line = false;
  }
  if (!pair_brackets(tokens)) return {};
  if (syntax == Syntax::c_like) mark_type_parts(tokens);
  return tokens;
}

}  // namespace lockstep::check
