#include "base/progress_line.h"

#include <unistd.h>

#include <cstdio>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"

namespace lockstep {

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

ProgressLine::ProgressLine() : has_terminal_(is_terminal(STDERR_FILENO)) {}

void ProgressLine::show(std::string_view message) {
  if (!has_terminal_ || (is_shown_ && since_shown_.seconds() < 0.1)) return;
  std::fputs(fmt::format("\r{}\x1b[K", message).c_str(), stderr);
  is_shown_ = true;
  since_shown_ = {};
}

void ProgressLine::show(std::string_view message, std::size_t done, std::size_t all) {
  constexpr std::size_t kWidth = 24;
  if (!has_terminal_ || all == 0) return;
  show(fmt::format("{} [{:<{}}] {}/{}", message, std::string(kWidth * done / all, '#'), kWidth,
                   done, all));
}

void ProgressLine::clear() {
  if (std::exchange(is_shown_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace lockstep
