#include "check/mend/editable.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/concatenate.h"
#include "base/text.h"
#include "check/mend/propose/propose.h"
#include "check/source/scan.h"

namespace lockstep::check {
namespace {

/// Some 1,000 lines. The time to think of edits grows with the square of the length.
constexpr std::size_t kMostTokens = 12'000;

/// An edit can make a program do what it never did, and nothing stops one that is not confined.
bool may_do_harm(const Program& program, std::span<const Token> tokens) {
  constexpr std::string_view kNames =
      "File Files FileOutputStream FileWriter ProcessBuilder Runtime Socket __import__ ctypes eval "
      "exec filesystem fopen fstream kill ofstream os pathlib popen rename rmdir shutil socket "
      "subprocess system unlink";
  return !program.is_confined && std::ranges::any_of(tokens, [&](const Token& token) {
    return has_token(kNames, token.text);
  });
}

/// Our copy of such a line is not the user's.
bool touches_a_redirect(const Edit& edit, const Source& source) {
  return std::ranges::any_of(source.redirects, [&](const Redirect& redirect) {
    return std::ranges::any_of(edit.changes, [&](const Change& change) {
      return line_at(source.text, change.start) <= redirect.line &&
             redirect.line <= line_at(source.text, change.end);
    });
  });
}

/// GCC, Clang and javac all begin such a message with FILE:LINE:.
std::set<int> lines_with_errors(std::string_view messages, const std::string& file) {
  std::set<int> lines;
  for (std::string_view message : lines_of(messages)) {
    if (!message.starts_with(file + ':') ||
        !contains_any(message, {"error:", "required from here", "requested here", "in expansion"}))
      continue;
    message.remove_prefix(file.size() + 1);
    lines.insert(number_in<int>(message.substr(0, message.find(':'))).value_or(0));
  }
  return lines;
}

}  // namespace

Editable::Editable(const Program& program)
    : code_(program.source.value().text, program.source.value().language->syntax),
      edits_(propose_edits(code_)) {
  std::erase_if(edits_,
                [&](const Edit& edit) { return touches_a_redirect(edit, *program.source); });
  if (!code_.is_python()) {
    build_woven(program);
    return;
  }
  for (const Statement* statement : code_.statements().front().body) {
    const Token& first = code_[statement->head.begin];
    const Statement* const before = statement->sibling(-1);
    const bool is_decorated = before != nullptr && code_.is(before->head.begin, {"@"});
    if (statement->kind != Construct::otherwise && first.begins_line && !is_decorated)
      separators_.push_back({first.start, first.start, std::string(1, '\0')});
  }
  executable_ = program.build_editable(program, code_.text());
}

void Editable::build_woven(const Program& program) {
  // About as many as can be tried in the time that there is.
  constexpr int kMostEditsInC = 2500;
  constexpr int kMostEditsInJava = 1500;
  constexpr int kMostBuilds = 5;
  const Source& source = program.source.value();
  const bool is_java = source.language->name == "Java";
  Weave& weave = weave_.emplace(code_, source.language->name);
  for (int left = is_java ? kMostEditsInJava : kMostEditsInC; const Edit& edit : edits_) {
    if (weave.add(edit) && --left == 0) break;
  }
  // The edits are made with no knowledge of types, and the compiler says which of them do not fit.
  for (int builds = 1; executable_.warm.empty(); ++builds) try {
      executable_ = program.build_editable(program, weave.text());
    } catch (const CompileError& error) {
      if (builds == kMostBuilds ||
          !weave.drop_blamed(lines_with_errors(error.what(), source.name())))
        throw;
    }
  std::erase_if(edits_, [&](const Edit& edit) { return !weave.choices_for(edit); });
}

std::optional<std::string> Editable::request(const Edit& edit, double seconds) const {
  const std::optional<std::string> rest =
      weave_ ? weave_->choices_for(edit)
             : applied(code_.text(), concatenate({edit.changes, separators_}));
  if (!rest) return std::nullopt;
  return fmt::format("{:.0f}\n{}", seconds * 1e6, *rest);
}

std::unique_ptr<Editable> make_editable(const Program& program) try {
  const Source& source = program.source.value();
  const std::vector<Token> tokens = program_tokens(source.text, source.language->syntax);
  if (tokens.size() > kMostTokens || may_do_harm(program, tokens)) return nullptr;
  return std::make_unique<Editable>(program);
} catch (const std::runtime_error&) {
  return nullptr;  // Whatever stopped our build, the finding stands.
}

}  // namespace lockstep::check
