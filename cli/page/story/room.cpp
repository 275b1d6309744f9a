#include "cli/page/story/room.h"

#include <algorithm>

#include "base/text.h"

namespace lockstep::cli {
namespace {

/// What a byte of printable text takes in the page's JSON, which has no "<".
std::size_t escaped_size(char byte) {
  if (byte == '<') return 6;
  return contains("\"\\\n\t", {&byte, 1}) ? 2 : 1;
}

}  // namespace

std::string Room::take(std::string_view text) {
  std::string shown = printable(text);
  left_ -= std::min(left_, overhead_);
  std::size_t length = 0;
  while (length < shown.size() && escaped_size(shown[length]) <= left_)
    left_ -= escaped_size(shown[length++]);
  if (left_ > 0 && length == shown.size()) return shown;
  left_ = 0;
  return length < shown.size() ? shortened(shown, length) : shown + "...";
}

std::vector<std::string> Room::take_all(std::span<const std::string> texts) {
  std::vector<std::string> taken;
  for (const std::string& text : texts) {
    if (has_run_out()) break;
    taken.push_back(take(text));
  }
  return taken;
}

}  // namespace lockstep::cli
