#include "base/text.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lockstep {
namespace {

constexpr std::string_view kWhitespace = " \t\r\n\v\f";

bool steers_terminal(UChar32 code) {
  return u_charType(code) == U_CONTROL_CHAR || u_hasBinaryProperty(code, UCHAR_BIDI_CONTROL) != 0;
}

std::string escaped(std::string_view text, std::string_view spared) {
  std::string result;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (code >= 0 && (!steers_terminal(code) || contains(spared, bytes))) {
      result += bytes;
    } else {
      for (const char byte : bytes) result += fmt::format("\\x{:02x}", byte & 0xff);
    }
    text.remove_prefix(bytes.size());
  }
  return result;
}

std::string shell_word(std::string_view word) {
  const auto is_plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || contains("_-+./:,@", {&c, 1});
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  // $'...' is the only quoting that spells a control character without holding one.
  const bool needs_escapes = printable_line(word) != word;
  std::string quoted;
  for (const char c : word) {
    if (needs_escapes && (c == '\'' || c == '\\')) quoted += '\\';
    quoted += c == '\'' && !needs_escapes ? "'\\''" : std::string(1, c);
  }
  return needs_escapes ? "$'" + printable_line(quoted) + "'" : "'" + quoted + "'";
}

}  // namespace

std::string printable(std::string_view text) { return escaped(text, "\n\t"); }

std::string printable_line(std::string_view text) { return escaped(text, ""); }

Character first_character(std::string_view text) {
  const std::string_view start = text.substr(0, U8_MAX_LENGTH);
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(start.data());
  std::int32_t length = 0;
  UChar32 code = 0;
  U8_NEXT(bytes, length, static_cast<std::int32_t>(start.size()), code);
  return {code, start.substr(0, static_cast<std::size_t>(length))};
}

std::size_t width_of(std::string_view text) {
  // fmt pads by columns, and no byte takes more than one.
  const std::size_t padding = fmt::formatted_size("{:{}}", text, text.size() + 1) - text.size();
  return text.size() + 1 - padding;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  std::size_t used = 0;
  for (const std::string_view word : tokens_of(text)) {
    used += 1 + width_of(word);
    if (lines.empty() || used > width) {
      lines.emplace_back(word);
      used = width_of(word);
    } else {
      (lines.back() += ' ') += word;
    }
  }
  return lines;
}

std::string shortened(std::string_view text, std::size_t max_bytes) {
  if (text.size() <= max_bytes) return std::string(text);
  while (max_bytes > 0 && U8_IS_TRAIL(text[max_bytes])) --max_bytes;
  return std::string(text.substr(0, max_bytes)) + "...";
}

std::string shell_command(std::span<const std::string> words) {
  std::vector<std::string> quoted;
  for (const std::string& word : words) quoted.push_back(shell_word(word));
  return joined(quoted, " ");
}

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (auto start = text.find_first_not_of(kWhitespace); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(kWhitespace, start);
    tokens.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(kWhitespace, end);
  }
  return tokens;
}

std::string single_spaced(std::string_view text) {
  return fmt::to_string(fmt::join(tokens_of(text), " "));
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

std::string on_one_line(std::string_view answer) {
  return fmt::to_string(fmt::join(lines_of(answer), " / "));
}

std::string to_string(Cell cell) { return fmt::format("({}, {})", cell.row, cell.column); }

std::string replaced_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;
       text.remove_prefix(at + from.size())) {
    (result += text.substr(0, at)) += to;
  }
  return result += text;
}

std::string with_line_feeds(std::string_view text) {
  return replaced_all(replaced_all(text, "\r\n", "\n"), "\r", "\n");
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return lower;
}

std::string fingerprint(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

}  // namespace lockstep
