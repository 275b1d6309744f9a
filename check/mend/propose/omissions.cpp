// A forgotten test of what has just been worked out, and a forgotten write.

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "check/mend/propose/drafts.h"

namespace lockstep::check {
namespace {

using Renaming = std::map<std::string_view, std::string_view>;

/// With what the functions that it calls write, if `depth` allows.
void add_written(const Code& code, const Statement& statement, int depth, NameSet& names) {
  names.merge(names_written_by(code, statement));
  for (const Statement* inner : statement.body) add_written(code, *inner, depth, names);
  if (depth == 0) return;
  const NameSet used = names_in(code, statement.head);
  for (const Statement& other : code.statements()) {
    if (other.kind == Construct::function && used.contains(code.name_of(other)))
      add_written(code, other, depth - 1, names);
  }
}

/// Drafts what may be missing in one gap.
class OmissionDrafter {
 public:
  OmissionDrafter(Drafts& drafts, const Gap& gap)
      : drafts_(drafts),
        code_(drafts.code),
        names_(drafts.names),
        gap_(gap),
        here_(*gap.beside),
        is_first_(gap.offset <= code_[here_.head.begin].start),
        // A Python block has no closing token, so the token after its end is outside it.
        token_(is_first_ ? here_.parent->head.end - (code_.is_python() ? 1 : 0)
                         : here_.whole().end - (code_.is_python() ? 1 : 0)),
        jumps_(drafts.jumps_at(here_)) {
    find_fresh_names();
  }

  void run() {
    for (const std::string_view name : fresh_) test_alone(name);
    for (const NamePair& cell : fresh_cells_) test_cell(cell);
    for (const std::string_view list : fresh_lists_) test_list(list);
    for (const Statement& other : code_.statements()) {
      if (other.kind == Construct::branch) borrow_test(other);
      if (other.kind == Construct::simple && &other != &here_) borrow_statement(other);
    }
    if (!is_first_) keep_from_going_negative();
  }

 private:
  /// Those that have just got their values.
  void find_fresh_names() {
    const Statement& parent = *here_.parent;
    NameSet written;
    if (is_first_) {
      written = parent.kind == Construct::function ? names_in(code_, parent.head)
                                                   : names_written_by(code_, parent);
    } else {
      add_written(code_, here_, is_in_outermost_loop() ? 1 : 0, written);
    }
    const NameSet plain = names_.numbers_at(token_, 0);
    std::ranges::set_intersection(written, plain, std::inserter(fresh_, fresh_.end()));
    if (code_.is_python())
      std::ranges::set_intersection(written, names_.numbers_at(token_, 1),
                                    std::inserter(fresh_lists_, fresh_lists_.end()));
    for (const auto& [row, column] : names_.pairs()) {
      if (!plain.contains(row) || !plain.contains(column)) continue;
      cells_.emplace(row, column);
      if (fresh_.contains(column)) fresh_cells_.emplace(row, column);
    }
    for (const auto& [row, column] : cells_) {
      if (!fresh_.contains(column)) fresh_.erase(row);
    }
  }

  /// The nearest jump is the likeliest.
  void guard(double likelihood, const std::string& test) {
    for (const std::string& jump : jumps_) {
      drafts_.insert(likelihood, gap_, only_if(test, jump));
      likelihood *= jump == "continue" && is_in_outermost_loop() ? 1 : .25;
    }
  }

  [[nodiscard]] bool is_in_outermost_loop() const {
    return here_.parent->kind == Construct::loop &&
           here_.parent->inside(Construct::loop) == nullptr;
  }

  [[nodiscard]] std::string only_if(const std::string& test, const std::string& statement) const {
    return code_.is_python() ? fmt::format("if {}: {}", test, statement)
                             : fmt::format("if ({}) {};", test, statement);
  }

