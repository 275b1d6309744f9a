// What the text tells of a program's names: where each is known, and what sort of thing it is.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "check/code/code.h"

namespace lockstep::check {

using NameSet = std::set<std::string_view>;
using NamePair = std::pair<std::string_view, std::string_view>;
using NamePairs = std::set<NamePair>;

inline const Words kAssignments{"=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", ":="};

/// The variables that a statement's head gives a value to, or a part of which it changes.
NameSet names_written_by(const Code& code, const Statement& statement);
/// Its variables and functions. Members do not count.
NameSet names_in(const Code& code, Span span);

inline bool is_member(const Code& code, std::size_t name) { return code.is(name - 1, {".", "->"}); }

class Names {
 public:
  explicit Names(const Code& code);

  /// Whether the name could be used at that token. One that is declared nowhere is taken for a
  /// function's or a library's.
  [[nodiscard]] bool is_known_at(std::size_t token, std::string_view name) const;
  /// The other names that would fit in this token's place.
  [[nodiscard]] std::vector<std::string_view> stand_ins(std::size_t name) const;
  /// Whether the operand is, for all that the text shows, a number.
  [[nodiscard]] bool is_number(Span operand) const;
  /// The variables at that token that may give a number after this many indices.
  [[nodiscard]] NameSet numbers_at(std::size_t token, int indices) const;
  /// The same for those that may give a truth value.
  [[nodiscard]] NameSet flags_at(std::size_t token, int indices) const;
  /// Those that go together as a row and a column do, in `a, b` or in `[a][b]`.
  [[nodiscard]] const NamePairs& pairs() const { return pairs_; }
  [[nodiscard]] bool bounds_a_loop(std::string_view name) const { return bounds_.contains(name); }

 private:
  struct Name {
    Span scope;
    std::string type{};  ///< As it is declared, in a language that has that.
    bool is_parameter = false;
  };
  /// How a name is used.
  struct Shape {
    int indices = 0;  ///< The most that follow it.
    bool has_members = false;
    bool is_called = false;
  };

  void declare_in_python(const Statement& statement);
  void declare_in_c_like(const Statement& statement);
  void declare(Span declaration, Span scope);
  void note_uses_in(const Statement& statement);
  [[nodiscard]] const Name* lookup(std::size_t token, std::string_view name) const;
  [[nodiscard]] NameSet of_type_at(std::size_t token, int indices, Words types) const;

  const Code& code_;
  std::multimap<std::string_view, Name> names_;
  std::map<const Name*, Shape> shapes_;
  NamePairs pairs_;
  NameSet bounds_;
  NameSet fields_;  // The members that are never called.
};

}  // namespace lockstep::check
