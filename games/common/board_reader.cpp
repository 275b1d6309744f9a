#include "games/common/board_reader.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <utility>

#include "base/error.h"
#include "base/text.h"

namespace lockstep {
namespace {

constexpr std::size_t kBlockBytes = 1 << 15;
constexpr std::size_t kLongestWord = 40;
constexpr std::size_t kLongestSpace = 3;

/// How many bytes of space the text starts with: 0 if it starts with anything else.
std::size_t space_length(std::string_view text) {
  constexpr std::array<std::string_view, 9> kWideSpaces{
      "\xc2\xa0",      // No-break space.
      "\xe3\x80\x80",  // Full-width space.
      "\xe2\x80\xaf",  // Narrow no-break space.
      "\xe2\x80\xa8",  // Line separator.
      "\xe2\x81\xa0",  // Word joiner.
      "\xc2\x85",      // Next line.
      kByteOrderMark,  // Also in the middle, where files were joined.
      "\xa1\xa1",      // Full-width space in CP949.
      "\xa0",          // No-break space in Latin-1.
  };
  if (text.empty()) return 0;
  const char first = text.front();
  if (first == ' ' || (first >= '\t' && first <= '\r') || first == '\x1a') return 1;  // Ctrl-Z.
  if ((first & 0x80) == 0) return 0;
  // U+2000 to U+200B: the typographic spaces, down to the one of zero width.
  if (text.size() >= 3 && text.starts_with("\xe2\x80") && (text[2] & 0xff) <= 0x8b) return 3;
  for (const std::string_view space : kWideSpaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

/// Line ends that start in the first `count` bytes of `text`: LF, CR LF, or CR alone.
std::uint64_t count_lines(const char* text, std::size_t count) {
  std::uint64_t lines = 0;
  // A byte-wide sum lets the compiler vectorize the loop.
  constexpr std::size_t kRun = 224;
  for (std::size_t start = 0; start < count; start += kRun) {
    std::uint8_t ends = 0;
    for (std::size_t i = start, stop = std::min(count, start + kRun); i < stop; ++i) {
      const bool lone_return = (text[i] == '\r') & (text[i + 1] != '\n');
      ends = static_cast<std::uint8_t>(ends + ((text[i] == '\n') | lone_return));
    }
    lines += ends;
  }
  return lines;
}

bool is_number(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// "1번 예제" is a title, but "4,4" and "4.0" are mistakes in a board.
bool starts_title(std::string_view word) {
  const bool has_digit = word.find_first_of("0123456789") != std::string_view::npos;
  return !has_digit || word.find_first_not_of("0123456789+-.,;\"'") != std::string_view::npos;
}

std::string in_quotes(std::string_view text) {
  return '"' + printable_line(shortened(text, kLongestWord - 10)) + '"';
}

/// Four digits from 0 to `high`, each with a space after it but for the last, which has `end`.
/// They are checked and packed as one word. Returns 0 if they were all in that form.
std::uint64_t read_four_digits(const char* text, char end, unsigned high, std::uint8_t* digits) {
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
bool read_clean_row(const char* text, std::span<std::uint8_t> row, unsigned high) {
  const std::size_t last = row.size() - 4;
  std::uint64_t strays = read_four_digits(text + 2 * last, '\n', high, &row[last]);
  for (std::size_t i = 0; i < last; i += 4) {
    strays |= read_four_digits(text + 2 * i, ' ', high, &row[i]);
  }
  return strays == 0 && std::endian::native == std::endian::little;
}

}  // namespace

void Reader::next_row(std::span<std::uint8_t> row, const Field& field, int owner) {
  if (field.low == 0 && field.high <= 9 && row.size() >= 4 && 2 * row.size() <= kPadding &&
      read_clean_row(cursor_, row, static_cast<unsigned>(field.high))) {
    last_ = cursor_;
    cursor_ += 2 * row.size();
    return;
  }
  for (std::uint8_t& number : row) number = static_cast<std::uint8_t>(next(field, owner));
}

BoardReader::BoardReader(Source source, std::string name)
    : source_(std::move(source)), name_(std::move(name)), buffer_(kPadding, '\0') {
  cursor_ = buffer_.data();
}

BoardReader::BoardReader(std::string_view text, std::string name)
    : BoardReader(
          [text](std::span<char> into) mutable {
            const std::size_t count = text.copy(into.data(), into.size());
            text.remove_prefix(count);
            return count;
          },
          std::move(name)) {}

bool BoardReader::start_board() {
  board_start_ = position();
  title_note_.clear();
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  if (is_digit(cursor_[0]) && cursor_[is_digit(cursor_[1]) ? 2 : 1] == ' ') return true;
  std::string_view word = peek_word();
  for (; !word.empty() && starts_title(word); word = peek_word()) skip_title();
  if (word.empty() && !title_note_.empty()) {
    fail("this is no board: the input ends with no line of numbers");
  }
  return !word.empty();
}

void BoardReader::expect_end() {
  const std::string_view word = peek_word();
  enforce_size_limit();
  if (word.empty()) return;
  last_ = cursor_;
  fail(fmt::format("{} is left over after the board; one board is expected here", in_quotes(word)));
}

void BoardReader::fail(std::string_view problem) const {
  lockstep::fail("{}:{}: {}{}", printable_line(name_), line_of_last(), problem, title_note_);
}

int BoardReader::next_in_any_form(const Field& field, int owner) {
  // Clean, but longer than two digits. The padding ends it if the text does.
  int value = 0;
  const char* const end = std::from_chars(cursor_, cursor_ + 9, value).ptr;
  if (end != cursor_ && (*end == ' ' || *end == '\n') && value >= field.low &&
      value <= field.high) {
    last_ = std::exchange(cursor_, end + 1);
    return value;
  }

  const std::string_view word = peek_word();
  const auto reject = [&](std::string_view found) {
    const std::string range = fmt::format("from {} to {}", field.low, field.high);
    fail(fmt::format("{} is {}; it must be {}", fmt::format(fmt::runtime(field.name), owner), found,
                     field.allowed != nullptr ? field.allowed : range));
  };
  if (word.empty()) reject("missing, as the input ends here");
  last_ = cursor_;
  if (!is_number(word)) reject(in_quotes(word) + ", which is not a whole number");
  const char* digits = word.data() + (word.starts_with('+') ? 1 : 0);
  const bool fits = std::from_chars(digits, word.data() + word.size(), value).ec == std::errc();
  if (!fits || word.size() >= kLongestWord || value < field.low || value > field.high) {
    reject(shortened(word, kLongestWord - 10));
  }
  cursor_ += word.size();
  if (*cursor_ == ' ' || *cursor_ == '\n') ++cursor_;  // Back in step with the clean form.
  return value;
}

std::string_view BoardReader::peek(std::size_t count) {
  const auto unread = [&] {
    return std::string_view(cursor_, buffer_.data() + buffer_.size() - kPadding);
  };
  while (unread().size() < count && !ended_) {
    enforce_size_limit();
    drop_read_text();
    read_block();
    cursor_ = buffer_.data();
  }
  return unread();
}

void BoardReader::read_block() {
  const std::size_t kept = buffer_.size() - kPadding;
  buffer_.resize(kept + kBlockBytes);
  const std::span<char> block = std::span(buffer_).subspan(kept);
  std::size_t count = source_(block);
  ended_ = count == 0;
  if (!std::exchange(started_, true)) {
    if (count == 1) count += source_(block.subspan(1));
    if (const char* utf16 = detect_utf16({block.data(), count})) transcoder_.emplace(utf16);
  }
  buffer_.resize(kept + count);
  if (transcoder_) buffer_.replace(kept, count, transcoder_->convert({block.data(), count}));
  buffer_.append(kPadding, '\0');
}

void BoardReader::drop_read_text() {
  const auto count = static_cast<std::size_t>(cursor_ - buffer_.data());
  const auto before_last = static_cast<std::size_t>(last_ != nullptr ? last_ - buffer_.data() : 0);
  dropped_last_line_ = line_of_last();
  if (last_ != nullptr) dropped_lines_ = dropped_last_line_ - 1;
  dropped_lines_ += count_lines(buffer_.data() + before_last, count - before_last);
  dropped_bytes_ += count;
  last_ = nullptr;
  buffer_.erase(0, count);
}

std::uint64_t BoardReader::position() const {
  return dropped_bytes_ + static_cast<std::uint64_t>(cursor_ - buffer_.data());
}

std::uint64_t BoardReader::line_of_last() const {
  if (last_ == nullptr) return dropped_last_line_;
  const auto before_last = static_cast<std::size_t>(last_ - buffer_.data());
  return 1 + dropped_lines_ + count_lines(buffer_.data(), before_last);
}

void BoardReader::enforce_size_limit() {
  if (position() - board_start_ <= kMaxBoardBytes) return;
  title_note_.clear();
  fail("the input is over 1 MiB, which is the most that one board may take");
}

std::string_view BoardReader::peek_word() {
  // One byte more than a space, so that a CR is never dropped before the LF after it is known.
  while (const std::size_t length = space_length(peek(kLongestSpace + 1))) cursor_ += length;
  std::size_t length = 0;
  std::string_view text = peek(kLongestSpace);
  // Bytes of a letter in another script can look like a wide space, so after one only ASCII counts.
  bool is_ascii = true;
  while (length < std::min(kLongestWord, text.size())) {
    if (space_length(text.substr(length)) > 0 && (is_ascii || (text[length] & 0x80) == 0)) break;
    is_ascii &= (text[length] & 0x80) == 0;
    text = peek(++length + kLongestSpace);
  }
  return text.substr(0, length);
}

void BoardReader::skip_title() {
  last_ = cursor_;
  std::string title;
  for (; !peek(2).empty() && *cursor_ != '\n' && *cursor_ != '\r'; ++cursor_) {
    if (title.size() < kLongestWord) title += *cursor_;
  }
  if (title_note_.empty()) {
    title_note_ =
        fmt::format(" (line {}, {}, was taken as a title)", line_of_last(), in_quotes(title));
  }
}

}  // namespace lockstep
