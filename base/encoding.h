// Other encodings to UTF-8, through the C library's iconv.
#pragma once

#include <iconv.h>

#include <string>
#include <string_view>

namespace lockstep {

inline constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

/// "UTF-16LE" or "UTF-16BE" if a text that starts with these bytes is in one, else null.
const char* detect_utf16(std::string_view start);

/// Converts a stream piece by piece. A byte that fits no character becomes U+FFFD.
class Transcoder {
 public:
  explicit Transcoder(const char* encoding);
  Transcoder(const Transcoder&) = delete;
  Transcoder& operator=(const Transcoder&) = delete;
  ~Transcoder() { iconv_close(converter_); }

  /// A character that the piece cuts in two comes out with the next piece.
  std::string convert(std::string_view piece);

 private:
  iconv_t converter_;
  std::string pending_;
};

/// A whole text in UTF-8, UTF-16 or CP949, as UTF-8 with no byte-order mark.
std::string to_utf8(std::string_view bytes);

}  // namespace lockstep
