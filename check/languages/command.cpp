// Anything else, through --cmd.

#include <array>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "check/program.h"

namespace lockstep::check {
namespace {

/// The end of the shell word at `start`, and the word without its quotes. The word is empty if the
/// shell would expand anything in it.
std::pair<std::size_t, std::string> shell_word_at(std::string_view command, std::size_t start) {
  std::string word;
  bool expands = false;
  char quote = 0;
  std::size_t at = start;
  for (; at < command.size() && (quote != 0 || !contains(" \t\n;&|<>()", command.substr(at, 1)));
       ++at) {
    const char c = command[at];
    if (quote == 0 ? c == '\'' || c == '"' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (c == '\\' && quote != '\'' && at + 1 < command.size()) {
      word += command[++at];
    } else {
      expands |= quote != '\'' && (c == '$' || c == '`');
      word += c;
    }
  }
  return {at, expands ? "" : word};
}

/// The command with each word that names something in the current folder made absolute.
std::string anchored(std::string_view command) {
  std::string result;
  char last_operator = ';';
  for (std::size_t at = 0; at < command.size();) {
    const auto [end, word] = shell_word_at(command, at);
    if (end == at) {
      if (!contains(" \t", command.substr(at, 1))) last_operator = command[at];
      result += command[at++];
      continue;
    }
    // The shell looks for a bare command on PATH, and what is written belongs in the scratch
    // folder.
    const bool is_bare_command = contains(";&|(\n", {&last_operator, 1}) && !contains(word, "/");
    std::error_code ignored;
    const bool names_file = !word.empty() && !word.starts_with('/') && !is_bare_command &&
                            last_operator != '>' && fs::exists(word, ignored);
    result += names_file ? shell_command(std::array{fs::absolute(word).lexically_normal().native()})
                         : command.substr(at, end - at);
    last_operator = ' ';
    at = end;
  }
  return result;
}

}  // namespace

Program command_program(const std::string& command) {
  if (tokens_of(command).empty()) fail("--cmd is empty; it must be a command that reads a board");
  return {.plain = {.fresh = {"/bin/sh", "-c", anchored(command)}}};
}

}  // namespace lockstep::check
