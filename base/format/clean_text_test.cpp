#include <lockstep/detail/answer.h>
#include <lockstep/detail/clean_text.h>

#include "testing/support.h"

namespace lockstep::detail {
namespace {

std::string padded(const std::string& text) { return text + std::string(CleanText::kPadding, 0); }

/// The number and how many bytes it took, or nothing if it is left to the reader.
std::optional<std::pair<Number, std::size_t>> clean_number(const std::string& text, Number high) {
  const std::string buffer = padded(text);
  CleanText clean{buffer.data()};
  Number value = 0;
  if (!clean.read_number(-5, high, value)) return std::nullopt;
  return std::pair(value, static_cast<std::size_t>(clean.at - buffer.data()));
}

TEST(CleanText, ReadsNumbersOfEveryLengthUpToTheirLimit) {
  for (Number value = 0; value < 10'000'000; value += 1 + value / 300) {
    const std::string digits = std::to_string(value);
    const auto expected = std::pair(value, digits.size() + 1);
    ASSERT_EQ(clean_number(digits + " 7", value), expected);
    ASSERT_EQ(clean_number(digits + "\n", INT64_MAX), expected);
    ASSERT_EQ(clean_number(digits + " ", value - 1), std::nullopt);
  }
}

TEST(CleanText, LeavesEveryOtherByteToTheReader) {
  for (int code = 0; code < 256; ++code) {
    const std::string byte(1, static_cast<char>(code));
    if (contains("0123456789 \n", byte)) continue;
    for (const std::string& text : {byte + " ", byte + "1 ", "1" + byte + " ", "12" + byte + " "}) {
      EXPECT_EQ(clean_number(text, 99), std::nullopt) << code;
      EXPECT_EQ(clean_number(text, 1000), std::nullopt) << code;
    }
  }
  EXPECT_EQ(clean_number(" 1 ", 1000), std::nullopt);
  EXPECT_EQ(clean_number("123 ", 99), std::nullopt);
  EXPECT_EQ(clean_number("12345678 ", INT64_MAX), std::nullopt);
}

TEST(CleanText, ReadsARowOnlyIfEveryByteIsRight) {
  for (const std::size_t size : {4U, 5U, 8U, 11U, 128U}) {
    std::vector<std::uint8_t> expected;
    std::string line;
    while (expected.size() < size)
      line += std::to_string(expected.emplace_back(2 + expected.size() % 5)) + ' ';
    line.back() = '\n';
    std::vector<std::uint8_t> row(size);
    const auto reads = [&](const std::string& text) {
      return CleanText{padded(text).data()}.read_row(2, 6, row);
    };
    EXPECT_TRUE(reads(line));
    EXPECT_EQ(row, expected);
    for (std::size_t place = 0; place < line.size(); ++place) {
      for (const char stray : {'1', '7', '\r', '\0', '\xb2'})
        EXPECT_FALSE(reads(std::string(line).replace(place, 1, 1, stray))) << place;
    }
  }
}

TEST(AnswerTexts, WritesShortNumbersAsLongOnes) {
  for (int number = -20; number < 10'020; ++number)
    ASSERT_EQ(answer_text(number), std::to_string(number));
}

}  // namespace
}  // namespace lockstep::detail
