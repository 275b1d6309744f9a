// Bytes to UTF-8, through ICU.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct UConverter;

namespace lockstep {

/// "UTF-16LE" or "UTF-16BE", if a text that starts with these bytes looks like one.
std::optional<std::string> utf16_of(std::string_view bytes);

/// Converts a stream piece by piece. A byte that fits no character becomes a substitute.
class Decoder {
 public:
  explicit Decoder(const std::string& encoding);

  /// A character that the piece cuts in two comes out with the next piece.
  std::string decode(std::string_view piece);

 private:
  std::shared_ptr<UConverter> converter_;
};

/// A whole text in UTF-8, UTF-16 or CP949, as UTF-8 with no byte-order mark.
std::string to_utf8(std::string_view bytes);

}  // namespace lockstep
