// Another operator, and a condition or a `max` with a part less.

#include <array>

#include "check/mend/propose/drafts.h"

namespace lockstep::check {
namespace {

struct Confusion {
  std::string_view written;
  std::string_view meant;
  double likelihood;
};

// clang-format off
constexpr std::array kConfusions = std::to_array<Confusion>({
    {"<", "<=", 1},   {"<=", "<", 1},    {">", ">=", 1},    {">=", ">", 1},
    {"<", ">", .5},   {">", "<", .5},    {"<=", ">=", .3},  {">=", "<=", .3},
    {"==", "<=", .7}, {"==", ">=", .7},  {"==", "!=", .3},  {"==", ">", .2},  {"==", "<", .1},
    {"!=", ">", .6},  {"!=", "<", .2},   {"!=", "==", .3},
    {"<=", "==", .2}, {">=", "==", .2},  {">", "!=", .3},   {"<", "!=", .05},
    {"and", "or", .7},  {"or", "and", .7}, {"&&", "||", .7},  {"||", "&&", .7},
    {"+", "-", .3},   {"-", "+", .3},    {"++", "--", .05}, {"--", "++", .1},
    {"+=", "=", .6},  {"+=", "-=", .2},  {"-=", "+=", .2},  {"-=", "=", .1},
    {"min", "max", .5}, {"max", "min", .5}, {"any", "all", .5}, {"all", "any", .5},
    {"True", "False", .3}, {"False", "True", .3}, {"true", "false", .3}, {"false", "true", .3},
    {"pop", "popleft", .5}, {"popleft", "pop", .1},
    {"elif", "if", .6}});
// clang-format on

const Words kConnectives{"and", "or", "&&", "||"};

/// Leaves out each operand of an `and` or an `or`, also in brackets.
void draft_shorter(Drafts& drafts, Span condition) {
  const Code& code = drafts.code;
  const std::vector<Span> parts = code.split(condition, kConnectives);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Span part = parts[i];
    if (part.empty()) return;
    if (i > 0) {
      drafts.add(.6, part.begin, {{code[parts[i - 1].end - 1].end(), code[part.end - 1].end()}});
    } else if (parts.size() > 1) {
      drafts.add(.6, part.begin, {{code[part.begin].start, code[part.end + 1].start}});
    }
    if (code[part.begin].partner == part.end - 1 && part.size() > 2)
      draft_shorter(drafts, code.within(part.begin));
  }
}

/// `a and b or c` is often meant as `a and (b or c)`.
void draft_brackets(Drafts& drafts, Span condition) {
  const Code& code = drafts.code;
  const std::vector<Span> parts = code.split(condition, {"and", "&&"});
  for (const Span part : parts) {
    if (parts.size() > 1 && code.find(part, {"or", "||"}) < part.end)
      drafts.replace(2, part, '(' + code.text_of(part) + ')');
  }
}

bool begins_operand(const Code& code, std::size_t token) {
  return code.is(token - 1, {"(", ",", "[", "return", ":"});
}

}  // namespace

void draft_signs(Drafts& drafts, const Statement& statement) {
  const Code& code = drafts.code;
  const bool is_simple = statement.kind == Construct::simple;
  const std::size_t lambda = code.text_of(statement.head).find("lambda");
  for (std::size_t i = statement.head.begin; i < statement.head.end; ++i) {
    for (const auto& [written, meant, likelihood] : kConfusions) {
      if (code.is(i, {written})) drafts.replace(likelihood, i, std::string(meant));
    }
    if (code.is(i, {"not", "!"}) || (code.is(i, {"-"}) && begins_operand(code, i)))
      drafts.add(code.is_name(i + 1) ? .4 : .1, i, {{code[i].start, code[i + 1].start}});
    if (code.is(i, {"min", "max"}) && code.is(i + 1, {"("}) && !is_member(code, i)) {
      for (const Span argument : code.split(code.within(i + 1), {","}))
        drafts.replace(.3, code.operand_from(i), code.text_of(argument));
    }
    // A key for sorting may need its sign turned.
    if (lambda != std::string::npos && code.is_name(i) && begins_operand(code, i))
      drafts.replace(.6, i, '-' + std::string(code[i].text));
  }
  const std::size_t assignment = code.find(statement.head, {"="});
  if (is_simple && assignment < statement.head.end &&
      code.operand_from(statement.head.begin).end == assignment &&
      drafts.names.is_number({statement.head.begin, assignment}))
    drafts.replace(.25, assignment, "+=");
  if (const std::size_t equals = code.find(statement.head, {"=="});
      is_simple && code.operand_from(statement.head.begin).end == equals)
    drafts.replace(5, equals, "=");

  const Span returned{statement.head.begin + 1, code.find(statement.head, {";"})};
  const Span condition = code.is(statement.head.begin, {"return"}) ? returned : statement.condition;
  if (condition.empty()) return;
  draft_shorter(drafts, condition);
  draft_brackets(drafts, condition);
}

}  // namespace lockstep::check
