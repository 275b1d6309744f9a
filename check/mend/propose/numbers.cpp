// A number that is off by one, and one that is too small to stand for infinity.

#include <cstdint>

#include "base/text.h"
#include "check/mend/propose/drafts.h"

namespace lockstep::check {
namespace {

const Words kComparisons{"<", "<=", ">", ">=", "==", "!="};

void draft_literal(Drafts& drafts, const Statement& statement, std::size_t token) {
  constexpr std::int64_t kHuge = 1'000'000'000;
  constexpr std::int64_t kLarge = 10;
  const Code& code = drafts.code;
  const std::optional<std::int64_t> written = number_in<std::int64_t>(code[token].text);
  if (!written || *written >= kHuge) return;
  const bool is_negative = code.is(token - 1, {"-"}) && code[token - 2].kind == Token::Kind::sign &&
                           !code.is(token - 2, {")", "]"});
  const Span span{token - (is_negative ? 1 : 0), token + 1};
  const std::int64_t value = is_negative ? -*written : *written;
  const bool is_term = !is_negative && code.is(token - 1, {"+", "-"});
  const bool is_index = code.is(token - 1, {"["}) && code.is(token + 1, {"]"});
  const bool is_bound = code.is(span.begin - 1, kComparisons) || code.is(token + 1, kComparisons);
  const bool is_start = code.is(span.begin - 1, {"="}) || statement.kind == Construct::loop;
  const double likelihood = is_bound || is_term ? .6 : is_start ? .5 : .3;

  drafts.replace(likelihood, span, std::to_string(value + 1));
  if (is_term && value == 1) {
    drafts.add(.8, token, {{code[token - 2].end(), code[token].end()}});
  } else if (value != 0 || !(is_index || is_term)) {
    drafts.replace(likelihood, span, std::to_string(value - 1));
  }
  // In C and Java, the remainder of a negative number is negative.
  if (const auto modulus = number_in<std::int64_t>(code[token + 3].text);
      modulus && code.is(token - 1, {"-"}) && code.is(token + 1, {")"}) &&
      code.is(token + 2, {"%"}))
    drafts.add(1, token,
               {drafts.replacement({token - 1, token}, "+"),
                drafts.replacement(span, std::to_string(*modulus - *written))});
  if (is_start && !is_bound) {
    for (const std::int64_t other : {value - 2, value + 2})
      drafts.replace(.1, span, std::to_string(other));
  }
  if (is_index) {
    for (const std::int64_t other : {value - 2, value + 2}) {
      if (other >= 0) drafts.replace(.1, span, std::to_string(other));
    }
  } else if (*written >= kLarge || (is_start && *written > 1)) {
    drafts.replace(1.5, span, std::to_string(is_negative ? -kHuge : kHuge));
    drafts.replace(.5, span, std::to_string(value * kLarge));
  } else if (*written == 1 && !is_term) {
    drafts.replace(.1, span, std::to_string(-value));
  }
}

/// Whether the operand gets a value here, and is not read.
bool is_target(const Code& code, const Statement& statement, Span operand) {
  const Span head = statement.head;
  if (code.is(operand.end, kAssignments) || code.is(operand.end, {"++", "--"}) ||
      code.is(operand.begin - 1, {"int", "++", "--"}))
    return true;
  const std::size_t sign = code.find(head, {code.is(head.begin, {"for"}) ? "in" : "="});
  const bool is_before_sign = sign < head.end && operand.end <= sign;
  return code.is(operand.end, {",", "in", ";"}) &&
         (is_before_sign || (sign == head.end && statement.kind == Construct::declaration));
}

void draft_operand(Drafts& drafts, const Statement& statement, std::size_t name) {
  constexpr std::string_view kHuge = "1000000000";
  const Code& code = drafts.code;
  const Span operand = code.operand_from(name);
  const std::size_t before = name - 1;
  const std::size_t after = operand.end;
  if (!drafts.names.is_number(operand) || is_member(code, name) ||
      is_target(code, statement, operand))
    return;
  const bool is_last = !code.is(after, {"+", "-", "*", "/", "//", "%", "**"});
  const bool is_bound = statement.kind == Construct::loop || code.is(before, kComparisons) ||
                        code.is(after, kComparisons);
  if (is_last && !code.is(before, {"*", "/", "//", "%"})) {
    const double likelihood = statement.kind == Construct::loop ? .5
                              : code.is(before, {"=", "-"})     ? .2
                              : is_bound                        ? .12
                                                                : .06;
    const std::size_t end = code[after - 1].end();
    for (const char* term : {" + 1", " - 1"}) drafts.add(likelihood, name, {{end, end, term}});
  }
  if (code.is(before, {"="}) && (after == statement.head.end || code.is(after, {";", "*", "+"})))
    drafts.replace(.1, {name, code.find({name, statement.head.end}, {";", ","})},
                   std::string(kHuge));
  // A term that should not be there.
  if (is_last && code.is(before, {"+", "-", "*"}) && !code.is(before - 1, {"(", ",", "="}))
    drafts.add(.1, name, {{code[before - 1].end(), code[after - 1].end()}});
}

}  // namespace

void draft_numbers(Drafts& drafts, const Statement& statement) {
  for (std::size_t i = statement.head.begin; i < statement.head.end; ++i) {
    if (drafts.code[i].kind == Token::Kind::number) draft_literal(drafts, statement, i);
    if (drafts.code.is_name(i)) draft_operand(drafts, statement, i);
  }
}

}  // namespace lockstep::check
