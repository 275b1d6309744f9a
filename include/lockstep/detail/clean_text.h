// Reads text in its clean form, where one space or line feed follows each value. It is inlined, and
// has no branch on a number's length.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace lockstep::detail {

constexpr bool ends_word(char c) { return (c == ' ') | (c == '\n'); }

/// By its first two bytes, one more than a number of one or two digits, or 0 if there is none.
extern const std::array<std::uint8_t, 1 << 16> kShortNumbers;

/// A place in a text. Each `read` moves on if it finds what is asked for, and returns whether it
/// did. It is a value, so that a loop can keep it in a register.
struct CleanText {
  /// This many zero bytes must follow the text. They match no clean form.
  static constexpr std::size_t kPadding = 256;

  const char* at = nullptr;

  bool read_number(std::int64_t low, std::int64_t high, std::int64_t& value) {
    const std::size_t digits = high <= 99 ? look_at_short_number(value) : look_at_number(value);
    if (value < low || value > high || value < 0 || !ends_word(at[digits])) [[unlikely]]
      return false;
    at += digits + 1;
    return true;
  }

  /// One that does not stand alone may have another right after it.
  bool read_letter(const char* letters, bool stands_alone, int& index) {
    index = -1;
    for (int i = 0; letters[i] != 0; ++i) index = letters[i] == *at ? i : index;
    if (index < 0 || (stands_alone && !ends_word(at[1]))) [[unlikely]]
      return false;
    at += ends_word(at[1]) ? 2 : 1;
    return true;
  }

  /// A line of at least four single digits, which it takes four at a time. The last four may
  /// overlap those before. It may write to the row even if it fails.
  bool read_row(std::int64_t low, std::int64_t high, std::span<std::uint8_t> row) {
    if (low < 0 || low > high || high > 9 || row.size() < 4 || 2 * row.size() > kPadding)
      return false;
    constexpr std::uint64_t kEach = 0x0001'0001'0001'0001;
    const std::uint64_t to_overflow = kEach * static_cast<std::uint64_t>(15 - high);
    const std::uint64_t lows = kEach * static_cast<std::uint64_t>(low);
    std::uint64_t strays = 0;
    const auto read_four = [&](std::size_t first, std::uint64_t end) {
      const std::uint64_t pairs =
          word_at(at + 2 * first) ^ kEach * (' ' << 8 | '0') ^ (end ^ ' ') << 56;
      strays |= pairs | (pairs + to_overflow) | (pairs - lows);
      const std::uint64_t halves = (pairs | pairs >> 8) & 0x0000'ffff'0000'ffff;
      auto packed = static_cast<std::uint32_t>(halves | halves >> 16);
      if constexpr (std::endian::native == std::endian::big) packed = __builtin_bswap32(packed);
      std::memcpy(&row[first], &packed, sizeof packed);
    };
    const std::size_t last = row.size() - 4;
    read_four(last, '\n');
    for (std::size_t first = 0; first < last; first += 4) read_four(first, ' ');
    if ((strays & ~(kEach * 15)) != 0) [[unlikely]]
      return false;
    at += 2 * row.size();
    return true;
  }

 private:
  /// Eight bytes, with the first in the lowest bits.
  static std::uint64_t word_at(const char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
  }

  // These two return the number of digits. The value is -1 if no number is there.

  /// The next number's start waits for this length. So it comes from the bit that a digit has, and
  /// a space or a line feed has not, and not from the table.
  std::size_t look_at_short_number(std::int64_t& value) const {
    const std::size_t two_bytes = word_at(at) & 0xffff;
    value = kShortNumbers[two_bytes] - 1;
    return 1 + (two_bytes >> 12 & 1);
  }

  /// Up to 7 digits.
  std::size_t look_at_number(std::int64_t& value) const {
    constexpr std::uint64_t kEach = 0x0101'0101'0101'0101;
    std::uint64_t word = word_at(at) ^ kEach * '0';
    const std::uint64_t others = (word | (word + kEach * (127 - 9))) & kEach * 128;
    const auto digits = static_cast<std::size_t>(std::countr_zero(others | 1ULL << 63)) / 8;
    // With the digits at the top of the word, each step joins neighbours: twos, fours, and all.
    word = word << (56 - 8 * digits) << 8;
    word = (word * (10 << 8 | 1)) >> 8 & 0x00ff'00ff'00ff'00ff;
    word = (word * (100 << 16 | 1)) >> 16 & 0x0000'ffff'0000'ffff;
    value = digits > 0 ? static_cast<std::int64_t>((word * (10000ULL << 32 | 1)) >> 32) : -1;
    return digits;
  }
};

}  // namespace lockstep::detail
