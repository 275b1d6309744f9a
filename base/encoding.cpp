#include "base/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <memory>
#include <utility>

namespace lockstep {
namespace {

using Converter = std::shared_ptr<UConverter>;

Converter converter_from(const char* encoding) {
  UErrorCode status = U_ZERO_ERROR;
  return {ucnv_open(encoding, &status), ucnv_close};
}

/// A character that the piece cuts in two comes out with the next piece.
std::string convert(const Converter& converter, std::string_view piece, UErrorCode& status) {
  // A byte gives at most one unit, and the piece before may have left a character unfinished.
  std::u16string units(piece.size() + U8_MAX_LENGTH, 0);
  char16_t* end = units.data();
  const char* next = piece.data();
  ucnv_toUnicode(converter.get(), &end, end + units.size(), &next, next + piece.size(), nullptr,
                 /*flush=*/0, &status);
  std::string text;
  return icu::UnicodeString(units.data(), static_cast<int>(end - units.data())).toUTF8String(text);
}

/// Among encodings of single bytes, a detector needs more than a board's one title or a program's
/// one comment. So ICU's is heard only on UTF-16, and else the first encoding that fits is taken.
std::string encoding_of(std::string_view bytes) {
  constexpr int kNoEvidence = 10;  // ICU's confidence in an encoding that it cannot rule out.
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
    std::string name = ucsdet_getName(match, &status);
    if (name.starts_with("UTF-16") && ucsdet_getConfidence(match, &status) > kNoEvidence)
      return name;
  }
  for (const char* name : {"UTF-8", "windows-949"}) {
    const Converter strict = converter_from(name);
    status = U_ZERO_ERROR;
    ucnv_setToUCallBack(strict.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    convert(strict, bytes, status);
    if (U_SUCCESS(status)) return name;
  }
  return "ISO-8859-1";
}

/// How many bytes of ASCII the text starts with.
std::size_t ascii_length(std::string_view text) {
  constexpr std::size_t kRun = 128;  // A loop of a known length is vectorized even at -O2.
  std::size_t length = 0;
  for (; length + kRun <= text.size(); length += kRun) {
    unsigned char bits = 0;
    for (std::size_t i = 0; i < kRun; ++i) bits |= static_cast<unsigned char>(text[length + i]);
    if (bits >= 0x80) break;
  }
  while (length < text.size() && static_cast<unsigned char>(text[length]) < 0x80) ++length;
  return length;
}

/// ASCII is the same in all but UTF-16, so the encoding is chosen only where ASCII ends.
class Utf8Stream {
 public:
  explicit Utf8Stream(Stream bytes) : bytes_(std::move(bytes)) {}

  std::size_t operator()(std::span<char> into) {
    if (!std::exchange(has_started_, true)) {
      // UTF-16 shows in the first two bytes, by its mark or by the zero beside a digit.
      hold(2);
      if (ascii_length(held_) < held_.size() || held_.find('\0') != std::string::npos) choose();
    }
    while (held_.empty() && !has_ended_) {
      const std::string_view piece(into.data(), bytes_(into));
      has_ended_ = piece.empty();
      if (converter_) {
        held_ = decoded(piece);
        continue;
      }
      const std::size_t passed = has_chosen_ ? piece.size() : ascii_length(piece);
      held_ = piece.substr(passed);
      if (!held_.empty()) choose();
      if (passed > 0) return passed;
    }
    const std::size_t count = held_.copy(into.data(), into.size());
    held_.erase(0, count);
    return count;
  }

 private:
  static constexpr std::size_t kSampleBytes = 1 << 12;

  /// Reads on until this many bytes are held.
  void hold(std::size_t count) {
    while (held_.size() < count && !has_ended_) {
      std::string piece(count - held_.size(), '\0');
      piece.resize(bytes_(piece));
      has_ended_ = piece.empty();
      held_ += piece;
    }
  }

  void choose() {
    has_chosen_ = true;
    hold(kSampleBytes);
    const std::string encoding = encoding_of(std::string_view(held_).substr(0, kSampleBytes));
    if (encoding == "UTF-8") return;
    converter_ = converter_from(encoding.c_str());
    held_ = decoded(held_);
  }

  [[nodiscard]] std::string decoded(std::string_view piece) const {
    UErrorCode status = U_ZERO_ERROR;
    return convert(converter_, piece, status);
  }

  Stream bytes_;
  std::string held_;  // Read, and not yet handed on.
  Converter converter_;
  bool has_started_ = false;
  bool has_chosen_ = false;
  bool has_ended_ = false;
};

}  // namespace

Stream stream_of(std::string_view text) {
  return [text](std::span<char> into) mutable {
    const std::size_t count = text.copy(into.data(), into.size());
    text.remove_prefix(count);
    return count;
  };
}

Stream in_utf8(Stream bytes) { return Utf8Stream(std::move(bytes)); }

std::string to_utf8(std::string_view bytes) {
  constexpr std::string_view kByteOrderMark = "\ufeff";
  UErrorCode status = U_ZERO_ERROR;
  const std::string text = convert(converter_from(encoding_of(bytes).c_str()), bytes, status);
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

}  // namespace lockstep
