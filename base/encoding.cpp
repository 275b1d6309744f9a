#include "base/encoding.h"

#include <cstdint>

#include "base/error.h"
#include "base/text.h"

namespace lockstep {

const char* detect_utf16(std::string_view start) {
  if (start.size() < 2) return nullptr;
  if (start.starts_with("\xff\xfe") || (start[0] != 0 && start[1] == 0)) return "UTF-16LE";
  if (start.starts_with("\xfe\xff") || (start[0] == 0 && start[1] != 0)) return "UTF-16BE";
  return nullptr;
}

Transcoder::Transcoder(const char* encoding) : converter_(iconv_open("UTF-8", encoding)) {
  if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
    fail_with_errno("this system cannot convert text from {}", encoding);
  }
}

std::string Transcoder::convert(std::string_view piece) {
  constexpr std::string_view kReplacement = "\xef\xbf\xbd";
  pending_ += piece;
  // No byte grows beyond the three of a replacement.
  std::string result(pending_.size() * kReplacement.size(), '\0');
  char* in = pending_.data();
  char* out = result.data();
  std::size_t in_left = pending_.size();
  std::size_t out_left = result.size();
  while (iconv(converter_, &in, &in_left, &out, &out_left) == SIZE_MAX && errno == EILSEQ) {
    out += kReplacement.copy(out, out_left);
    out_left -= kReplacement.size();
    if (in_left == 0) break;
    ++in, --in_left;
  }
  pending_.erase(0, pending_.size() - in_left);
  result.resize(result.size() - out_left);
  return result;
}

std::string to_utf8(std::string_view bytes) {
  std::string text(bytes);
  if (const char* utf16 = detect_utf16(bytes)) text = Transcoder(utf16).convert(bytes);
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return is_utf8(text) ? text : Transcoder("CP949").convert(text);
}

}  // namespace lockstep
