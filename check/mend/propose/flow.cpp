// A statement too many, a jump too few or of the wrong sort, and a branch of the wrong sort.

#include "check/mend/propose/drafts.h"

namespace lockstep::check {
namespace {

void draft_jumps(Drafts& drafts, const Statement& statement) {
  const Code& code = drafts.code;
  const std::size_t first = statement.head.begin;
  const bool is_jump = code.is(first, {"continue", "break", "return", "pass"}) &&
                       statement.head.size() == (code.is_python() ? 1 : 2);
  const bool ends_a_branch =
      statement.is_last() && (statement.parent->kind == Construct::branch ||
                              statement.parent->kind == Construct::otherwise);
  const std::optional<Gap> end = ends_a_branch ? drafts.gap_after(statement) : std::nullopt;
  for (const std::string& jump : drafts.jumps_at(statement)) {
    if (is_jump) drafts.replace(.5, first, jump);
    if (end) drafts.insert(.4, *end, jump + drafts.spelt("", ";"));
  }
}

}  // namespace

void draft_flow(Drafts& drafts, const Statement& statement) {
  const Code& code = drafts.code;
  const std::size_t first = statement.head.begin;
  if (statement.kind == Construct::simple || statement.kind == Construct::branch)
    drafts.add(.4, first, {drafts.removal(statement)});
  if (statement.kind != Construct::otherwise) draft_jumps(drafts, statement);

  // A list of the best so far must begin anew when a better one comes.
  if (code.is_python() && code.is(first + 2, {"append"}) &&
      statement.parent->kind == Construct::branch) {
    drafts.replace(.3, {first + 1, statement.head.end},
                   " = [" + code.text_of(code.within(first + 3)) + ']');
  }
  if (code.is(first, {"else"}) && code.is(first + 1, {"if"}))
    drafts.add(.6, first, {{code[first].start, code[first + 1].start}});
  if (statement.kind != Construct::branch) return;
  if (const Statement* before = statement.sibling(-1);
      before != nullptr && before->kind != Construct::loop && !before->condition.empty())
    drafts.replace(.6, first, drafts.spelt("elif", "else if"));
  if (statement.whole().end == statement.all.end) drafts.replace(.05, first, "while");
  drafts.replace(.25, statement.condition, drafts.spelt("True", "true"));
}

}  // namespace lockstep::check
