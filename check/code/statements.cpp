#include "check/code/statements.h"

#include <utility>

namespace lockstep::check {
namespace {

class StatementReader {
 public:
  StatementReader(const Code& code, Span all) : code_(code), at_(all.begin), end_(all.end) {}

  std::deque<Statement> run() {
    Statement& program = statements_.emplace_back(Statement{Construct::block, {}, {at_, end_}});
    program.is_body_open = true;
    while (at_ < end_) code_.is_python() ? read_python_line(program) : read_c_like(program, end_);
    return std::move(statements_);
  }

 private:
  /// Takes the tokens up to `head_end`.
  Statement& add(Statement& parent, Construct kind, std::size_t head_end) {
    const Span head{at_, std::min(head_end, end_)};
    Statement& added = statements_.emplace_back(Statement{kind, head, head, {}, &parent});
    parent.body.push_back(&added);
    at_ = head.end;
    return added;
  }

  /// Brackets hold a line open.
  [[nodiscard]] std::size_t end_of_line() const {
    std::size_t end = at_;
    do {
      end = std::max(end, code_[end].partner) + 1;
    } while (end < end_ && !code_[end].begins_line);
    return end;
  }

  [[nodiscard]] std::size_t column_of(std::size_t token) const {
    return code_[token].start - code_.text().rfind('\n', code_[token].start);
  }

  [[nodiscard]] Construct python_kind() const {
    if (code_.is(at_, {"if"})) return Construct::branch;
    if (code_.is(at_, {"elif", "else", "except", "finally"})) return Construct::otherwise;
    if (code_.is(at_, {"for", "while"})) return Construct::loop;
    if (code_.is(at_, {"def"})) return Construct::function;
    if (code_.is(at_, {"class"})) return Construct::type;
    if (code_.is(at_, {"import", "from", "global", "nonlocal", "@"})) return Construct::label;
    const bool opens = code_.is(at_, {"try", "with"}) || code_.is(end_of_line() - 1, {":"});
    return opens ? Construct::block : Construct::simple;
  }

  void read_python_line(Statement& parent) {
    const std::size_t end = end_of_line();
    const Construct kind = python_kind();
    if (kind == Construct::simple || kind == Construct::label) {
      add(parent, kind, code_.find({at_, end}, {";"}));
      if (at_ < end) ++at_;
      return;
    }
    Statement& added = add(parent, kind, code_.find({at_, end}, {":"}) + 1);
    if (code_.is(added.head.begin, {"if", "elif", "while"}))
      added.condition = {added.head.begin + 1, at_ - 1};
    added.is_body_open = at_ >= end;
    while (at_ < end || (at_ < end_ && column_of(at_) > column_of(added.head.begin)))
      read_python_line(added);
    added.all.end = at_;
  }

  void read_c_like(Statement& parent, std::size_t end) {
    if (code_.is(at_, {"#"})) {
      add(parent, Construct::label, end_of_line());
    } else if (code_.is(at_, {"case", "default"}) || code_.is(at_ + 1, {":"})) {
      add(parent, Construct::label, std::min(code_.find({at_, end}, {":", "->"}) + 1, end));
    } else if (code_.is(at_, {"{"})) {
      read_body(add(parent, Construct::block, at_), end);
    } else if (code_.is(at_, {"if", "else", "for", "while", "do", "switch", "try", "catch",
                              "finally"})) {
      read_control(parent, end);
    } else {
      read_plain(parent, end);
    }
  }

  void read_control(Statement& parent, std::size_t end) {
    const std::size_t word = at_ + (code_.is(at_, {"else"}) && code_.is(at_ + 1, {"if"}) ? 1 : 0);
    const bool has_brackets = code_.is(word + 1, {"("}) && !code_.is(word, {"else", "do"});
    const Span brackets = has_brackets ? code_.within(word + 1) : Span{word, word};
    const Construct kind = code_.is(at_, {"if"})                         ? Construct::branch
                           : code_.is(at_, {"else", "catch", "finally"}) ? Construct::otherwise
                           : code_.is(at_, {"for", "while", "do"})       ? Construct::loop
                                                                         : Construct::block;
    Statement& added = add(parent, kind, brackets.end + 1);
    if (code_.is(word, {"if", "while"})) added.condition = brackets;
    if (const auto parts = code_.split(brackets, {";"}); parts.size() == 3)
      added.condition = parts[1];
    read_body(added, end);
    if (code_.is(word, {"do"}) && code_.is(at_, {"while"})) {
      added.condition = code_.within(at_ + 1);
      added.all.end = at_ = std::min(code_.find({at_, end}, {";"}) + 1, end);
    }
  }

  void read_body(Statement& statement, std::size_t end) {
    statement.is_body_open = code_.is(at_, {"{"});
    if (statement.is_body_open) {
      const std::size_t closing = code_[at_++].partner;
      while (at_ < closing) read_c_like(statement, closing);
      at_ = closing + 1;
    } else if (at_ < end) {
      read_c_like(statement, end);
      while (code_.is(at_, {"else"}) && is_open_to_else(*statement.body.back()))
        read_c_like(statement, end);
    }
    statement.all.end = at_;
  }

  static bool is_open_to_else(const Statement& statement) {
    return statement.kind != Construct::loop && !statement.condition.empty();
  }

  /// A simple statement or a declaration, or else a function or a type with its body.
  void read_plain(Statement& parent, std::size_t end) {
    const Span head{at_, code_.find({at_, end}, {";", "{"})};
    const auto has = [&](Words words) { return code_.find(head, words) < head.end; };
    const bool is_local =
        parent.kind == Construct::function || parent.inside(Construct::function) != nullptr;
    if (code_.is(head.end, {"{"}) && !has({"=", "enum"})) {
      if (has({"("}) && !is_local)
        return read_body(add(parent, Construct::function, head.end), end);
      if (has({"class", "struct", "union", "interface", "namespace"}))
        return read_body(add(parent, Construct::type, head.end), end);
      if (code_.is(head.end - 1, {"static"}))
        return read_body(add(parent, Construct::function, head.end), end);
    }
    const Construct kind = has({"import", "package", "using", "typedef"}) ? Construct::label
                           : !is_local || is_declaration()                ? Construct::declaration
                                                                          : Construct::simple;
    add(parent, kind, std::min(code_.find({at_, end}, {";"}) + 1, end));
  }

  /// It is one if a name follows a type.
  [[nodiscard]] bool is_declaration() const {
    if (code_[at_].kind == Token::Kind::keyword)
      return !code_.is(at_,
                       {"return", "break", "continue", "throw", "goto", "new", "delete", "this"});
    if (!code_.is_name(at_)) return false;
    std::size_t next = at_ + 1;
    while (code_.is(next, {"::", "."})) next += 2;
    while (code_[next].kind == Token::Kind::type_part || code_.is(next, {"*", "&"}) ||
           (code_.is(next, {"["}) && code_.is(next + 1, {"]"})) || code_.is(next, {"]"}))
      ++next;
    return code_.is_name(next);
  }

  const Code& code_;
  std::size_t at_;
  std::size_t end_;
  std::deque<Statement> statements_;
};

}  // namespace

std::deque<Statement> read_statements(const Code& code, Span all) {
  return StatementReader(code, all).run();
}

}  // namespace lockstep::check
