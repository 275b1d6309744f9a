// The fast way to read a row of a grid.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace lockstep::detail {

/// Four digits from 0 to `high`, each with a space after it but for the last, which has `end`.
/// They are checked and packed as one word. Returns 0 if they were all in that form.
inline std::uint64_t read_four_digits(const char* text, char end, unsigned high,
                                      std::uint8_t* digits) {
  constexpr std::uint64_t kEachPair = 0x0001'0001'0001'0001;
  std::uint64_t word = 0;
  std::memcpy(&word, text, sizeof word);
  word ^= kEachPair * (' ' << 8 | '0') ^ static_cast<std::uint64_t>(end ^ ' ') << 56;
  const std::uint64_t halves = (word | word >> 8) & 0x0000'ffff'0000'ffff;
  const auto packed = static_cast<std::uint32_t>(halves | halves >> 16);
  std::memcpy(digits, &packed, sizeof packed);
  return (word | (word + kEachPair * (15 - high))) & ~(kEachPair * 15);
}

/// A line of at least four single digits with one space between them. The last four may overlap
/// those before.
inline bool read_clean_row(const char* text, std::span<std::uint8_t> row, unsigned high) {
  const std::size_t last = row.size() - 4;
  std::uint64_t strays = read_four_digits(text + 2 * last, '\n', high, &row[last]);
  for (std::size_t i = 0; i < last; i += 4) {
    strays |= read_four_digits(text + 2 * i, ' ', high, &row[i]);
  }
  return strays == 0 && std::endian::native == std::endian::little;
}

}  // namespace lockstep::detail
