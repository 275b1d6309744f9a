// Things in another order: items of a list, rows of two tables, loops and statements.

#include <algorithm>

#include <fmt/format.h>

#include "check/mend/propose/drafts.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kLongestTable = 9;

/// The items in the bracket, if there are few enough to try each swap.
std::vector<Span> items_in(const Code& code, std::size_t opening) {
  if (code[opening].partner <= opening) return {};
  std::vector<Span> items = code.split(code.within(opening), {","});
  std::erase_if(items, [](Span item) { return item.empty(); });
  return items.size() <= kLongestTable ? items : std::vector<Span>();
}

bool is_constant(const Code& code, Span span) { return names_in(code, span).empty(); }

/// The next table that is as long, as the steps in columns are to the steps in rows.
std::vector<Span> twin_of(const Code& code, std::size_t opening) {
  const int last_line = code[code[opening].partner].line + 1;
  for (std::size_t i = code[opening].partner; code[i].line != 0 && code[i].line <= last_line; ++i) {
    std::vector<Span> items = items_in(code, i);
    if (items.size() == items_in(code, opening).size() && is_constant(code, code.within(i)))
      return items;
  }
  return {};
}

/// Adds the edit that puts the items of both tables into this order.
void reorder(Drafts& drafts, double likelihood, const std::vector<std::vector<Span>>& tables,
             const std::vector<std::size_t>& order) {
  std::vector<Change> changes;
  for (const std::vector<Span>& table : tables) {
    for (std::size_t i = 0; i < table.size(); ++i) {
      const std::string text = drafts.code.text_of(table[order[i]]);
      if (text != drafts.code.text_of(table[i]))
        changes.push_back(drafts.replacement(table[i], text));
    }
  }
  if (!changes.empty()) drafts.add(likelihood, tables.front().front().begin, changes);
}

void draft_items(Drafts& drafts, std::size_t opening) {
  constexpr std::size_t kDirections = 4;
  const Code& code = drafts.code;
  const std::vector<Span> items = items_in(code, opening);
  const bool is_table = items.size() > 2 && is_constant(code, code.within(opening));
  for (std::size_t i = 0; i < items.size(); ++i) {
    for (std::size_t j = i + 1; j < (is_table ? items.size() : std::min(i + 2, items.size())); ++j)
      drafts.swap(is_table ? .15 : .25, items[i], items[j]);
  }
  if (!is_table) return;
  const std::vector<std::vector<Span>> tables{items, twin_of(code, opening)};
  std::vector<std::size_t> order(items.size());
  std::ranges::generate(order, [next = std::size_t{0}]() mutable { return next++; });
  if (items.size() == kDirections) {
    while (std::ranges::next_permutation(order).found) reorder(drafts, .3, tables, order);
    return;
  }
  for (std::size_t i = 0; i < order.size(); ++i) {
    for (std::size_t j = i + 1; j < order.size(); ++j) {
      std::vector<std::size_t> swapped = order;
      std::swap(swapped[i], swapped[j]);
      reorder(drafts, .1, tables, swapped);
    }
  }
}

/// For a loop that counts as in `for (int i = a; i < b; i++)`, or down to a bound.
void draft_other_way(Drafts& drafts, const Statement& loop) {
  const Code& code = drafts.code;
  const Span test = loop.condition;
  if (test.size() < 3) return;
  const Span start{code.find({loop.head.begin + 2, test.begin}, {"="}) + 1, test.begin - 1};
  const std::string_view counter = code[test.begin].text;
  const std::string from = code.text_of(start);
  const std::string to = code.text_of({test.begin + 2, test.end});
  const Span rest{start.begin, loop.head.end - 1};
  if (code.is(test.begin + 1, {"<", "<="})) {
    const char* const less = code.is(test.begin + 1, {"<"}) ? " - 1" : "";
    drafts.replace(.1, rest, fmt::format("{0}{1}; {2} >= {3}; {2}--", to, less, counter, from));
  } else if (code.is(test.begin + 1, {">="})) {
    drafts.replace(.5, rest, fmt::format("{0}; {1} <= {2}; {1}++", to, counter, from));
  }
}

