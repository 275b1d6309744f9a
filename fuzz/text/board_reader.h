// Reads boards as people really save or paste them: any line ending, any kind of space, full-width
// characters, and title lines above a board. It holds one block of the input at a time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <lockstep/reader.h>

#include "base/encoding.h"
#include "fuzz/game/game.h"

namespace lockstep {

inline constexpr std::size_t kMaxBoardBytes = std::size_t{4} << 20;
/// The words for an input that is longer than that.
std::string too_long_an_input();

/// A line with ASCII in place of other spaces and of full-width forms, as a reader takes them.
std::string in_plain_characters(std::string_view text);

class BoardReader final : public Reader {
 public:
  /// `name` stands for the input in errors.
  BoardReader(Stream bytes, std::string name);
  /// The bytes outlive the reader.
  BoardReader(std::string_view bytes, std::string name)
      : BoardReader(stream_of(bytes), std::move(name)) {}

  /// Moves past spaces and titles to the start of a board. False if the input has ended. A word
  /// that is made of `first_letters` starts a board, as a number does.
  bool start_board(std::string_view first_letters);

  /// Reads an input that holds one board. A Markdown fence may follow, and so may its answer under
  /// a title. An oracle tells what an answer looks like, so with one the answer needs no title.
  AnyBoard only_board(const Input& input, const Oracle* oracle);

  [[noreturn]] void fail(std::string_view problem) const override;

  struct Title {
    std::uint64_t line = 0;
    std::string text;
  };
  struct Place {
    std::uint64_t line = 0;
    std::optional<Title> skipped_title;
  };

  /// Where `fail` would point now, for a fault that may show only when the reader has moved on.
  [[nodiscard]] Place place() const { return {line_of_last(), skipped_title_}; }
  /// Any thread may call this.
  [[nodiscard]] std::string with_place(std::string_view problem, const Place& place) const;

 private:
  static constexpr std::size_t kBlockBytes = 1 << 16;
  /// Holds a block, the start of a word from the block before, and the padding.
  using Buffer = std::array<char, kBlockBytes + 2 * detail::CleanText::kPadding>;

  Number next_in_any_form(Field field, int owner, Part part) override;
  int next_letter_in_any_form(const Letters& letters, int owner, bool stands_alone) override;
  [[noreturn]] void fail_for_end(std::string_view field, std::string_view allowed) const;
  [[noreturn]] void fail_for_value(std::string_view field, std::string_view value,
                                   std::string_view allowed) const;

  /// The unread text: at least `count` bytes of it, unless the input ends first.
  std::string_view peek(std::size_t count);
  void read_block();
  void end_text_at(std::size_t bytes);
  void drop_read_text();
  /// Puts one byte in place of several, at this distance from the cursor.
  void replace_ahead(std::size_t distance, std::size_t bytes, char with);
  [[nodiscard]] std::uint64_t position() const;
  [[nodiscard]] std::uint64_t line_of_last() const;
  /// `at` is not before any place that was asked about earlier.
  [[nodiscard]] std::uint64_t line_of(const char* at) const;
  void enforce_size_limit();

  /// Moves past spaces and returns the word there, without reading it. Empty at the end.
  std::string_view peek_word();
  /// Moves to the end of the line, and returns the start of what it passed.
  std::string read_line();
  void expect_end(const Input& input, const Oracle* oracle, const AnyBoard& board);
  /// Reads the rest of an answer that has no title and starts with `line`. False if it is none.
  bool read_bare_answer(std::string line, std::string_view answer, bool stands_apart);

  Stream text_;
  std::string name_;
  bool ended_ = false;

  std::unique_ptr<Buffer> buffer_ = std::make_unique_for_overwrite<Buffer>();
  std::size_t text_bytes_ = 0;
  std::uint64_t dropped_bytes_ = 0;
  mutable const char* counted_to_ = nullptr;  // Lines are counted only when they are asked for.
  mutable std::uint64_t counted_line_ = 1;
  std::uint64_t dropped_last_line_ = 1;  // Stands in for `last_` once that has been dropped.
  std::uint64_t board_start_ = 0;
  std::optional<Title> skipped_title_;  // The first above this board.
};

}  // namespace lockstep
