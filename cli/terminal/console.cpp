#include "cli/terminal/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "base/files.h"
#include "base/text.h"

namespace lockstep::cli {
namespace {

/// As in man(1), COLUMNS overrules the terminal. Very long lines are hard to read on any screen.
std::size_t width_for_prose() {
  constexpr std::size_t kLeast = 40;
  constexpr std::size_t kMost = 100;
  winsize window{};
  const bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
  const std::size_t columns = number_in<std::size_t>(environment("COLUMNS"))
                                  .value_or(is_known ? window.ws_col : Style::kUsualWidth);
  return std::clamp(columns, kLeast, kMost);
}

}  // namespace

std::string Style::paint(std::string_view code, std::string_view text) const {
  return coloured_ ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

Console::Console()
    : style_(is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty(), width_for_prose()) {}

void Console::write(std::string_view text) {
  progress_.clear();
  write_all(STDOUT_FILENO, text, say("standard output"));
}

void Console::warn(std::string_view message) {
  progress_.clear();
  // There is nowhere to report that this failed.
  std::fputs(("lockstep: " + printable(message) + '\n').c_str(), stderr);
}

}  // namespace lockstep::cli
