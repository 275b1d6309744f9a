// Hands a game the numbers of a board, however the file was saved or pasted, and words the errors.
// A game asks for each number in turn and says what it may be.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace lockstep {

/// The job cannot be done. The message is for the user: what is wrong, where, and what is right.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One number of a board. Neither limit is negative.
struct Field {
  /// "the direction of piece {}", where {} stands for the owner. No other braces.
  const char* name = "";
  int low = 0;
  int high = 0;
  const char* allowed = nullptr;  ///< The range in words, where its limits do not say enough.
};

class Reader {
 public:
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  virtual ~Reader() = default;

  /// The next number. Throws Error if it is missing, no number, or out of range.
  int next(const Field& field, int owner = 0) {
    // The clean form, kept inline and free of branches on the length: one or two digits, then
    // one space or line feed. The zero bytes that end the text match neither.
    const unsigned first = byte(0) - '0';
    const unsigned second = byte(1) - '0';
    const unsigned longer = second <= 9 ? 1 : 0;
    const unsigned after = byte(1 + longer);
    const auto value = static_cast<int>(first + ((first * 9 + second) & -longer));
    const bool is_clean = (first <= 9) & ((after == ' ') | (after == '\n'));
    if (!is_clean || value < field.low || value > field.high) [[unlikely]] {
      return next_in_any_form(field, owner);
    }
    last_ = cursor_;
    cursor_ += 2 + longer;
    return value;
  }

  /// The next `row.size()` numbers, each of them at most 255. Faster than `next` on a line of
  /// digits.
  void next_row(std::span<std::uint8_t> row, const Field& field, int owner = 0);

  /// Throws an Error that points at the number read last.
  [[noreturn]] virtual void fail(std::string_view problem) const = 0;

 private:
  friend class BoardReader;

  /// How many zero bytes follow the text that `cursor_` points into.
  static constexpr std::size_t kPadding = 64;

  Reader() = default;
  virtual int next_in_any_form(const Field& field, int owner) = 0;

  const char* cursor_ = nullptr;  // Never inside a number.
  const char* last_ = nullptr;    // Inside the number read last.

  [[nodiscard]] unsigned byte(unsigned ahead) const {
    return static_cast<unsigned char>(cursor_[ahead]);
  }
};

}  // namespace lockstep
