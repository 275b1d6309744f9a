#include "base/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <span>

#include "base/error.h"

namespace lockstep {
namespace {

/// ICU's detector is no judge of this: it takes some Korean words in CP949 for UTF-8.
bool is_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int>(bytes.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

}  // namespace

std::optional<std::string> utf16_of(std::string_view bytes) {
  // ICU gives this much to any encoding that the bytes merely do not rule out.
  constexpr int kNoEvidence = 10;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
  int count = 0;
  const UCharsetMatch** best_first = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(best_first, static_cast<std::size_t>(count))) {
    std::string name = ucsdet_getName(match, &status);
    if (name.starts_with("UTF-16") && ucsdet_getConfidence(match, &status) > kNoEvidence)
      return name;
  }
  return std::nullopt;
}

Decoder::Decoder(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  converter_.reset(ucnv_open(encoding.c_str(), &status), ucnv_close);
  if (!converter_) {
    fail("cannot convert text from {encoding}: {reason}", encoding, u_errorName(status));
  }
}

std::string Decoder::decode(std::string_view piece) {
  // A byte gives at most one unit, and the piece before may have left a character unfinished.
  std::u16string units(piece.size() + U8_MAX_LENGTH, 0);
  char16_t* end = units.data();
  const char* next = piece.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter_.get(), &end, end + units.size(), &next, next + piece.size(), nullptr,
                 /*flush=*/0, &status);
  std::string text;
  icu::UnicodeString(units.data(), static_cast<int>(end - units.data())).toUTF8String(text);
  return text;
}

std::string to_utf8(std::string_view bytes) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  const std::string text =
      Decoder(utf16_of(bytes).value_or(is_utf8(bytes) ? "UTF-8" : "windows-949")).decode(bytes);
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

}  // namespace lockstep
