#include "check/watch/slice.h"

#include <algorithm>
#include <deque>

#include "check/code/names.h"

namespace lockstep::check {
namespace {

bool may_jump(const Code& code, const Statement& statement) {
  return code.is_jump(statement) ||
         (statement.kind != Construct::loop && statement.kind != Construct::function &&
          std::ranges::any_of(statement.body, [&](auto* inner) { return may_jump(code, *inner); }));
}

class Slicer {
 public:
  Slicer(const Code& code, const std::set<int>& ran) : code_(code) {
    for (const Statement& statement : code.statements()) {
      if (statement.head.empty() || statement.kind == Construct::function ||
          !ran.contains(code.line_of(statement)))
        continue;
      ran_.push_back(&statement);
      for (const std::string_view name : names_written_by(code, statement))
        writers_.emplace(name, &statement);
    }
  }

  std::map<int, int> run(std::span<const int> stack) {
    for (int depth = 0; const int line : stack) reach(code_.statement_at(line), depth++);
    std::map<int, int> lines;
    for (; !open_.empty(); open_.pop_front()) {
      const Statement& statement = *open_.front();
      const int steps = steps_.at(&statement);
      lines.try_emplace(code_.line_of(statement), steps);
      follow_branches(statement, steps + 1);
      for (const std::string_view name : names_in(code_, statement.head))
        follow_name(statement, name, steps + 1);
    }
    return lines;
  }

 private:
  void reach(const Statement* statement, int steps) {
    if (std::ranges::count(ran_, statement) > 0 && steps_.try_emplace(statement, steps).second)
      open_.push_back(statement);
  }

  /// Those around it, and those before it that could have jumped past it.
  void follow_branches(const Statement& statement, int steps) {
    for (const Statement* before = statement.sibling(-1); before != nullptr;
         before = before->sibling(-1)) {
      if (!before->condition.empty() && may_jump(code_, *before)) reach(before, steps);
    }
    const Statement* around =
        statement.kind == Construct::otherwise ? statement.sibling(-1) : statement.parent;
    while (around != nullptr && around->kind == Construct::otherwise && around->condition.empty())
      around = around->sibling(-1);
    reach(around, steps);
  }

  void follow_name(const Statement& user, std::string_view name, int steps) {
    const Statement* const function = user.inside(Construct::function);
    const auto [first, last] = writers_.equal_range(name);
    const bool is_parameter = function != nullptr && names_in(code_, function->head).contains(name);
    // A name that its function sets whole is taken for a local one.
    const bool is_local = is_parameter || std::any_of(first, last, [&](const auto& entry) {
                            return entry.second->inside(Construct::function) == function &&
                                   sets_whole(*entry.second, name);
                          });
    for (const auto& [written, writer] : std::ranges::subrange(first, last)) {
      if (!is_local || writer->inside(Construct::function) == function) reach(writer, steps);
    }
    for (const Statement* other : ran_) {
      const Statement* const its = other->inside(Construct::function);
      const bool returns_it = its != nullptr && code_.name_of(*its) == name &&
                              code_.is(code_.find(other->head, {"return"}), {"return"});
      const bool passes_it =
          is_parameter && names_in(code_, other->head).contains(code_.name_of(*function));
      if (returns_it || passes_it) reach(other, steps);
    }
  }

  [[nodiscard]] bool sets_whole(const Statement& statement, std::string_view name) const {
    for (std::size_t i = statement.head.begin; i < statement.head.end; ++i) {
      if (code_[i].text == name) return code_.is(i + 1, {"=", ",", "in", ":"});
    }
    return false;
  }

  const Code& code_;
  std::vector<const Statement*> ran_;
  std::multimap<std::string_view, const Statement*> writers_;
  std::map<const Statement*, int> steps_;
  std::deque<const Statement*> open_;
};

}  // namespace

std::map<int, int> slice_from(std::span<const int> stack, const Code& code,
                              const std::set<int>& ran) {
  return Slicer(code, ran).run(stack);
}

}  // namespace lockstep::check
