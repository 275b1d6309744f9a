#include "check/source/scan.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"

namespace lockstep::check {
namespace {

/// Where the literal that opens at `start` closes. A stray quote ends with its line.
std::size_t closing_quote(std::string_view text, std::size_t start, std::string_view quote) {
  const bool spans_lines = quote.size() == 3 || quote == "`";
  std::size_t at = start + quote.size();
  while (at < text.size() && !text.substr(at).starts_with(quote) &&
         (spans_lines || text[at] != '\n')) {
    at += text[at] == '\\' ? 2U : 1U;
  }
  return std::min(at, text.size());
}

}  // namespace

Scan scan(std::string_view text, Syntax syntax) {
  Scan result{std::string(text), {}};
  const auto blank = [&](std::size_t from, std::size_t to) {
    for (; from < std::min(to, text.size()); ++from) {
      result.code[from] = text[from] == '\n' ? '\n' : ' ';
    }
    return from;
  };
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with(syntax == Syntax::python ? "#" : "//")) {
      at = blank(at, text.find('\n', at));
    } else if (syntax == Syntax::c_like && rest.starts_with("/*")) {
      at = blank(at, std::min(text.find("*/", at + 2), text.size()) + 2);
    } else if (contains("\"'`", rest.substr(0, 1))) {
      const bool triple = rest.starts_with(R"(""")") || rest.starts_with("'''");
      const std::string_view quote = rest.substr(0, triple ? 3 : 1);
      const std::size_t close = blank(at + quote.size(), closing_quote(text, at, quote));
      const bool is_whole = !triple && text.substr(close).starts_with(quote);
      if (is_whole && !contains(text.substr(at, close - at), "\n"))
        result.literals.push_back({at, close + 1});
      at = close + quote.size();
    } else {
      ++at;
    }
  }
  return result;
}

bool is_in_name(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || (c & 0x80) != 0;
}

std::vector<std::string> identifiers_in(std::string_view code) {
  std::string spaced(code);
  std::ranges::replace_if(spaced, [](char c) { return !is_in_name(c); }, ' ');
  std::vector<std::string> words;
  for (const std::string_view word : tokens_of(spaced)) {
    if (std::isdigit(static_cast<unsigned char>(word.front())) == 0) words.emplace_back(word);
  }
  return words;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
}

}  // namespace lockstep::check
