// The edits that have been thought of so far, and the ways to write one.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "check/code/names.h"
#include "check/mend/edit.h"

namespace lockstep::check {

/// A place between two lines, where a statement can go.
struct Gap {
  std::size_t offset = 0;
  std::string indentation;
  const Statement* beside = nullptr;  ///< The statement before it, or else the one after.
  int line = 0;                       ///< The nearest that holds more than a brace.
};

class Drafts {
 public:
  explicit Drafts(const Code& of);

  /// The next edits matter only where this statement runs.
  void turn_to(const Statement& statement);
  /// Adds an edit that blames the line of that token.
  void add(double likelihood, std::size_t token, std::vector<Change> changes);
  void replace(double likelihood, Span span, std::string text);
  void replace(double likelihood, std::size_t token, std::string text) {
    replace(likelihood, {token, token + 1}, std::move(text));
  }
  void swap(double likelihood, Span first, Span second);
  void insert(double likelihood, const Gap& gap, std::string_view statement);

  [[nodiscard]] Change replacement(Span span, std::string text) const;
  [[nodiscard]] Change removal(const Statement& statement) const;
  [[nodiscard]] static Change insertion(const Gap& gap, std::string_view statement);

  /// Nothing where a statement would not fit without moving others, or could not be reached.
  [[nodiscard]] std::optional<Gap> gap_before(const Statement& statement) const;
  [[nodiscard]] std::optional<Gap> gap_after(const Statement& statement) const;
  /// Those before, between and after the statements of its body.
  [[nodiscard]] std::vector<Gap> gaps_in(const Statement& statement) const;

  /// With every `else` that belongs to it, and as if it were not indented.
  [[nodiscard]] std::string copy_of(const Statement& statement) const;
  /// The jumps that could stand beside the statement: `continue`, `break` and a bare `return`.
  [[nodiscard]] std::vector<std::string> jumps_at(const Statement& statement) const;
  /// The one of the two spellings that this language has.
  [[nodiscard]] std::string spelt(std::string python, std::string c_like) const {
    return code.is_python() ? std::move(python) : std::move(c_like);
  }

  const Code& code;
  const Names names;
  /// The two indices of each `grid[a][b]` in which both are operands, once for each spelling.
  std::vector<std::pair<Span, Span>> grid_indices;
  /// Each number that may run out, such as `knights[i].health`, once for each list and field.
  std::vector<Span> fields_of_items;
  std::vector<Edit> edits;

 private:
  [[nodiscard]] std::string indentation_of(const Statement& statement) const;

  int host_ = 0;
};

// Each adds the edits of its kind for one statement.

void draft_signs(Drafts& drafts, const Statement& statement);
void draft_numbers(Drafts& drafts, const Statement& statement);
void draft_names(Drafts& drafts, const Statement& statement);
void draft_order(Drafts& drafts, const Statement& statement);
void draft_flow(Drafts& drafts, const Statement& statement);
void draft_omissions(Drafts& drafts, const Statement& statement);

}  // namespace lockstep::check
