#include "check/source/outline.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "base/text.h"
#include "check/source/scan.h"
#include "check/source/streams.h"

namespace lockstep::check {
namespace {

/// A name in the code, unless it follows a dot and so is a member's.
struct Use {
  std::string name;
  std::string_view word_before;
  bool is_called = false;
  int depth = 0;  ///< How many braces are open around it.
};

std::vector<Use> uses_in(std::string_view code) {
  std::vector<Use> uses;
  std::string_view before;
  int depth = 0;
  for (std::size_t at = 0, end = 0; at < code.size(); at = std::max(end, at + 1)) {
    depth += (code[at] == '{' ? 1 : 0) - (code[at] == '}' ? 1 : 0);
    for (end = at; end < code.size() && is_in_name(code[end]);) ++end;
    const std::string_view word = code.substr(at, std::max<std::size_t>(end - at, 1));
    const std::size_t next = end > at ? code.find_first_not_of(' ', end) : code.size();
    if (end > at && before != ".")
      uses.push_back({std::string(word), before, next < code.size() && code[next] == '(', depth});
    if (!contains(" \t", word)) before = word;
  }
  return uses;
}

/// The part of a line of Python that holds the names which the line binds. It may take too much,
/// since the only harm is that a name seems to be defined.
std::string_view binding_part(std::string_view line) {
  const std::vector<std::string> words = identifiers_in(line);
  const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  if (has("def") || has("class") || has("import")) return line;
  for (std::size_t at = line.rfind('='); at != std::string_view::npos && at > 0;
       at = line.rfind('=', at - 1)) {
    const bool assigns =
        !contains("=!<>+-*/%&|^", line.substr(at - 1, 1)) && line.substr(at + 1, 1) != "=";
    if (assigns) return line.substr(0, std::min(at, line.find('[')));
  }
  return {};
}

/// The names that a line of Python binds after `for`, `as` or `lambda`.
std::vector<std::string> names_bound_in_passing(std::string_view line) {
  std::vector<std::string> names;
  bool is_binding = false;
  for (const Use& use : uses_in(line)) {
    const bool starts =
        use.word_before == "for" || use.word_before == "as" || use.word_before == "lambda";
    is_binding = starts || (is_binding && use.name != "in" && contains(",(", use.word_before));
    if (is_binding) names.push_back(use.name);
  }
  return names;
}

void outline_python(std::string_view code, Outline& outline) {
  std::set<std::string> bound;
  for (const std::string_view line : lines_of(code)) {
    const bool is_outermost = !line.empty() && line.find_first_of(" \t") != 0;
    const std::vector<Use> names = uses_in(binding_part(line));
    for (const Use& use : names) bound.insert(use.name);
    for (std::string& name : names_bound_in_passing(line)) bound.insert(std::move(name));
    if (!is_outermost) continue;
    const bool is_definition = line.starts_with("def ") || line.starts_with("class ");
    const bool is_import = line.starts_with("import ") || line.starts_with("from ");
    for (const Use& use : names) {
      const bool is_keyword = use.name == "import" || use.name == "from" || use.name == "as";
      if (is_definition ? use.word_before == "def" || use.word_before == "class" : !is_keyword)
        outline.defined.insert(use.name);
    }
    outline.has_start |=
        !is_definition && !is_import && (contains(line, "(") || contains(line, ":"));
  }
  for (const Use& use : uses_in(code)) {
    if (!bound.contains(use.name)) outline.undefined.insert(use.name);
  }
}

/// Only functions and classes count, as a declaration of a variable is hard to tell here.
void outline_c_like(std::string_view code, Outline& outline) {
  const std::vector<Use> uses = uses_in(code);
  std::set<std::string> bound;
  for (const Use& use : uses) {
    const std::string_view before = use.word_before;
    const bool follows_type =
        !before.empty() && before != "return" && before != "new" && before != "else" &&
        (std::isalnum(static_cast<unsigned char>(before.front())) != 0 || contains("]>*&", before));
    if (follows_type) bound.insert(use.name);
    const bool is_type = before == "class" || before == "struct";
    if (follows_type && use.depth == 0 && (use.is_called || is_type))
      outline.defined.insert(use.name);
  }
  for (const Use& use : uses) {
    if (use.is_called && !bound.contains(use.name)) outline.undefined.insert(use.name);
  }
  outline.has_start = std::ranges::count(uses, "main", &Use::name) > 0;
}

}  // namespace

Outline outline_of(std::string_view text, const Language& language) {
  const std::string code = scan(text, language.syntax).code;
  // A program with a redirect left in may never name standard input.
  Outline outline{
      uses_input(code) || contains_any(code, {"open(", "ifstream", "Scanner", "Reader"}),
      contains_any(code, {"print", "Print", "cout", "puts", "console.log", "write", "Write"})};
  if (language.name == "Ruby") outline.prints |= std::ranges::count(identifiers_in(code), "p") > 0;
  if (language.syntax == Syntax::python) {
    outline_python(code, outline);
  } else {
    outline_c_like(code, outline);
  }
  outline.has_start |= !language.needs_main;
  return outline;
}

}  // namespace lockstep::check
