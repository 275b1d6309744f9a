#include "cli/terminal/mend_text.h"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "base/text.h"
#include "check/code/tokens.h"

namespace lockstep::cli {
namespace {

std::string shown(std::string_view code) {
  constexpr std::size_t kLongestLine = 200;
  return printable_line(shortened(replaced_all(code, "\t", "    "), kLongestLine));
}

/// If the lines differ in one token alone, the new one with spaces that put it below the old.
std::optional<std::string> token_below(const check::Hunk& hunk) {
  if (hunk.old_lines.size() != 1 || hunk.new_lines.size() != 1) return std::nullopt;
  // A line alone may have a bracket open, and only the words matter here.
  const auto without_brackets = [](std::string line) {
    std::ranges::replace_if(line, [](char c) { return contains("()[]{}", {&c, 1}); }, ',');
    return line;
  };
  const std::string& old_line = hunk.old_lines.front();
  const std::string& new_line = hunk.new_lines.front();
  const std::string old_code = without_brackets(old_line);
  const std::string new_code = without_brackets(new_line);
  const auto old_tokens = check::program_tokens(old_code, check::Syntax::python);
  const auto new_tokens = check::program_tokens(new_code, check::Syntax::python);
  const auto [ours, theirs] =
      std::ranges::mismatch(old_tokens, new_tokens, {}, &check::Token::text, &check::Token::text);
  if (ours == old_tokens.end() || theirs == new_tokens.end() ||
      old_line.substr(0, ours->start) != new_line.substr(0, theirs->start) ||
      old_line.substr(ours->end()) != new_line.substr(theirs->end()))
    return std::nullopt;
  return std::string(width_of(shown(old_line.substr(0, ours->start))), ' ') + shown(theirs->text);
}

}  // namespace

std::string name_the_cause(const check::Mend& mend, check::Verdict verdict) {
  // One other program's answers need not be right.
  if (verdict == check::Verdict::differs)
    return say("The difference comes from line {line}.", mend.lines.front());
  const bool only_adds =
      std::ranges::all_of(mend.hunks, [](auto& hunk) { return hunk.old_lines.empty(); });
  if (mend.lines.size() > 1) {
    std::vector<std::string> numbers;
    for (const int line : mend.lines) numbers.push_back(std::to_string(line));
    return say("The cause is in lines {lines}.", listed(numbers));
  }
  return only_adds ? say("Something is missing near line {line}.", mend.lines.front())
                   : say("Line {line} is the cause.", mend.lines.front());
}

std::string name_the_effect(const check::Mend& mend, check::Verdict verdict) {
  const std::string boards = count_boards(mend.boards);
  return verdict == check::Verdict::differs
             ? say("With this change, the answers agree on all {boards} tried:", boards)
             : say("With this change, your program is right on all {boards} tried:", boards);
}

std::vector<std::string> describe_mend(const check::Mend& mend, check::Verdict verdict) {
  std::vector<std::string> lines{name_the_cause(mend, verdict) + ' ' +
                                 name_the_effect(mend, verdict)};
  for (const check::Hunk& hunk : mend.hunks) {
    const std::optional<std::string> below = token_below(hunk);
    int number = hunk.line;
    for (const std::string& line : hunk.old_lines)
      lines.push_back(fmt::format("{:>5} {} {}", number++, below ? '|' : '-', shown(line)));
    if (below) {
      lines.push_back("      | " + *below);
      continue;
    }
    number = hunk.line;
    for (const std::string& line : hunk.new_lines)
      lines.push_back(fmt::format("{:>5} + {}", number++, shown(line)));
  }
  return lines;
}

}  // namespace lockstep::cli
