#include "cli/terminal/rules_text.h"

#include <algorithm>

#include "base/text.h"

namespace lockstep::cli {
namespace {

/// The text in a column of its own, with `lead` before its first line. The lead is `margin` wide.
std::string hanging(std::string lead, std::size_t margin, std::string_view text,
                    const Style& style) {
  constexpr std::size_t kLeastRoom = 20;
  std::string result;
  for (const std::string& line :
       wrapped(text, std::max(style.width(), margin + kLeastRoom) - margin)) {
    result += lead + line + '\n';
    lead.assign(margin, ' ');
  }
  return result;
}

std::string beside_name(const Passage& passage, std::size_t column, const Style& style) {
  const std::string gap(column - width_of(passage.name), ' ');
  return hanging("  " + style.strong(passage.name) + gap, 2 + column, passage.text, style);
}

/// A line of an input's layout ends in a remark, which may wrap. All before that keeps its place.
std::string describe_code_line(std::string_view code, const Style& style) {
  if (code.empty()) return "\n";
  const std::string line = "  " + std::string(code);
  if (width_of(line) <= style.width()) return line + '\n';
  const std::string lead = line.substr(0, line.rfind("  ", line.find_last_not_of(' ')) + 2);
  return hanging(lead, width_of(lead), line.substr(lead.size()), style);
}

std::string describe_passage(const Passage& passage, std::size_t widest_rule, const Style& style) {
  if (passage.kind == Passage::Kind::rule) return beside_name(passage, widest_rule + 2, style);
  if (passage.kind == Passage::Kind::item)
    return beside_name(passage, width_of(passage.name) + 1, style);
  std::string text;
  if (passage.kind == Passage::Kind::verbatim) {
    for (const std::string_view line : lines_of(passage.text))
      text += describe_code_line(line, style);
    return text;
  }
  for (const std::string& line : wrapped(passage.text, style.width()))
    text += (passage.kind == Passage::Kind::heading ? style.strong(line) : line) + '\n';
  return text;
}

}  // namespace

std::string describe_passages(std::span<const Passage> passages, const Style& style) {
  std::size_t widest_rule = 0;
  for (const Passage& passage : passages) {
    if (passage.kind == Passage::Kind::rule)
      widest_rule = std::max(widest_rule, width_of(passage.name));
  }
  std::string text;
  for (std::size_t i = 0; i < passages.size(); ++i) {
    // The rows of a table, and the items of a list, stay together.
    if (i > 0 && (passages[i].name.empty() || passages[i].kind != passages[i - 1].kind))
      text += '\n';
    text += describe_passage(passages[i], widest_rule, style);
  }
  return text;
}

}  // namespace lockstep::cli
