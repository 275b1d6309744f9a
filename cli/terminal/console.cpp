#include "cli/terminal/console.h"

#include <unistd.h>

#include <cstdio>

#include <fmt/format.h>

#include "base/files.h"
#include "base/text.h"

namespace lockstep::cli {

std::string Style::paint(std::string_view code, std::string_view text) const {
  return coloured_ ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

Console::Console() : style_(is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty()) {}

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
