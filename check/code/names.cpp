#include "check/code/names.h"

#include <algorithm>

#include "base/text.h"

namespace lockstep::check {
namespace {

constexpr std::string_view kChangingMethods =
    "add addAll addFirst addLast append appendleft assign clear discard emplace emplace_back erase "
    "extend insert offer poll pop pop_back pop_front popleft push push_back push_front put remove "
    "reverse set sort update";
constexpr std::string_view kChangingFunctions =
    "copy fill heappop heappush memcpy memset reverse sort swap";

/// The variable at the start of each operand, as `a` and `b` in `a[i], b.x`.
void add_roots(const Code& code, Span span, NameSet& names) {
  for (std::size_t i = span.begin; i < span.end; ++i) {
    if (!code.is_name(i) || is_member(code, i) || code.is_name(i + 1)) continue;
    names.insert(code[i].text);
    i = code.operand_from(i).end - 1;
  }
}

/// What comes before the sign of an assignment, back to the start of its expression.
Span target_of(const Code& code, Span head, std::size_t sign) {
  std::size_t begin = sign;
  while (begin > head.begin && !code.is(begin - 1, kAssignments) &&
         code[begin - 1].partner <= begin - 1 && !code.is(begin - 1, {";"}) &&
         (code.is_python() || !code.is(begin - 1, {","})))
    begin = code[begin - 1].partner;
  return {begin, sign};
}

int indices_after(const Code& code, std::size_t name) {
  int count = 0;
  for (std::size_t at = name + 1; code.is(at, {"["}); at = code[at].partner + 1) ++count;
  return count;
}

/// The second name of `[a][b]` or of `a, b`. Else 0.
std::size_t second_of_pair(const Code& code, std::size_t first) {
  const bool are_indices = code.is(first - 1, {"["}) && code.is(first + 1, {"]"}) &&
                           code.is(first + 2, {"["}) && code.is(first + 4, {"]"});
  if (are_indices) return code.is_name(first + 3) ? first + 3 : 0;
  const std::size_t second = first + (code.is(first + 2, {"int"}) ? 3 : 2);
  const bool are_listed =
      code.is(first + 1, {","}) && code.is_name(second) && code.operand_from(second).size() == 1;
  // A row and a column are spelt alike, but for one letter.
  const std::string_view a = code[first].text;
  const std::string_view b = code[second].text;
  const bool are_alike =
      a.size() == b.size() && (a.size() == 1 || a[0] == b[0] || a.back() == b.back());
  return are_listed && are_alike && a != b ? second : 0;
}

/// By `cin` or by `scanf`.
bool is_read_into(const Code& code, Span head, std::size_t name) {
  return (code.is(name - 1, {">>"}) && code.find(head, {"cin"}) < name) ||
         (code.is(name - 1, {"&"}) && code.is(name - 2, {","}));
}

bool calls_one_of(const Code& code, std::size_t name, std::string_view names) {
  return code.is(name + 1, {"("}) && has_token(names, code[name].text);
}

const Statement& outermost(const Statement& statement) {
  return statement.parent != nullptr ? outermost(*statement.parent) : statement;
}

}  // namespace

NameSet names_written_by(const Code& code, const Statement& statement) {
  NameSet names;
  const Span head = statement.head;
  if (statement.kind == Construct::loop && statement.condition.empty()) {
    const Span header = code.is_python() ? head : code.within(head.begin + 1);
    if (!header.empty()) add_roots(code, {header.begin, code.find(header, {"in", ":"})}, names);
  }
  for (std::size_t i = head.begin, operand = i; i < head.end; ++i) {
    if (code.is_name(i) && !is_member(code, i) && i >= code.operand_from(operand).end) operand = i;
    if (code.is(i, kAssignments)) add_roots(code, target_of(code, head, i), names);
    if (code.is(i, {"++", "--"})) names.insert(code[code.is_name(i + 1) ? i + 1 : operand].text);
    if (is_read_into(code, head, i)) names.insert(code[i].text);
    if (is_member(code, i) && calls_one_of(code, i, kChangingMethods))
      names.insert(code[operand].text);
    if (calls_one_of(code, i, kChangingFunctions) && code.is_name(i + 2))
      names.insert(code[i + 2].text);
  }
  return names;
}

NameSet names_in(const Code& code, Span span) {
  NameSet names;
  for (std::size_t i = span.begin; i < span.end; ++i) {
    if (code.is_name(i) && !is_member(code, i)) names.insert(code[i].text);
  }
  return names;
}

Names::Names(const Code& code) : code_(code) {
  // A function may use a global that is first set below it, so the outer names come first.
  for (const bool is_local : {false, true}) {
    for (const Statement& statement : code.statements()) {
      if (statement.parent == nullptr ||
          is_local != (statement.inside(Construct::function) != nullptr))
        continue;
      code.is_python() ? declare_in_python(statement) : declare_in_c_like(statement);
    }
  }
  for (const Statement& statement : code.statements()) note_uses_in(statement);
}

void Names::declare_in_python(const Statement& statement) {
  const Span head = statement.head;
  const Statement* const function = statement.inside(Construct::function);
  const Span all = outermost(statement).all;
  const auto add = [&](const NameSet& names, Span scope) {
    for (const std::string_view name : names) {
      const Name* const known = lookup(head.begin, name);
      if (known == nullptr || known->scope.end > scope.end) names_.emplace(name, Name{scope});
    }
  };
  if (statement.kind == Construct::function) {
    for (const std::string_view name : names_in(code_, code_.within(code_.find(head, {"("}))))
      names_.emplace(name, Name{.scope = statement.all, .is_parameter = true});
    return;
  }
  if (code_.is(head.begin, {"global"})) return add(names_in(code_, head), all);
  NameSet set;
  for (const std::string_view name : names_written_by(code_, statement)) {
    for (std::size_t i = head.begin; i < head.end; ++i) {
      if (code_[i].text == name && code_.is(i + 1, {"=", ",", "in", ")"})) set.insert(name);
    }
  }
  add(set, function != nullptr ? Span{head.begin, function->all.end} : all);
  for (std::size_t i = head.begin + 1; i < head.end; ++i) {
    if (code_.is(i, {"for", "lambda"}))
      add(names_in(code_, {i, code_.find({i, head.end}, {"in", ":"})}), head);
  }
}

void Names::declare_in_c_like(const Statement& statement) {
  const Span head = statement.head;
  const std::size_t bracket = code_.find(head, {"("});
  if (statement.kind == Construct::declaration) {
    const Span around = statement.parent->all;
    declare(head, statement.parent->kind == Construct::type ? around : Span{head.end, around.end});
  } else if (statement.kind == Construct::function && bracket < head.end) {
    for (const Span parameter : code_.split(code_.within(bracket), {","}))
      declare(parameter, statement.all);
  } else if (code_.is(head.begin, {"for"})) {
    const Span first = code_.split(code_.within(bracket), {";", ":"}).front();
    if (!code_.is(first.begin + 1, {"="})) declare(first, {bracket, statement.all.end});
  } else if (code_[head.begin + 1].text == "define") {
    names_.emplace(code_[head.begin + 2].text, Name{outermost(statement).all, "int"});
  }
}

void Names::declare(Span declaration, Span scope) {
  std::string type;
  for (Span part : code_.split(declaration, {","})) {
    part.end = code_.find(part, {"=", "(", "{", ";"});
    std::size_t name = part.end;
    for (std::size_t i = part.begin; i < part.end; i = code_[i].partner + 1) {
      if (code_.is_name(i)) name = i;
    }
    if (name == part.end) {  // As in `auto [row, column]`.
      for (const auto each : names_in(code_, part)) names_.emplace(each, Name{scope, "int"});
      continue;
    }
    for (std::size_t i = part.begin; i < name; ++i) {
      if (!code_.is(i, {"static", "final", "const", "public", "private", "&"}))
        type += code_[i].text;
    }
    const auto added = names_.emplace(code_[name].text, Name{scope, type});
    shapes_[&added->second].indices =
        indices_after(code_, name) + static_cast<int>(std::ranges::count(type, '['));
  }
}

void Names::note_uses_in(const Statement& statement) {
  for (std::size_t i = statement.head.begin; i < statement.head.end; ++i) {
    if (!code_.is_name(i)) continue;
    if (const std::size_t second = second_of_pair(code_, i))
      pairs_.emplace(code_[i].text, code_[second].text);
    if (statement.kind == Construct::loop && code_.is(i - 1, {"<", "<=", "(", ","}))
      bounds_.insert(code_[i].text);
    if (is_member(code_, i)) {
      if (!code_.is(i + 1, {"("})) fields_.insert(code_[i].text);
    } else if (const Name* const name = lookup(i, code_[i].text)) {
      Shape& shape = shapes_[name];
      shape.indices = std::max(shape.indices, indices_after(code_, i));
      shape.has_members |= code_.is(i + 1, {".", "->"});
      shape.is_called |= code_.is(i + 1, {"("}) && statement.kind != Construct::declaration;
    }
  }
}

const Names::Name* Names::lookup(std::size_t token, std::string_view name) const {
  const Name* innermost = nullptr;
  for (auto [each, end] = names_.equal_range(name); each != end; ++each) {
    const Span scope = each->second.scope;
    if (scope.holds(token) && (innermost == nullptr || scope.size() < innermost->scope.size()))
      innermost = &each->second;
  }
  return innermost;
}

bool Names::is_known_at(std::size_t token, std::string_view name) const {
  return !names_.contains(name) || lookup(token, name) != nullptr;
}

std::vector<std::string_view> Names::stand_ins(std::size_t name) const {
  const std::string_view own_name = code_[name].text;
  std::vector<std::string_view> found;
  if (is_member(code_, name)) {
    if (fields_.contains(own_name) && own_name != "length" && own_name != "out")
      std::ranges::remove_copy(fields_, std::back_inserter(found), own_name);
    return found;
  }
  const Name* const own = lookup(name, own_name);
  if (!shapes_.contains(own) || shapes_.at(own).is_called) return found;
  const Shape& shape = shapes_.at(own);
  for (const auto& [other_name, other] : names_) {
    if (&other == own || lookup(name, other_name) != &other || !shapes_.contains(&other)) continue;
    const Shape& others = shapes_.at(&other);
    const bool is_used_alike = others.indices == shape.indices && !others.is_called &&
                               (shape.indices > 0 || others.has_members == shape.has_members);
    // A list that is passed on whole shows nothing of its shape.
    const bool may_be_whole = code_.is_python() && !code_.is(name + 1, {"[", "."}) &&
                              shape.indices > 0 && others.indices == 0 && !others.is_called &&
                              other.is_parameter;
    if (other.type == own->type && (is_used_alike || may_be_whole)) found.push_back(other_name);
  }
  return found;
}

NameSet Names::of_type_at(std::size_t token, int indices, Words types) const {
  NameSet found;
  for (const auto& [name, declared] : names_) {
    const auto shape = shapes_.find(&declared);
    if (shape != shapes_.end() && shape->second.indices == indices && !shape->second.is_called &&
        (code_.is_python() || contains_any(declared.type, types)) &&
        lookup(token, name) == &declared)
      found.insert(name);
  }
  return found;
}

NameSet Names::numbers_at(std::size_t token, int indices) const {
  NameSet found = of_type_at(token, indices, {"int", "long"});
  // A container of numbers is none itself.
  std::erase_if(found, [&](auto name) {
    const std::string& type = lookup(token, name)->type;
    return contains_any(type, {"pair", "tuple", "Point"}) ||
           std::ranges::count(type, '<') > indices;
  });
  return found;
}

NameSet Names::flags_at(std::size_t token, int indices) const {
  return of_type_at(token, indices, {"bool"});
}

bool Names::is_number(Span operand) const {
  if (is_member(code_, operand.end - 1)) return fields_.contains(code_[operand.end - 1].text);
  if (code_.is(operand.end - 1, {")"}))
    return code_.is(operand.begin, {"len", "abs"}) || code_.is(operand.end - 3, {"size"});
  const Name* const name = lookup(operand.begin, code_[operand.begin].text);
  if (!shapes_.contains(name)) return false;
  const Shape& shape = shapes_.at(name);
  return indices_after(code_, operand.begin) == shape.indices &&
         (shape.indices > 0 || !shape.has_members) &&
         (code_.is_python() || name->type.starts_with("int") || name->type.starts_with("long"));
}

}  // namespace lockstep::check
