// Bytes to UTF-8, through ICU.
#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace lockstep {

/// ICU's name for the encoding of a text: UTF-8 or UTF-16 if it looks like one, and else CP949,
/// which is what Korean Windows writes.
std::string encoding_of(std::string_view bytes);

/// Converts a stream piece by piece. A byte that fits no character becomes a substitute.
class Decoder {
 public:
  explicit Decoder(const std::string& encoding);

  /// A character that the piece cuts in two comes out with the next piece.
  std::string decode(std::string_view piece);

 private:
  std::shared_ptr<UConverter> converter_;
};

/// A whole text as UTF-8, with no byte-order mark.
std::string to_utf8(std::string_view bytes);

}  // namespace lockstep
