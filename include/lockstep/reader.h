// Hands a game the numbers and letters of a board, however the file was saved or pasted, and words
// the errors. A game's format drives it. A game with a `read` of its own asks for each value in
// turn.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include <lockstep/cell.h>
#include <lockstep/detail/clean_text.h>

namespace lockstep {

namespace detail {
class ReadingPass;
}  // namespace detail

/// The job cannot be done. The message is for the user: what is wrong, where, and what is right.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Any number of an input.
using Number = std::int64_t;

/// One number of a board.
struct Field {
  /// "the direction of piece {number}", where the one place in braces stands for the owner.
  const char* name = "";
  Number low = 0;
  Number high = 0;
  const char* allowed = nullptr;  ///< The range in words, where its limits do not say enough.
};

/// One letter of a board.
struct Letters {
  const char* name = "";          ///< As a Field's.
  const char* letters = "";       ///< The ASCII characters that it may be: "LD".
  const char* allowed = nullptr;  ///< Those in words, where a list of them does not say enough.
};

class Reader {
 public:
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  virtual ~Reader() = default;

  /// The next number. Throws Error if it is missing, no number, or out of range. For a field
  /// that is too wide for an int, call `next<Number>`.
  template <class T = int>
  T next(const Field& field, int owner = 0) {
    return static_cast<T>(next_part(field, owner, Part::whole));
  }

  /// A row and a column. `name` says whose they are, as a Field's does. The text counts them from
  /// `origin`, and the result from 1.
  Cell next_cell(const char* name, int rows, int columns, int owner = 0, int origin = 1) {
    const auto next_line = [&](int lines, Part part) {
      return static_cast<int>(next_part({name, origin, origin + lines - 1}, owner, part)) + 1 -
             origin;
    };
    return {next_line(rows, Part::row), next_line(columns, Part::column)};
  }

  /// The index of the next letter among those allowed. Unless it stands alone, more may follow it
  /// with no space between.
  int next_letter(const Letters& letters, int owner = 0, bool stands_alone = true) {
    int index = 0;
    detail::CleanText clean{cursor_};
    if (!clean.read_letter(letters.letters, stands_alone, index))
      return next_letter_in_any_form(letters, owner, stands_alone);
    catch_up_with(clean);
    return index;
  }

  /// The next `row.size()` numbers, each of them at most 255. Faster than `next` on a line of
  /// digits.
  void next_row(std::span<std::uint8_t> row, const Field& field, int owner = 0) {
    if (detail::CleanText clean{cursor_}; clean.read_row(field.low, field.high, row))
      return catch_up_with(clean);
    for (std::uint8_t& number : row) number = next<std::uint8_t>(field, owner);
  }

  /// Throws an Error that points at the number read last.
  [[noreturn]] virtual void fail(std::string_view problem) const = 0;

 private:
  friend class BoardReader;
  friend class detail::ReadingPass;

  enum class Part : std::uint8_t { whole, row, column };

  Reader() = default;

  Number next_part(const Field& field, int owner, Part part) {
    Number value = 0;
    detail::CleanText clean{cursor_};
    if (!clean.read_number(field.low, field.high, value))
      return next_in_any_form(field, owner, part);
    catch_up_with(clean);
    return value;
  }

  /// Counts all from the cursor to there as read.
  void catch_up_with(detail::CleanText clean) {
    if (clean.at != cursor_) last_ = clean.at - 1;
    cursor_ = clean.at;
  }

  // By value, so that the clean form need not keep the field in memory.
  virtual Number next_in_any_form(Field field, int owner, Part part) = 0;
  virtual int next_letter_in_any_form(const Letters& letters, int owner, bool stands_alone) = 0;

  const char* cursor_ = nullptr;  // Never inside a number.
  const char* last_ = nullptr;    // Inside the number read last, or on the space after it.
};

}  // namespace lockstep
