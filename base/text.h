// Small things to do with text, other people's above all.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <lockstep/scene.h>

namespace lockstep {

/// Valid UTF-8 that a terminal shows as it is: control characters other than line feed and tab,
/// direction overrides and stray bytes become escapes such as \x1b.
std::string printable(std::string_view text);
/// As `printable`, with line feeds and tabs escaped too, for names.
std::string printable_line(std::string_view text);

bool is_utf8(std::string_view text);

/// At most `max_bytes` of the text and then "...", cut between characters.
std::string shortened(std::string_view text, std::size_t max_bytes);

/// A command that a POSIX shell splits back into exactly these words.
std::string shell_command(std::span<const std::string> words);

std::vector<std::string_view> tokens_of(std::string_view text);
/// The tokens, with one space between each two: the form in which answers are compared.
std::string single_spaced(std::string_view text);
std::vector<std::string_view> lines_of(std::string_view text);
std::string joined(std::span<const std::string> parts, std::string_view separator);

/// Of ASCII letters only.
std::string lower_case(std::string_view text);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

/// "1 board", "12,000 boards".
std::string counted(std::uint64_t count, std::string_view noun);
/// "(2, 3)".
std::string to_string(Cell cell);

/// The candidate that takes the fewest edits to reach. There is at least one.
std::string nearest_name(std::string_view name, std::span<const std::string> candidates);

/// Sixteen hexadecimal digits of FNV-1a, for file names. Not for security.
std::string fingerprint(std::string_view bytes);

/// "SIGSEGV (Segmentation fault)".
std::string signal_name(int signal);

}  // namespace lockstep