  void test_alone(std::string_view name) {
    const double share = 1 / std::max(1.0, static_cast<double>(fresh_.size()) / 2);
    guard(.2 * share, fmt::format("{} < 0", name));
    guard(.1 * share,
          code_.is_python() ? fmt::format("not {}", name) : fmt::format("{} == 0", name));
    guard(.05 * share, fmt::format("{} == 1", name));
    if (is_grid_index(name)) return;
    for (const Span item : drafts_.fields_of_items) {
      if (const auto text = renamed(item, {{code_[item.begin + 2].text, name}}))
        guard(.35 * share, *text + " <= 0");
    }
    for (const std::string_view list : names_.flags_at(token_, 1))
      guard(.25 * share, fmt::format("{}[{}]", list, name));
    for (const std::string_view list : names_.numbers_at(token_, 1)) {
      guard(.04 * share, fmt::format("{}[{}] <= 0", list, name));
      if (!code_.is_python()) guard(.04 * share, fmt::format("{}[{}] != 0", list, name));
    }
    for (const std::string_view other : names_.numbers_at(token_, 0)) {
      if (other != name && !names_.bounds_a_loop(other))
        guard(.01 * share, fmt::format("{} == {}", name, other));
    }
  }

  [[nodiscard]] bool is_grid_index(std::string_view name) const {
    return std::ranges::any_of(drafts_.grid_indices, [&](const auto& cell) {
      return code_.text_of(cell.first) == name || code_.text_of(cell.second) == name;
    });
  }

  void test_list(std::string_view list) {
    const double share = 1 / static_cast<double>(fresh_lists_.size());
    guard(.15 * share, fmt::format("not {}", list));
    guard(.08 * share, fmt::format("len({}) <= 1", list));
    for (const std::string_view other : names_.numbers_at(token_, 1)) {
      if (other != list) guard(.03 * share, fmt::format("{} == {}", list, other));
    }
  }

  void test_same_cell(const NamePair& cell, std::string_view row, std::string_view column) {
    guard(.3, fmt::format("{} == {} {} {} == {}", cell.first, row, drafts_.spelt("and", "&&"),
                          cell.second, column));
  }

  void test_cell(const NamePair& cell) {
    const auto [row, column] = cell;
    for (const auto& [other_row, other_column] : cells_) {
      if (other_row != row && other_column != column) test_same_cell(cell, other_row, other_column);
    }
    // A cell may also be kept in one value, as in `grid[at.row][at.column]`.
    for (const auto& [first, second] : drafts_.grid_indices) {
      const std::optional<std::string> other_row = renamed(first, {});
      const std::optional<std::string> other_column = renamed(second, {});
      if (other_row && other_column && first.size() > 1)
        test_same_cell(cell, *other_row, *other_column);
    }
    for (const std::string_view grid : names_.numbers_at(token_, 2)) {
      const std::string value = fmt::format("{}[{}][{}]", grid, row, column);
      guard(.08, value + " <= 0");
      guard(.05, value + " > 0");
    }
  }

  /// The ways in which code from elsewhere could be about the fresh names.
  [[nodiscard]] std::vector<Renaming> renamings_for(Span span) const {
    const NameSet used = names_in(code_, span);
    std::vector<Renaming> renamings;
    if (std::ranges::any_of(fresh_, [&](auto name) { return used.contains(name); }))
      renamings.emplace_back();
    for (const auto& [row, column] : names_.pairs()) {
      if (!used.contains(row) || !used.contains(column)) continue;
      for (const NamePair& cell : fresh_cells_)
        renamings.push_back({{row, cell.first}, {column, cell.second}});
    }
    for (std::size_t i = span.begin; i < span.end && fresh_.size() <= 2; ++i) {
      if (!code_.is_name(i) || !code_.is(i - 1, {"["}) || code_.is(i - 2, {"]"})) continue;
      for (const std::string_view name : fresh_) {
        if (!is_grid_index(name)) renamings.push_back({{code_[i].text, name}});
      }
    }
    return renamings;
  }

