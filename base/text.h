// Small things to do with text, other people's above all.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <lockstep/message.h>

namespace lockstep {

/// Valid UTF-8 that a terminal shows as it is: control characters other than line feed and tab,
/// direction overrides and stray bytes become escapes such as \x1b.
std::string printable(std::string_view text);
/// As `printable`, with line feeds and tabs escaped too, for names.
std::string printable_line(std::string_view text);

struct Character {
  std::int32_t code = 0;  ///< Negative where the bytes are not UTF-8.
  std::string_view bytes;
};

/// The text must not be empty.
Character first_character(std::string_view text);

/// How many columns of a terminal the text takes.
std::size_t width_of(std::string_view text);

/// The text's words in lines of at most `width` columns. A wider word gets a line of its own.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);

/// At most `max_bytes` of the text and then "...", cut between characters.
std::string shortened(std::string_view text, std::size_t max_bytes);

/// A command that a POSIX shell splits back into exactly these words.
std::string shell_command(std::span<const std::string> words);

std::vector<std::string_view> tokens_of(std::string_view text);
inline bool has_token(std::string_view text, std::string_view token) {
  return std::ranges::count(tokens_of(text), token) > 0;
}
/// The tokens, with one space between each two: the form in which answers are compared.
std::string single_spaced(std::string_view text);
std::vector<std::string_view> lines_of(std::string_view text);
std::string joined(std::span<const std::string> parts, std::string_view separator);

/// The lines of an answer with " / " between them, for use in a sentence.
std::string on_one_line(std::string_view answer);

std::string replaced_all(std::string_view text, std::string_view from, std::string_view to);

/// With a line feed for each CR LF, and for each CR alone.
std::string with_line_feeds(std::string_view text);

/// Only ASCII letters change.
std::string lower_case(std::string_view text);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

/// Returns nothing unless the whole text is one number of that type.
template <class T>
std::optional<T> number_in(std::string_view text) {
  T number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

/// A variable of the environment, or "" if it is not set.
inline std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

inline std::string count_boards(std::uint64_t count) {
  return counted(count, "{count} board", "{count} boards");
}
inline std::string count_turns(std::uint64_t count) {
  return counted(count, "{count} turn", "{count} turns");
}

/// "(2, 3)".
std::string to_string(Cell cell);

/// Sixteen hexadecimal digits of FNV-1a, for file names. Not for security.
std::string fingerprint(std::string_view bytes);

}  // namespace lockstep
