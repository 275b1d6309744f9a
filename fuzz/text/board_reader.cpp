#include "fuzz/text/board_reader.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/language/language.h"
#include "base/text.h"
#include "fuzz/text/pasted_sample.h"

namespace lockstep {
namespace {

using detail::name_of;

constexpr std::size_t kLongestWord = 40;
constexpr std::size_t kLongestLine = 1 << 12;  // Of a title or an answer.
constexpr std::size_t kLongestSpace = 3;

/// How many bytes of space the text starts with: 0 if it starts with anything else.
std::size_t space_length(std::string_view text) {
  if (text.empty() || (text[0] >= '!' && text[0] <= '~')) return 0;
  const auto [code, bytes] = first_character(text);
  // The spaces of no width, among them the byte-order mark, and the Ctrl-Z that ends a DOS file.
  constexpr std::array kAlsoSpaces{0x200b, 0x2060, 0xfeff, 0x1a};
  const bool is_space = u_isUWhiteSpace(code) != 0 || std::ranges::count(kAlsoSpaces, code) > 0;
  return is_space ? bytes.size() : 0;
}

/// The ASCII character whose full-width form the text starts with, and how many bytes that takes.
std::optional<std::pair<char, std::size_t>> full_width_at(std::string_view text) {
  constexpr int kUnicodeOffset = 0xfee0;
  const auto [code, bytes] = first_character(text);
  if (code >= '!' + kUnicodeOffset && code <= '~' + kUnicodeOffset) {
    return std::pair(static_cast<char>(code - kUnicodeOffset), bytes.size());
  }
  return std::nullopt;
}

/// Line ends that start in whole runs of `text`: LF, CR LF, or CR alone. It takes those runs off.
/// At -O2, GCC vectorizes only a loop whose length is a known multiple of the vector's.
template <std::size_t kRun>
std::uint64_t count_lines_in_runs(std::string_view& text) {
  static_assert(kRun <= UINT8_MAX);
  std::uint64_t lines = 0;
  for (; text.size() >= kRun; text.remove_prefix(kRun)) {
    const char* const at = text.data();
    std::uint8_t ends = 0;
    for (std::size_t i = 0; i < kRun; ++i) {
      const bool ends_line = (at[i] == '\n') | ((at[i] == '\r') & (at[i + 1] != '\n'));
      ends = static_cast<std::uint8_t>(ends + ends_line);
    }
    lines += ends;
  }
  return lines;
}

/// It looks at the byte after the text too.
std::uint64_t count_lines(std::string_view text) {
  std::uint64_t lines = count_lines_in_runs<224>(text);
  lines += count_lines_in_runs<16>(text);
  return lines + count_lines_in_runs<1>(text);
}

bool is_number(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Returns where the number ends. Flattened, or its cost would depend on the other callers of
/// `from_chars`: the compiler specializes that for base 10 only while it sees no other base.
[[gnu::flatten]] const char* read_up_to_9_digits(const char* text, Number& value) {
  return std::from_chars(text, text + 9, value).ptr;
}

bool is_fence(std::string_view text) { return text.starts_with("```") || text.starts_with("~~~"); }

std::string in_quotes(std::string_view text) {
  return '"' + printable_line(shortened(text, kLongestWord - 10)) + '"';
}

std::string left_over(std::string_view word) {
  return say("{word} is left over after the board; one board is expected here", in_quotes(word));
}

}  // namespace

std::string too_long_an_input() {
  return say("the input is over 4 MiB, which is the most that one board may take");
}

std::string in_plain_characters(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view bytes = first_character(text).bytes;
    if (const auto wide = full_width_at(text)) {
      plain += wide->first;
    } else {
      plain += space_length(text) > 0 ? " " : bytes;
    }
    text.remove_prefix(bytes.size());
  }
  return plain;
}

BoardReader::BoardReader(Stream bytes, std::string name)
    : text_(in_utf8(std::move(bytes))), name_(std::move(name)) {
  counted_to_ = cursor_ = buffer_->data();
  end_text_at(0);
}

bool BoardReader::start_board(std::string_view first_letters) {
  board_start_ = position();
  skipped_title_.reset();
  if (Number first = 0; detail::CleanText{cursor_}.read_number(0, 99, first)) return true;
  std::string_view word = peek_word();
  for (; is_title_word(word, first_letters); word = peek_word()) {
    std::string title = read_line();
    if (!skipped_title_) skipped_title_ = {line_of_last(), std::move(title)};
  }
  if (word.empty() && skipped_title_) fail(say("this is no board: the input holds only titles"));
  return !word.empty();
}

AnyBoard BoardReader::only_board(const Input& input, const Oracle* oracle) {
  start_board(input.first_letters);
  AnyBoard board;
  input.read(*this, board);
  expect_end(input, oracle, board);
  return board;
}

void BoardReader::expect_end(const Input& input, const Oracle* oracle, const AnyBoard& board) {
  if (peek_word().empty()) return enforce_size_limit();
  const std::uint64_t end_of_board = line_of_last();
  std::optional<std::string> answer;  // The oracle may be slow, so it is asked only if need be.
  std::optional<AnswerRoom> room;     // Under the title of an answer.
  for (std::string word; !(word = peek_word()).empty();) {
    const std::string line = read_line();
    if (is_fence(line)) continue;
    if (speaks_of_input(line)) fail(left_over(word));
    const bool is_first = !answer && !room;
    if (is_first && oracle != nullptr && oracle->answer) answer = oracle->answer(board);
    if (speaks_of_output(line)) {
      room = answer ? AnswerRoom(*answer, line) : AnswerRoom();
    } else if (is_first) {
      const std::string refusal = with_place(left_over(word), place());
      const bool stands_apart = line_of_last() > end_of_board + 1;
      // Where the answer is not known, it is taken to be one line that a blank line sets off.
      if ((!answer && !stands_apart) ||
          !read_bare_answer(line, answer.value_or(line), stands_apart))
        throw Error(refusal);
    } else if (!room || (!is_title_word(word, input.first_letters) && !room->takes(line))) {
      fail(left_over(word));
    }
  }
  enforce_size_limit();
}

bool BoardReader::read_bare_answer(std::string line, std::string_view answer, bool stands_apart) {
  const std::vector<std::string_view> expected = lines_of(answer);
  for (std::size_t index = 0; index < expected.size(); ++index) {
    if (index > 0) line = peek_word().empty() ? "" : read_line();
    if (!could_be_answer(line, expected[index], stands_apart)) return false;
  }
  const std::string_view next = peek_word();
  return !expected.empty() && (next.empty() || is_fence(next));
}

std::string BoardReader::with_place(std::string_view problem, const Place& place) const {
  const auto& [line, title] = place;
  const std::string file = printable_line(name_);
  if (!title) return say("{file}:{line}: {problem}", file, line, problem);
  return say("{file}:{line}: {problem} (line {title_line}, {title}, was taken as a title)", file,
             line, problem, title->line, in_quotes(title->text));
}

void BoardReader::fail(std::string_view problem) const {
  throw Error(with_place(problem, place()));
}

int BoardReader::next_letter_in_any_form(const Letters& letters, int owner, bool stands_alone) {
  const std::string_view word = peek_word();
  if (!word.empty()) last_ = cursor_;
  const std::size_t index =
      word.empty() ? std::string_view::npos : std::string_view(letters.letters).find(word.front());
  if (index != std::string_view::npos && (word.size() == 1 || !stands_alone)) {
    cursor_ += detail::ends_word(cursor_[1]) ? 2 : 1;
    return static_cast<int>(index);
  }
  std::vector<std::string> each;
  for (const char letter : std::string_view(letters.letters)) each.emplace_back(1, letter);
  const std::string allowed = letters.allowed != nullptr ? translated(letters.allowed)
                                                         : say("one of {letters}", listed(each));
  if (word.empty()) fail_for_end(name_of(letters.name, owner), allowed);
  fail_for_value(name_of(letters.name, owner),
                 in_quotes(stands_alone ? word : first_character(word).bytes), allowed);
}

Number BoardReader::next_in_any_form(Field field, int owner, Part part) {
  // Clean, but negative or too long for the inline forms. The padding ends it if the text does.
  Number value = 0;
  const char* const end = read_up_to_9_digits(cursor_, value);
  if (end != cursor_ && detail::ends_word(*end) && value >= field.low && value <= field.high) {
    last_ = std::exchange(cursor_, end + 1);
    return value;
  }

  const std::string_view word = peek_word();
  const auto what = [&] {
    std::string name = name_of(field.name, owner);
    if (part == Part::whole) return name;
    return part == Part::row ? say("the row of {figure}", name)
                             : say("the column of {figure}", name);
  };
  const auto allowed = [&] {
    return field.allowed != nullptr ? translated(field.allowed)
                                    : say("from {low} to {high}", field.low, field.high);
  };
  if (word.empty()) fail_for_end(what(), allowed());
  last_ = cursor_;
  if (!is_number(word)) {
    fail(say("{field} is {word}, which is not a whole number; it must be {allowed}", what(),
             in_quotes(word), allowed()));
  }
  const char* digits = word.data() + (word.starts_with('+') ? 1 : 0);
  const bool fits = std::from_chars(digits, word.data() + word.size(), value).ec == std::errc();
  if (!fits || word.size() >= kLongestWord || value < field.low || value > field.high) {
    fail_for_value(what(), shortened(word, kLongestWord - 10), allowed());
  }
  cursor_ += word.size();
  if (detail::ends_word(*cursor_)) ++cursor_;  // Back in step with the clean form.
  return value;
}

void BoardReader::fail_for_end(std::string_view field, std::string_view allowed) const {
  fail(say("{field} is missing, as the input ends here; it must be {allowed}", field, allowed));
}

void BoardReader::fail_for_value(std::string_view field, std::string_view value,
                                 std::string_view allowed) const {
  fail(say("{field} is {value}; it must be {allowed}", field, value, allowed));
}

std::string_view BoardReader::peek(std::size_t count) {
  const auto unread = [&] { return std::string_view(cursor_, buffer_->data() + text_bytes_); };
  while (unread().size() < count && !ended_) {
    enforce_size_limit();
    drop_read_text();
    read_block();
  }
  return unread();
}

void BoardReader::read_block() {
  const std::size_t count = text_(std::span(*buffer_).subspan(text_bytes_, kBlockBytes));
  ended_ = count == 0;
  end_text_at(text_bytes_ + count);
}

void BoardReader::end_text_at(std::size_t bytes) {
  text_bytes_ = bytes;
  std::fill_n(buffer_->data() + bytes, detail::CleanText::kPadding, '\0');
}

void BoardReader::drop_read_text() {
  dropped_last_line_ = line_of_last();
  counted_line_ = line_of(cursor_);
  const auto count = static_cast<std::size_t>(cursor_ - buffer_->data());
  dropped_bytes_ += count;
  text_bytes_ -= count;
  std::memmove(buffer_->data(), cursor_, text_bytes_);
  counted_to_ = cursor_ = buffer_->data();
  last_ = nullptr;
}

void BoardReader::replace_ahead(std::size_t distance, std::size_t bytes, char with) {
  char* const at = buffer_->data() + (cursor_ - buffer_->data()) + distance;
  *at = with;
  std::copy(at + bytes, buffer_->data() + text_bytes_, at + 1);
  end_text_at(text_bytes_ - bytes + 1);
}

std::uint64_t BoardReader::position() const {
  return dropped_bytes_ + static_cast<std::uint64_t>(cursor_ - buffer_->data());
}

std::uint64_t BoardReader::line_of_last() const {
  return last_ != nullptr ? line_of(last_) : dropped_last_line_;
}

std::uint64_t BoardReader::line_of(const char* at) const {
  const char* const from = std::exchange(counted_to_, at);
  return counted_line_ += count_lines({from, at});
}

void BoardReader::enforce_size_limit() {
  if (position() - board_start_ <= kMaxBoardBytes) return;
  skipped_title_.reset();
  fail(too_long_an_input());
}

std::string_view BoardReader::peek_word() {
  // One byte more than a space, so that a CR is never dropped before the LF after it is known.
  while (const std::size_t length = space_length(peek(kLongestSpace + 1))) cursor_ += length;
  std::size_t length = 0;
  std::string_view text = peek(kLongestSpace);
  while (length < std::min(kLongestWord, text.size()) && space_length(text.substr(length)) == 0) {
    if (const auto wide = full_width_at(text.substr(length))) {
      replace_ahead(length, wide->second, wide->first);
    }
    text = peek(++length + kLongestSpace);
  }
  return text.substr(0, length);
}

std::string BoardReader::read_line() {
  last_ = cursor_;
  std::string line;
  for (; !peek(2).empty() && *cursor_ != '\n' && *cursor_ != '\r'; ++cursor_) {
    if (line.size() < kLongestLine) line += *cursor_;
  }
  return in_plain_characters(line);
}

}  // namespace lockstep
