#include "check/mend/propose/drafts.h"

#include <set>
#include <utility>

#include "base/text.h"

namespace lockstep::check {

Drafts::Drafts(const Code& of) : code(of), names(of) {
  std::set<std::string> seen;
  for (std::size_t i = 0; i < code.statements().front().all.end; ++i) {
    if (!code.is_name(i) || !code.is(i + 1, {"["}) || !code.is_name(i + 2)) continue;
    const Span first = code.within(i + 1);
    const Span second = code.is(first.end + 1, {"["}) ? code.within(first.end + 1) : Span();
    const auto is_operand = [&](Span span) {
      return code.is_name(span.begin) && code.operand_from(span.begin).end == span.end;
    };
    const Span item = code.operand_from(i);
    if (is_operand(first) && is_operand(second)) {
      if (seen.insert(code.text_of({first.begin, second.end})).second)
        grid_indices.emplace_back(first, second);
    } else if (first.size() == 1 && item.end > first.end + 1 && second.size() <= 1 &&
               names.is_number(item) &&
               (code.is(item.end, {"-=", "--"}) || code.is(item.end + 1, {"0"}))) {
      if (seen.insert(std::string(code[i].text) + code.text_of({first.end, item.end})).second)
        fields_of_items.push_back(item);
    }
  }
}

void Drafts::turn_to(const Statement& statement) {
  const bool is_seen = statement.kind == Construct::simple || statement.kind == Construct::branch ||
                       statement.kind == Construct::loop ||
                       (statement.kind == Construct::declaration &&
                        statement.inside(Construct::function) != nullptr &&
                        code.find(statement.head, {"="}) < statement.head.end);
  host_ = is_seen ? code.line_of(statement) : 0;
}

void Drafts::add(double likelihood, std::size_t token, std::vector<Change> changes) {
  edits.push_back({std::move(changes), code[token].line, likelihood, host_});
}

void Drafts::replace(double likelihood, Span span, std::string text) {
  if (!span.empty() && text != code.text_of(span))
    add(likelihood, span.begin, {replacement(span, std::move(text))});
}

void Drafts::swap(double likelihood, Span first, Span second) {
  if (first.empty() || second.empty() || code.text_of(first) == code.text_of(second)) return;
  add(likelihood, first.begin,
      {replacement(first, code.text_of(second)), replacement(second, code.text_of(first))});
}

void Drafts::insert(double likelihood, const Gap& gap, std::string_view statement) {
  edits.push_back({{insertion(gap, statement)}, gap.line, likelihood, host_});
}

Change Drafts::replacement(Span span, std::string text) const {
  return {code[span.begin].start, code[span.end - 1].end(), std::move(text)};
}

Change Drafts::removal(const Statement& statement) const {
  const Statement& parent = *statement.parent;
  const bool is_alone = parent.body.front() == &statement && statement.is_last();
  const bool leaves_a_hole = !parent.is_body_open || (code.is_python() && is_alone);
  return replacement(statement.whole(), leaves_a_hole ? spelt("pass", ";") : "");
}

Change Drafts::insertion(const Gap& gap, std::string_view statement) {
  return {gap.offset, gap.offset,
          gap.indentation + replaced_all(statement, "\n", '\n' + gap.indentation) + '\n'};
}

std::optional<Gap> Drafts::gap_before(const Statement& statement) const {
  const Token& first = code[statement.all.begin];
  if (!statement.parent->is_body_open || !first.begins_line ||
      statement.kind == Construct::otherwise)
    return std::nullopt;
  const std::string indentation = indentation_of(statement);
  return Gap{first.start - indentation.size(), indentation, &statement, first.line};
}

std::optional<Gap> Drafts::gap_after(const Statement& statement) const {
  const Token& last = code[statement.whole().end - 1];
  const Token& next = code[statement.whole().end];
  const std::size_t line_end = code.text().find('\n', last.end());
  if (!statement.parent->is_body_open || (!next.begins_line && !next.text.empty()) ||
      line_end == std::string_view::npos || code.is_jump(statement))
    return std::nullopt;
  std::size_t blamed = statement.whole().end - 1;
  if (code.is(blamed, {"}"}) && !code.is(blamed + 1, {"}"})) ++blamed;
  while (code.is(blamed, {"{", "}"})) --blamed;
  return Gap{line_end + 1, indentation_of(statement), &statement, code[blamed].line};
}

std::vector<Gap> Drafts::gaps_in(const Statement& statement) const {
  std::vector<Gap> gaps;
  for (const Statement* inner : statement.body) {
    if (inner == statement.body.front() && inner->kind != Construct::label) {
      if (const std::optional<Gap> gap = gap_before(*inner)) gaps.push_back(*gap);
    }
    if (inner->kind == Construct::otherwise) continue;
    if (const std::optional<Gap> gap = gap_after(*inner)) gaps.push_back(*gap);
  }
  return gaps;
}

std::string Drafts::copy_of(const Statement& statement) const {
  return replaced_all(code.text_of(statement.whole()), '\n' + indentation_of(statement), "\n");
}

std::vector<std::string> Drafts::jumps_at(const Statement& statement) const {
  std::vector<std::string> jumps;
  if (statement.inside(Construct::loop) != nullptr) jumps = {"continue", "break"};
  const Statement* const function = statement.inside(Construct::function);
  if (function != nullptr &&
      (code.is_python() || code.find(function->head, {"void"}) < function->head.end))
    jumps.emplace_back("return");
  return jumps;
}

std::string Drafts::indentation_of(const Statement& statement) const {
  std::string_view before = code.text().substr(0, code[statement.all.begin].start);
  before.remove_prefix(before.rfind('\n') + 1);
  return std::string(before.substr(0, before.find_first_not_of(" \t")));
}

}  // namespace lockstep::check
