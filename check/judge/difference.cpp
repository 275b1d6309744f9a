#include "check/judge/difference.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "check/judge/failure_text.h"

namespace lockstep::check {
namespace {

/// A line of an output, for a sentence. It starts near the first byte at which it parts from the
/// other.
std::string quoted_line(const std::string& line, const std::string& other) {
  constexpr std::size_t kLongest = 60;
  if (line.empty()) return say("nothing");
  const auto parts_at =
      static_cast<std::size_t>(std::ranges::mismatch(line, other).in1 - line.begin());
  const std::size_t start = parts_at < kLongest ? 0 : line.rfind(' ', parts_at - kLongest / 2) + 1;
  const std::string part =
      (start > 0 ? "... " : "") + shortened(std::string_view(line).substr(start), kLongest);
  return contains(part, " ") ? '"' + part + '"' : part;
}

std::string line_or_nothing(const std::vector<std::string_view>& lines, std::size_t number) {
  return number <= lines.size() ? single_spaced(lines[number - 1]) : "";
}

}  // namespace

Parting parting_of(std::string_view ours, std::string_view theirs) {
  const std::vector<std::string_view> our_lines = lines_of(ours);
  const std::vector<std::string_view> their_lines = lines_of(theirs);
  const auto next_filled = [](const std::vector<std::string_view>& lines, std::size_t number) {
    while (++number <= lines.size() && line_or_nothing(lines, number).empty()) {
    }
    return number;
  };
  Parting parting;
  do {
    parting = {next_filled(our_lines, parting.our_line),
               next_filled(their_lines, parting.their_line)};
  } while (parting.our_line <= our_lines.size() &&
           line_or_nothing(our_lines, parting.our_line) ==
               line_or_nothing(their_lines, parting.their_line));
  return parting;
}

std::string describe_difference(std::string_view ours, std::string_view theirs,
                                std::string_view other) {
  const auto [our_number, their_number] = parting_of(ours, theirs);
  const std::string our_line = line_or_nothing(lines_of(ours), our_number);
  const std::string their_line = line_or_nothing(lines_of(theirs), their_number);
  std::string both =
      say("it prints {ours}, and {other} prints {theirs}", quoted_line(our_line, their_line), other,
          quoted_line(their_line, our_line));
  if (lines_of(ours).size() <= 1 && lines_of(theirs).size() <= 1) return both;
  return say("line {line} of its output is the first that differs: {difference}", our_number, both);
}

std::string excerpt_around(std::string_view text, std::size_t line) {
  constexpr std::size_t kBefore = 8;
  constexpr std::size_t kAfter = 3;
  const std::vector<std::string_view> lines = lines_of(text);
  const std::size_t first = lines.size() <= kBefore + 1 + kAfter
                                ? 0
                                : std::min(line, lines.size()) - std::min(line, kBefore + 1);
  if (first == 0) return excerpt(text, kBefore + 1 + kAfter, 0);
  const auto start = static_cast<std::size_t>(lines[first].data() - text.data());
  return excerpt(text.substr(0, start), 0, 0) + '\n' +
         excerpt(text.substr(start), kBefore + 1 + kAfter, 0);
}

}  // namespace lockstep::check
