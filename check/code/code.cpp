#include "check/code/code.h"

#include "base/text.h"
#include "check/code/statements.h"

namespace lockstep::check {

const Statement* Statement::inside(Construct wanted) const {
  for (const Statement* outer = parent; outer != nullptr; outer = outer->parent) {
    if (outer->kind == wanted) return outer;
    if (outer->kind == Construct::function && wanted == Construct::loop) break;
  }
  return nullptr;
}

const Statement* Statement::sibling(std::ptrdiff_t places) const {
  if (parent == nullptr) return nullptr;
  const std::ptrdiff_t place =
      std::ranges::find(parent->body, this) - parent->body.begin() + places;
  return place >= 0 && place < std::ssize(parent->body) ? *(parent->body.begin() + place) : nullptr;
}

Span Statement::whole() const {
  const Statement* const next = sibling(1);
  return next != nullptr && next->kind == Construct::otherwise ? Span{all.begin, next->whole().end}
                                                               : all;
}

Code::Code(std::string_view text, Syntax syntax)
    : text_(text), syntax_(syntax), tokens_(program_tokens(text, syntax)) {
  statements_ = read_statements(*this, {0, tokens_.size()});
}

const Token& Code::operator[](std::size_t index) const {
  static const Token none;
  return index < tokens_.size() ? tokens_[index] : none;
}

std::string Code::text_of(Span span) const {
  if (span.empty()) return "";
  const std::size_t start = (*this)[span.begin].start;
  return std::string(text_.substr(start, (*this)[span.end - 1].end() - start));
}

std::string_view Code::name_of(const Statement& function) const {
  return (*this)[find(function.head, {"("}) - 1].text;
}

const Statement* Code::statement_at(int line) const {
  const auto found = std::find_if(statements_.rbegin(), statements_.rend(), [&](const auto& each) {
    return !each.head.empty() && line_of(each) <= line && line <= (*this)[each.head.end - 1].line;
  });
  return found != statements_.rend() ? &*found : nullptr;
}

bool Code::has_only_braces(int line) const {
  return std::ranges::all_of(std::ranges::equal_range(tokens_, line, {}, &Token::line),
                             [](const Token& token) { return has_token("{ } ;", token.text); });
}

std::size_t Code::find(Span span, Words words) const {
  for (std::size_t i = span.begin; i < span.end; i = std::max(i, (*this)[i].partner) + 1) {
    if (is(i, words)) return i;
  }
  return span.end;
}

std::vector<Span> Code::split(Span span, Words words) const {
  std::vector<Span> parts;
  for (; span.begin <= span.end; span.begin = parts.back().end + 1)
    parts.push_back({span.begin, find(span, words)});
  return parts;
}

Span Code::operand_from(std::size_t name) const {
  std::size_t end = name + 1;
  while (!(*this)[end].begins_line) {
    if (is(end, {"[", "("})) {
      end = (*this)[end].partner + 1;
    } else if (is(end, {".", "->", "::"}) && is_name(end + 1)) {
      end += 2;
    } else {
      break;
    }
  }
  return {name, end};
}

}  // namespace lockstep::check
