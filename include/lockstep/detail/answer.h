// An answer of any shape as text, and as a checksum.
#pragma once

#include <bit>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <lockstep/game.h>

namespace lockstep::detail {

/// Answers as the judge expects them, in one block of text.
class AnswerTexts {
 public:
  template <Answer A>
  void add(const A& answer) {
    put(answer);
    make_room();
    text_[used_++] = '\n';
    ends_.push_back(used_);
  }

  void add_text(std::string_view answer) {
    text_.replace(used_, std::string::npos, answer).push_back('\n');
    used_ = text_.size();
    ends_.push_back(used_);
  }

  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  /// All the answers, each with its last line feed.
  [[nodiscard]] std::string_view all() const { return {text_.data(), used_}; }
  /// One answer, without its last line feed.
  [[nodiscard]] std::string_view operator[](std::size_t index) const {
    const std::size_t start = index == 0 ? 0 : ends_[index - 1];
    return {text_.data() + start, ends_[index] - 1 - start};
  }

 private:
  static constexpr std::size_t kWidest = 20;  // 64 bits, with any sign.

  /// Returns where it ends. Numbers of up to 4 digits, whose lengths would be mispredicted in a
  /// line of scores, take no branch.
  template <AnswerNumber T>
  static char* put_number(char* at, T number) {
    if (std::cmp_less(number, 0) || number > 9999)
      return std::to_chars(at, at + kWidest, number).ptr;
    const auto value = static_cast<std::uint32_t>(number);
    const std::uint32_t pairs = value / 100 | value % 100 << 16;
    const std::uint32_t tens = pairs * 103 >> 10 & 0x000f'000f;  // It divides both by 10.
    const std::uint32_t digits = tens | (pairs - 10 * tens) << 8;
    const int zeros = std::countr_zero(digits | 1U << 24) / 8;
    const std::uint32_t text = (digits + 0x3030'3030) >> 8 * zeros;
    for (int i = 0; i < 4; ++i) at[i] = static_cast<char>(text >> 8 * i);
    return at + 4 - zeros;
  }

  template <Answer A>
  void put(const A& answer) {
    if constexpr (AnswerNumber<A>) {
      make_room();
      char* const end = put_number(&text_[used_], answer);
      used_ = static_cast<std::size_t>(end - text_.data());
    } else if constexpr (AnswerLine<A>) {
      make_room(answer.size());
      char* end = &text_[used_];
      for (const auto number : answer) {
        end = put_number(end, number);
        *end++ = ' ';
      }
      if (!answer.empty()) used_ = static_cast<std::size_t>(end - 1 - text_.data());
    } else {
      for (const auto& line : answer) {
        make_room();
        if (&line != answer.data()) text_[used_++] = '\n';
        put(line);
      }
    }
  }

  /// Makes room for this many numbers, each with a space.
  void make_room(std::size_t numbers = 1) {
    const std::size_t needed = used_ + numbers * (kWidest + 1);
    if (text_.size() < needed) [[unlikely]]
      text_.resize(2 * needed);
  }

  std::string text_;  // The first `used_` bytes are in use.
  std::size_t used_ = 0;
  std::vector<std::size_t> ends_;
};

template <Answer A>
std::string answer_text(const A& answer) {
  AnswerTexts texts;
  texts.add(answer);
  return std::string(texts[0]);
}

template <Answer A>
std::uint64_t fold(std::uint64_t checksum, const A& answer) {
  if constexpr (AnswerNumber<A>) {
    return checksum * 31 + static_cast<std::uint64_t>(answer);
  } else {
    for (const auto& part : answer) checksum = fold(checksum, part);
    return checksum;
  }
}

}  // namespace lockstep::detail
