#include "fuzz/compare/sanitizer_report.h"

#include <optional>

#include "base/os/symbols.h"
#include "base/text.h"

namespace lockstep::fuzz {
namespace {

constexpr std::size_t kMostReportLines = 24;
constexpr std::size_t kLongestReportLine = 300;
constexpr std::string_view kRuntimeError = ": runtime error: ";

/// From "/src/game.h:88" or "/src/game.h:88:13".
std::optional<os::Frame> frame_at(std::string_view place) {
  os::Frame frame;
  for (std::size_t colon = 0; (colon = place.rfind(':')) != std::string_view::npos;) {
    const std::optional<int> number = number_in<int>(place.substr(colon + 1));
    if (!number) break;
    frame.line = *number;
    place = place.substr(0, colon);
  }
  frame.file = place;
  return frame.line > 0 ? std::optional(frame) : std::nullopt;
}

/// A line of a stack is "#1 0x4f in f(int) /src/game.h:88", which "(program+0x4f)" may follow.
std::optional<os::Frame> frame_in(std::string_view line) {
  if (line.ends_with(')')) line = line.substr(0, line.rfind(" ("));
  const std::size_t path = line.find(" /");
  return frame_at(line.substr((path != std::string_view::npos ? path : line.rfind(' ')) + 1));
}

/// The C and C++ libraries name their own files by relative paths.
bool is_in_game(const os::Frame& frame) {
  return frame.is_own_code() && frame.file.starts_with('/') &&
         !contains_any(frame.file, {"/libsanitizer/", "/compiler-rt/", "/os/sanitizers.cpp"});
}

bool is_line_of_stack(std::string_view line) {
  return line.starts_with(' ') && single_spaced(line).starts_with('#');
}

/// From a line such as "==12==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60".
void take_heading(std::string_view line, SanitizerReport& report) {
  constexpr std::string_view kMark = "Sanitizer: ";
  const std::size_t mark = line.find(kMark);
  if (mark == std::string_view::npos || !report.sanitizer.empty()) return;
  const std::string_view before = line.substr(0, mark + kMark.size() - 2);
  const std::string_view after = line.substr(mark + kMark.size());
  report.symptom = report.sanitizer = before.substr(before.rfind(' ') + 1);
  report.fault = after.substr(0, std::min({after.find(" on "), after.find(" ("), after.find(':')}));
}

}  // namespace

SanitizerReport read_sanitizer_report(std::string_view written) {
  SanitizerReport report;
  std::vector<std::string> kept;
  bool is_in_harness = false;  // As the rest of a stack is, once it has come to the kit.
  for (const std::string_view line : lines_of(written)) {
    take_heading(line, report);
    std::optional<os::Frame> frame;
    if (is_line_of_stack(line)) {
      is_in_harness |= contains_any(line, {"lockstep::detail::Play<", "lockstep::fuzz::"});
      frame = frame_in(line);
      if (is_in_harness || !frame || !is_in_game(*frame)) continue;
    } else if (contains(line, kRuntimeError)) {
      report.symptom = line.substr(0, line.find(kRuntimeError));
      frame = frame_at(report.symptom);
    } else {
      is_in_harness = false;
    }
    if (frame && frame->is_own_code() && report.place.empty()) report.place = frame->place();
    if (line.find_first_not_of("= ") != std::string_view::npos && kept.size() < kMostReportLines)
      kept.push_back(shortened(printable_line(line), kLongestReportLine));
  }
  report.text = joined(kept, "\n");
  return report;
}

}  // namespace lockstep::fuzz
