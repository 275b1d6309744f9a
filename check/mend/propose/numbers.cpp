// A number that is off by one, and one that is too small to stand for infinity.

#include <cstdint>
#include <cstdlib>

#include "base/text.h"
#include "check/mend/propose/drafts.h"

namespace lockstep::check {
namespace {

const Words kComparisons{"<", "<=", ">", ">=", "==", "!="};

constexpr std::int64_t kHugeNumber = 1'000'000'000;

/// A whole number in the text, with its sign.
struct Constant {
  Span span;
  std::int64_t value = 0;
  bool is_term = false;  ///< It is added or taken away.
  bool is_index = false;
  bool is_bound = false;
  bool is_start = false;  ///< Of a variable or of a loop.
};

std::optional<Constant> constant_at(const Code& code, const Statement& statement,
                                    std::size_t token) {
  const std::optional<std::int64_t> written = number_in<std::int64_t>(code[token].text);
  if (!written || *written >= kHugeNumber) return std::nullopt;
  const bool is_negative = code.is(token - 1, {"-"}) && code[token - 2].kind == Token::Kind::sign &&
                           !code.is(token - 2, {")", "]"});
  const Span span{token - (is_negative ? 1 : 0), token + 1};
  return Constant{
      .span = span,
      .value = is_negative ? -*written : *written,
      .is_term = !is_negative && code.is(token - 1, {"+", "-"}),
      .is_index = code.is(token - 1, {"["}) && code.is(token + 1, {"]"}),
      .is_bound = code.is(span.begin - 1, kComparisons) || code.is(token + 1, kComparisons),
      .is_start = code.is(span.begin - 1, {"="}) || statement.kind == Construct::loop};
}

void draft_neighbours(Drafts& drafts, const Constant& constant) {
  const auto& [span, value, is_term, is_index, is_bound, is_start] = constant;
  const double likelihood = is_bound || is_term ? .6 : is_start ? .5 : .3;
  drafts.replace(likelihood, span, std::to_string(value + 1));
  if (is_term && value == 1) {
    drafts.add(.8, span.begin,
               {{drafts.code[span.begin - 2].end(), drafts.code[span.begin].end()}});
  } else if (value != 0 || !(is_index || is_term)) {
    drafts.replace(likelihood, span, std::to_string(value - 1));
  }
  for (const std::int64_t other : {value - 2, value + 2}) {
    if ((is_start && !is_bound) || (is_index && other >= 0))
      drafts.replace(.1, span, std::to_string(other));
  }
}

void draft_far_values(Drafts& drafts, const Constant& constant) {
  constexpr std::int64_t kLarge = 10;
  const std::int64_t size = std::abs(constant.value);
  if (constant.is_index) return;
  if (size >= kLarge || (constant.is_start && size > 1)) {
    drafts.replace(1.5, constant.span,
                   std::to_string(constant.value < 0 ? -kHugeNumber : kHugeNumber));
    drafts.replace(.5, constant.span, std::to_string(constant.value * kLarge));
  } else if (size == 1 && !constant.is_term) {
    drafts.replace(.1, constant.span, std::to_string(-constant.value));
  }
}

/// In C and Java `(d - 1) % 4` may be negative, and `(d + 3) % 4` is meant.
void draft_remainder(Drafts& drafts, const Constant& constant) {
  const Code& code = drafts.code;
  const std::size_t token = constant.span.begin;
  const std::optional<std::int64_t> modulus = number_in<std::int64_t>(code[token + 3].text);
  if (!modulus || !code.is(token - 1, {"-"}) || !code.is(token + 1, {")"}) ||
      !code.is(token + 2, {"%"}))
    return;
  drafts.add(1, token,
             {drafts.replacement({token - 1, token}, "+"),
              drafts.replacement(constant.span, std::to_string(*modulus - constant.value))});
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
                   std::to_string(kHugeNumber));
  // A term that should not be there.
  if (is_last && code.is(before, {"+", "-", "*"}) && !code.is(before - 1, {"(", ",", "="}))
    drafts.add(.1, name, {{code[before - 1].end(), code[after - 1].end()}});
}

}  // namespace

void draft_numbers(Drafts& drafts, const Statement& statement) {
  for (std::size_t i = statement.head.begin; i < statement.head.end; ++i) {
    if (const std::optional<Constant> constant = constant_at(drafts.code, statement, i)) {
      for (const auto draft : {draft_neighbours, draft_remainder, draft_far_values})
        draft(drafts, *constant);
    }
    if (drafts.code.is_name(i)) draft_operand(drafts, statement, i);
  }
}

}  // namespace lockstep::check