  /// Nothing if it uses a name that is not known here.
  [[nodiscard]] std::optional<std::string> renamed(Span span, const Renaming& renaming) const {
    std::string text;
    for (std::size_t i = span.begin; i < span.end; ++i) {
      if (i > span.begin && code_[i].start > code_[i - 1].end()) text += ' ';
      const auto other = is_member(code_, i) ? renaming.end() : renaming.find(code_[i].text);
      if (other == renaming.end() && !is_member(code_, i) &&
          !names_.is_known_at(token_, code_[i].text))
        return std::nullopt;
      text += other != renaming.end() ? other->second : code_[i].text;
    }
    return text;
  }

  void borrow_test(const Statement& branch) {
    if (branch.body.empty() || &branch == here_.sibling(is_first_ ? 0 : 1)) return;
    const bool is_guard = code_.is_jump(*branch.body.front());
    std::vector<Span> tests = code_.split(branch.condition, {"and", "or", "&&", "||"});
    if (tests.size() > 1) tests.push_back(branch.condition);
    for (const Span test : tests) {
      std::vector<Renaming> renamings = renamings_for(test);
      if (is_in_outermost_loop() && is_guard) renamings.emplace_back();
      for (const Renaming& renaming : renamings) {
        const std::optional<std::string> text = renamed(test, renaming);
        if (!text) continue;
        guard(is_guard ? .12 : .03, *text);
        guard(is_guard ? .01 : .06, fmt::format("{}({})", drafts_.spelt("not ", "!"), *text));
      }
    }
  }

  void borrow_statement(const Statement& other) {
    const Span span = other.head;
    if (!code_.is_name(span.begin)) return;
    const bool sets_an_item = code_.is(span.begin + 1, {"["});
    std::vector<Renaming> renamings = sets_an_item ? renamings_for(span) : std::vector<Renaming>();
    const bool begins_a_round = is_first_ && here_.parent->kind != Construct::branch;
    const std::size_t value = code_.find(span, {"="}) + 1;
    const bool resets = !code_.is_name(value) || code_.is(value, {"deque", "set", "list"});
    if (!sets_an_item && resets && (begins_a_round || is_in_outermost_loop()))
      renamings.emplace_back();
    for (const Renaming& renaming : renamings) {
      if (const std::optional<std::string> text = renamed(span, renaming))
        drafts_.insert(.05, gap_, *text);
    }
  }

  void keep_from_going_negative() {
    const Span target{here_.head.begin, code_.find(here_.head, {"-=", "--"})};
    if (here_.kind != Construct::simple || target.empty() || target.end == here_.head.end) return;
    const std::string text = code_.text_of(target);
    drafts_.insert(1, gap_, only_if(text + " < 0", text + " = 0"));
  }

  Drafts& drafts_;
  const Code& code_;
  const Names& names_;
  const Gap& gap_;
  const Statement& here_;
  bool is_first_;      // In its body.
  std::size_t token_;  // Whose names are known here.
  std::vector<std::string> jumps_;
  NameSet fresh_;
  NameSet fresh_lists_;
  NamePairs cells_;
  NamePairs fresh_cells_;
};

/// What is added twice is often dealt with twice.
void draft_once_only(Drafts& drafts, const Statement& statement) {
  const Code& code = drafts.code;
  const std::size_t list = statement.head.begin;
  if (!code.is(list + 2, {"append", "add"}) || !code.is(list + 3, {"("})) return;
  const std::string item = code.text_of(code.within(list + 3));
  const std::string text = code.text_of(statement.head);
  drafts.replace(.5, statement.head,
                 code.is_python()
                     ? fmt::format("if {} not in {}: {}", item, code[list].text, text)
                     : fmt::format("if (!{}.contains({})) {}", code[list].text, item, text));
}

}  // namespace

void draft_omissions(Drafts& drafts, const Statement& statement) {
  if (statement.kind == Construct::simple) draft_once_only(drafts, statement);
  for (const Gap& gap : drafts.gaps_in(statement)) {
    drafts.turn_to(*gap.beside);
    OmissionDrafter(drafts, gap).run();
  }
}

}  // namespace lockstep::check