void draft_loops(Drafts& drafts, const Statement& loop) {
  const Code& code = drafts.code;
  if (!code.is(loop.head.begin, {"for"})) return;
  const Statement* inner = &loop;
  for (double likelihood = 1; !inner->body.empty(); likelihood /= 2) {
    inner = inner->body.front();
    if (!code.is(inner->head.begin, {"for"})) break;
    const NameSet used = names_in(code, inner->head);
    if (std::ranges::none_of(names_written_by(code, loop),
                             [&](auto name) { return used.contains(name); }))
      drafts.swap(likelihood, loop.head, inner->head);
  }
  if (!code.is_python()) {
    draft_other_way(drafts, loop);
  } else {
    const Span items{code.find(loop.head, {"in"}) + 1, loop.head.end - 1};
    drafts.replace(.15, items, fmt::format("reversed({})", code.text_of(items)));
    // The loop may change the list that it walks.
    if (items.size() == 1) drafts.replace(.6, items, fmt::format("list({})", code.text_of(items)));
  }
}

bool touch_the_same(const Code& code, const Statement& a, const Statement& b) {
  const NameSet names = names_in(code, a.whole());
  const auto calls = [&](const Statement& each) {
    return code.is(each.head.begin + 1, {"("}) && each.kind == Construct::simple;
  };
  return calls(a) || calls(b) || std::ranges::any_of(names_in(code, b.whole()), [&](auto name) {
           return names.contains(name);
         });
}

void draft_move(Drafts& drafts, double likelihood, const Statement& statement,
                const std::optional<Gap>& gap) {
  if (!gap || !drafts.gap_before(statement)) return;
  drafts.add(likelihood, statement.head.begin,
             {drafts.removal(statement), Drafts::insertion(*gap, drafts.copy_of(statement))});
}

void draft_moves(Drafts& drafts, const Statement& statement) {
  constexpr std::ptrdiff_t kFarthest = 4;
  const Code& code = drafts.code;
  for (std::ptrdiff_t places = -kFarthest; places <= kFarthest; ++places) {
    const Statement* const other = statement.sibling(places);
    // Going one up is the same as the other's going one down.
    if (other == nullptr || places == 0 || other->kind == Construct::function ||
        (places == -1 && other->kind != Construct::declaration))
      continue;
    const double likelihood = .3 / static_cast<double>(std::abs(places));
    if (touch_the_same(code, statement, *other)) {
      draft_move(drafts, likelihood, statement,
                 places < 0 ? drafts.gap_before(*other) : drafts.gap_after(*other));
    }
  }
  if (const Statement* next = statement.sibling(1); next != nullptr && !next->body.empty() &&
                                                    next->kind != Construct::function &&
                                                    statement.kind == Construct::simple)
    draft_move(drafts, .3, statement, drafts.gap_before(*next->body.front()));
  if (const Statement* last = statement.sibling(-1);
      last != nullptr && !last->body.empty() && last->kind != Construct::function)
    draft_move(drafts, .3, statement, drafts.gap_after(*last->body.back()));

  const Statement& parent = *statement.parent;
  if (parent.parent == nullptr || parent.kind == Construct::function) return;
  draft_move(drafts, statement.is_last() ? .4 : .1, statement, drafts.gap_after(parent));
  draft_move(drafts, parent.body.front() == &statement ? .3 : .1, statement,
             drafts.gap_before(parent));
}

}  // namespace

void draft_order(Drafts& drafts, const Statement& statement) {
  const Code& code = drafts.code;
  for (std::size_t i = statement.head.begin; i < statement.head.end; ++i) {
    draft_items(drafts, i);
    const std::size_t next = code[i].partner + 1;
    if (code.is(i, {"["}) && code.is(next, {"["}))
      drafts.swap(.2, code.within(i), code.within(next));
  }
  if (statement.kind == Construct::loop) draft_loops(drafts, statement);
  if (statement.kind == Construct::simple || statement.kind == Construct::branch ||
      statement.kind == Construct::loop)
    draft_moves(drafts, statement);
}

}  // namespace lockstep::check
