#include "base/xml.h"

#include <fmt/format.h>

#include "base/text.h"

namespace lockstep {

std::string xml_text(std::string_view text) {
  const std::string shown = printable(text);
  std::string result;
  for (std::string_view left = shown; !left.empty();) {
    const auto [code, bytes] = first_character(left);
    if (code == 0xfffe || code == 0xffff) {
      result += fmt::format("\\u{:x}", code);
    } else {
      result += contains("<>&\"'\n\t", bytes) ? fmt::format("&#{};", code) : std::string(bytes);
    }
    left.remove_prefix(bytes.size());
  }
  return result;
}

}  // namespace lockstep
