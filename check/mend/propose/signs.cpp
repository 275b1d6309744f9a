// Another operator, and a condition or a `max` with a part less.

#include <array>

#include "base/text.h"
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

void draft_at(Drafts& drafts, std::size_t token) {
  const Code& code = drafts.code;
  for (const auto& [written, meant, likelihood] : kConfusions) {
    if (code.is(token, {written})) drafts.replace(likelihood, token, std::string(meant));
  }
  if (code.is(token, {"not", "!"}) || (code.is(token, {"-"}) && begins_operand(code, token)))
    drafts.add(code.is_name(token + 1) ? .4 : .1, token,
               {{code[token].start, code[token + 1].start}});
  if (code.is(token, {"min", "max"}) && code.is(token + 1, {"("}) && !is_member(code, token)) {
    for (const Span argument : code.split(code.within(token + 1), {","}))
      drafts.replace(.3, code.operand_from(token), code.text_of(argument));
  }
}

void draft_assignment(Drafts& drafts, Span head) {
  const Span target = drafts.code.operand_from(head.begin);
  if (drafts.code.is(target.end, {"="}) && drafts.names.is_number(target))
    drafts.replace(.25, target.end, "+=");
  if (drafts.code.is(target.end, {"=="})) drafts.replace(5, target.end, "=");
}

}  // namespace

void draft_signs(Drafts& drafts, const Statement& statement) {
  const Code& code = drafts.code;
  const bool has_key = contains(code.text_of(statement.head), "lambda");
  for (std::size_t i = statement.head.begin; i < statement.head.end; ++i) {
    draft_at(drafts, i);
    // A key for sorting may need its sign turned.
    if (has_key && code.is_name(i) && begins_operand(code, i))
      drafts.replace(.6, i, '-' + std::string(code[i].text));
  }
  if (statement.kind == Construct::simple) draft_assignment(drafts, statement.head);

  const Span returned{statement.head.begin + 1, code.find(statement.head, {";"})};
  const Span condition = code.is(statement.head.begin, {"return"}) ? returned : statement.condition;
  if (condition.empty()) return;
  draft_shorter(drafts, condition);
  draft_brackets(drafts, condition);
}

}  // namespace lockstep::check
