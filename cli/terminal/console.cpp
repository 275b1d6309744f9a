#include "cli/terminal/console.h"

#include <unistd.h>

#include <cstdio>
#include <utility>

#include <fmt/format.h>

#include "base/files.h"
#include "base/text.h"

namespace lockstep::cli {
namespace {

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

/// There is nowhere to report that this failed.
void tell(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

std::string Style::paint(std::string_view code, std::string_view text) const {
  return coloured_ ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

Console::Console()
    : style_(is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty()),
      shows_progress_(is_terminal(STDERR_FILENO)) {}

void Console::write(std::string_view text) {
  clear_progress();
  write_all(STDOUT_FILENO, text, say("standard output"));
}

void Console::warn(std::string_view message) {
  clear_progress();
  tell("lockstep: " + printable(message) + '\n');
}

void Console::progress(std::string_view message) {
  if (!shows_progress_ || (has_progress_ && since_progress_.seconds() < 0.1)) return;
  tell(fmt::format("\r{}\x1b[K", message));
  has_progress_ = true;
  since_progress_ = {};
}

void Console::progress(std::string_view message, std::size_t done, std::size_t all) {
  constexpr std::size_t kWidth = 24;
  if (!shows_progress_ || all == 0) return;
  progress(fmt::format("{} [{:<{}}] {}/{}", message, std::string(kWidth * done / all, '#'), kWidth,
                       done, all));
}

void Console::clear_progress() {
  if (std::exchange(has_progress_, false)) tell("\r\x1b[K");
}

}  // namespace lockstep::cli
