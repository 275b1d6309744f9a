// A program as a tree of statements. It is read by its brackets and its indentation, with no
// grammar, and so serves for Python, C, C++ and Java. Whatever rests on it is a guess, which the
// compiler or a run must confirm.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "check/code/tokens.h"

namespace lockstep::check {

using Words = std::initializer_list<std::string_view>;

/// The tokens from `begin` up to, and without, `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
  [[nodiscard]] bool empty() const { return begin >= end; }
  [[nodiscard]] bool holds(std::size_t token) const { return begin <= token && token < end; }
};

enum class Construct : std::uint8_t {
  simple,
  declaration,  ///< Of variables, with their type.
  branch,
  otherwise,  ///< An `else`, an `elif` or a `catch`. It follows its branch as a sibling.
  loop,
  function,
  type,
  block,  ///< Anything else that has a body, and the whole program.
  label,  ///< Or a line for the preprocessor, or an `import`.
};

struct Statement {
  Construct kind = Construct::simple;
  Span head{};  ///< All but its body.
  Span all{};
  Span condition{};
  const Statement* parent = nullptr;
  std::vector<const Statement*> body{};
  bool is_body_open = false;  ///< It has braces or lines of its own, and so room for more.

  /// The nearest one of that kind around it, or null. A loop is not sought beyond a function.
  [[nodiscard]] const Statement* inside(Construct wanted) const;
  /// The sibling that many places later, or null.
  [[nodiscard]] const Statement* sibling(std::ptrdiff_t places) const;
  /// With every `else` that belongs to it.
  [[nodiscard]] Span whole() const;
  /// Nothing but its own `else` follows it in its parent's body.
  [[nodiscard]] bool is_last() const { return parent->body.back()->all.end == whole().end; }
};

class Code {
 public:
  /// The text must outlive it.
  Code(std::string_view text, Syntax syntax);
  Code(const Code&) = delete;
  Code& operator=(const Code&) = delete;

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] bool is_python() const { return syntax_ == Syntax::python; }
  /// In the order of the text. The first is the whole program.
  [[nodiscard]] const std::deque<Statement>& statements() const { return statements_; }

  /// Before the first token and after the last, there are empty ones.
  [[nodiscard]] const Token& operator[](std::size_t index) const;
  [[nodiscard]] bool is(std::size_t index, Words words) const {
    return (*this)[index].kind != Token::Kind::type_part &&
           std::ranges::count(words, (*this)[index].text) > 0;
  }
  [[nodiscard]] bool is_name(std::size_t index) const {
    return (*this)[index].kind == Token::Kind::name;
  }
  [[nodiscard]] bool is_jump(const Statement& statement) const {
    return is(statement.head.begin, {"continue", "break", "return"});
  }
  [[nodiscard]] std::string text_of(Span span) const;
  [[nodiscard]] int line_of(const Statement& statement) const {
    return (*this)[statement.head.begin].line;
  }
  /// The name of a function.
  [[nodiscard]] std::string_view name_of(const Statement& function) const;
  /// The last one whose head has a token on that line, or null.
  [[nodiscard]] const Statement* statement_at(int line) const;
  /// Also true of a line with no code.
  [[nodiscard]] bool has_only_braces(int line) const;

  /// What lies between a bracket and its partner.
  [[nodiscard]] Span within(std::size_t opening) const {
    return {opening + 1, (*this)[opening].partner};
  }
  /// The first of these words that is in no bracket, or the span's end.
  [[nodiscard]] std::size_t find(Span span, Words words) const;
  /// The parts between those of these words that are in no bracket.
  [[nodiscard]] std::vector<Span> split(Span span, Words words) const;
  /// A name with the indices, arguments and members that follow it.
  [[nodiscard]] Span operand_from(std::size_t name) const;

 private:
  std::string_view text_;
  Syntax syntax_;
  std::vector<Token> tokens_;
  std::deque<Statement> statements_;
};

}  // namespace lockstep::check
