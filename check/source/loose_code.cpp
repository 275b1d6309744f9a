#include "check/source/loose_code.h"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <set>

#include "base/interrupt.h"
#include "base/text.h"
#include "check/source/outline.h"
#include "check/source/pasted.h"
#include "check/source/scan.h"

namespace lockstep::check {
namespace {

/// A stretch of code starts and ends with `code`, and only `prose` interrupts it. So a line that we
/// cannot judge stays in the program, where a compiler will object if it does not belong there.
enum class LineKind : std::uint8_t { blank, comment, unclear, code, prose };

/// Of all the languages together.
bool starts_statement(std::string_view word) {
  static const std::vector<std::string_view> words = tokens_of(
      "import from package using use require namespace mod def class struct typedef typealias enum "
      "template impl type interface extension public private protected static const constexpr "
      "inline int long void bool char double float short unsigned auto var val let fun func fn "
      "function data async await for foreach while until loop if unless elif elsif else do switch "
      "case return try catch except finally with end break continue pass del global print puts p");
  return std::ranges::count(words, word) > 0;
}

bool is_keyword(std::string_view word) {
  static const std::vector<std::string_view> words = tokens_of(
      "in is not and or new as of then lambda final throws throw raise extends implements mut pub "
      "instanceof yield assert override boolean string String nonlocal guard when");
  return starts_statement(word) || std::ranges::count(words, word) > 0;
}

bool is_beyond_ascii(char c) { return (c & 0x80) != 0; }

std::string_view first_word(std::string_view text) {
  return {text.begin(), std::ranges::find_if_not(text, is_in_name)};
}

std::string_view without_outer_spaces(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

bool has_any_of(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

/// In code, at most a type and a name stand side by side with neither a sign nor a keyword between.
bool has_sentence(std::string_view code, bool may_be_english) {
  int words = 0;
  int korean_words = 0;
  while (!code.empty()) {
    const std::string_view word = first_word(code);
    if (!word.empty() && !is_keyword(word)) {
      ++words;
      korean_words += std::ranges::any_of(word, is_beyond_ascii) ? 1 : 0;
    } else if (code.front() != ' ') {
      words = korean_words = 0;
    }
    if (korean_words >= 2 || (words >= 3 && (korean_words > 0 || may_be_english))) return true;
    code.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  return false;
}

bool is_directive(std::string_view line) {
  static const std::vector<std::string_view> words =
      tokens_of("include define undef pragma if ifdef ifndef elif else endif");
  return line.starts_with("#[") || line.starts_with("#![") ||
         (line.starts_with('#') &&
          std::ranges::count(words, first_word(without_outer_spaces(line.substr(1)))) > 0);
}

/// A name and then a bracket, as in `solve(0)` or `sys.exit()`. "O(N)" is prose.
bool starts_with_call(std::string_view code) {
  const std::string_view name = code.substr(0, code.find('('));
  return name.size() < code.size() && !name.empty() && name != "O" && !has_any_of(name, " \t") &&
         (is_in_name(name.front()) || name.front() == '$');
}

/// Ruby needs no brackets, as in `STDOUT.puts total` or `count.times do`.
bool is_call_in_ruby(std::string_view code) {
  return contains_any(code, {".puts ", ".print ", " do |"}) ||
         (code.ends_with(" do") && contains(code.substr(0, code.find(' ')), "."));
}

bool is_list_item(std::string_view line) {
  return std::isdigit(static_cast<unsigned char>(line.front())) != 0 || line.starts_with("- ") ||
         line.starts_with("* ") || line.starts_with("•");
}

/// A name may be Korean too, but most lines that have one outside a comment are not code.
LineKind kind_with_korean(std::string_view code) {
  if (is_list_item(code)) return LineKind::prose;
  const std::size_t sign = code.find('=');
  const bool assigns = sign != std::string_view::npos && has_any_of(code.substr(sign), "([;");
  if (starts_statement(first_word(code)) || assigns || code.ends_with("()") || code.ends_with(");"))
    return LineKind::code;
  return has_any_of(code, "=([{;") ? LineKind::unclear : LineKind::prose;
}

/// Judges the lines of a text in their order.
class LineJudge {
 public:
  explicit LineJudge(std::string_view text) : text_(text) {}

  /// The line must be a part of the text.
  LineKind kind_of(std::string_view line) {
    if (line.data() < end_of_quote_) return kind_of_quote_;
    const std::string_view trimmed = without_outer_spaces(line);
    if (trimmed.empty()) return LineKind::blank;
    const std::string scanned = scan(trimmed, Syntax::c_like).code;
    const std::string_view code =
        without_outer_spaces(std::string_view(scanned).substr(0, scanned.find('#')));
    const bool is_indented = trimmed.data() != line.data();
    const LineKind kind = is_directive(trimmed) ? LineKind::code
                          : code.empty()        ? LineKind::comment
                                                : kind_of_code(code, is_indented);
    if (kind != LineKind::prose) note_open_quote(trimmed, code, kind);
    if (kind == LineKind::comment) return kind;
    is_in_code_ = kind == LineKind::code || (kind == LineKind::unclear && is_in_code_);
    is_continued_ =
        is_in_code_ && !code.empty() && has_any_of(code.substr(code.size() - 1), ",([{\\=&|+");
    if (code.starts_with("def ")) functions_.emplace(first_word(code.substr(4)));
    return kind;
  }

 private:
  [[nodiscard]] LineKind kind_of_code(std::string_view code, bool is_indented) const {
    const bool is_inside = is_continued_ || (is_indented && is_in_code_);
    if (has_sentence(code, !is_inside && !has_any_of(code, ";={}"))) return LineKind::prose;
    if (std::ranges::any_of(code, is_beyond_ascii)) {
      const LineKind kind = kind_with_korean(code);
      return is_inside && kind == LineKind::prose ? LineKind::unclear : kind;
    }
    if (code.starts_with(R"(""")") || code.starts_with("'''")) return LineKind::code;
    // A board, an answer or a rule across the page.
    if (code.find_first_not_of("0123456789 \t-=*_~`") == std::string_view::npos)
      return is_continued_ ? LineKind::unclear : LineKind::prose;
    if (code == "http:" || code == "https:") return LineKind::prose;
    const std::string_view word = first_word(code);

    // Ruby calls a function by its bare name.
    const bool is_statement = starts_statement(word) || starts_with_call(code) ||
                              is_call_in_ruby(code) || contains(code, "=") ||
                              functions_.contains(word) || has_any_of(code.substr(0, 1), ")]}@$") ||
                              has_any_of(code.substr(code.size() - 1), ";{}");
    return is_continued_ || (!is_list_item(code) && (is_inside || is_statement))
               ? LineKind::code
               : LineKind::unclear;
  }

  /// Anything may stand in a comment or a string that runs over several lines.
  void note_open_quote(std::string_view line, std::string_view code, LineKind kind) {
    // Without a bound, many stray marks would take quadratic time.
    constexpr std::size_t kLongestQuote = 1 << 14;
    const std::string_view rest =
        text_.substr(static_cast<std::size_t>(line.data() - text_.data()));
    const std::string_view after_code = without_outer_spaces(line.substr(code.size()));
    std::string_view mark;
    for (const std::string_view quote : {R"(""")", "'''", "`"}) {
      if (code.ends_with(quote) && code.find(quote) == code.size() - quote.size() &&
          kind == LineKind::code)
        mark = quote;
    }
    if (mark.empty() && after_code.starts_with("/*") && !contains(after_code, "*/")) mark = "*/";
    if (mark.empty()) return;
    const std::size_t close = rest.substr(0, kLongestQuote).find(mark, line.size());
    if (close == std::string_view::npos) return;
    end_of_quote_ = rest.data() + close + 1;
    kind_of_quote_ = mark == "*/" ? LineKind::comment : LineKind::code;
  }

  std::string_view text_;
  const char* end_of_quote_ = text_.data();
  LineKind kind_of_quote_ = LineKind::comment;
  bool is_in_code_ = false;
  bool is_continued_ = false;
  std::set<std::string, std::less<>> functions_;
};

/// A line of the kind that programs start with.
bool is_heading_of_program(std::string_view line) {
  static const std::vector<std::string_view> words = tokens_of("import from package use require");
  return line.starts_with("#include") || line.starts_with("using System") ||
         std::ranges::count(words, first_word(line)) > 0;
}

class LooseText {
 public:
  explicit LooseText(std::string_view text) : lines_(lines_of(text)) {
    LineJudge judge(text);
    for (const std::string_view line : lines_) {
      throw_if_interrupted();
      kinds_.push_back(judge.kind_of(line));
    }
    // A paragraph of a word or two, such as "Output" or "main.py", is a title.
    for (std::size_t at = 1; at + 1 < lines_.size(); ++at) {
      const bool is_alone = kinds_[at - 1] == LineKind::blank && kinds_[at + 1] == LineKind::blank;
      if (kinds_[at] == LineKind::unclear && is_alone &&
          !has_any_of(lines_[at].substr(0, 1), " \t") && !has_any_of(lines_[at], "([{=,<"))
        kinds_[at] = LineKind::prose;
    }
  }

  /// From the first line of code at or after `start`, up to the next prose. Empty if there is none.
  struct Range {
    std::size_t start;
    std::size_t end;
  };
  [[nodiscard]] Range next_code(std::size_t start) const {
    while (start < kinds_.size() && kinds_[start] != LineKind::code) ++start;
    std::size_t end = start;
    while (end < kinds_.size() && kinds_[end] != LineKind::prose) ++end;
    return trimmed({start, end});
  }

  [[nodiscard]] std::string_view text_of(Range range) const {
    const std::string_view last = lines_[range.end - 1];
    return {lines_[range.start].data(), last.data() + last.size()};
  }

  /// Two attempts may follow each other with no more than a comment or a word between them.
  [[nodiscard]] std::vector<Range> programs_in(Range all) const {
    constexpr int kMostTries = 20;  // Each reads all the code again.
    std::vector<Range> parts;
    int tries = 0;
    for (std::size_t at = all.end - 1; at > all.start && tries < kMostTries; --at) {
      if (kinds_[at] != LineKind::code || !is_heading_of_program(lines_[at])) continue;
      const Range before = trimmed({all.start, at});
      if (is_heading_of_program(lines_[before.end - 1])) continue;
      ++tries;
      if (!is_whole({at, all.end}) || (starts_a_program(before) && !is_whole(before))) continue;
      parts.insert(parts.begin(), {at, all.end});
      all = before;
      at = all.end;
    }
    parts.insert(parts.begin(), all);
    return parts;
  }

 private:
  [[nodiscard]] Range trimmed(Range range) const {
    while (range.end > range.start && kinds_[range.end - 1] != LineKind::code) --range.end;
    return range;
  }

  [[nodiscard]] bool starts_a_program(Range range) const {
    for (std::size_t at = range.start; at < range.end; ++at) {
      if (is_heading_of_program(lines_[at]) || is_directive(lines_[at])) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_whole(Range range) const {
    const Language* const language = language_of_text(text_of(range));
    return language != nullptr && outline_of(text_of(range), *language).is_program();
  }

  std::vector<std::string_view> lines_;
  std::vector<LineKind> kinds_;
};

}  // namespace

std::vector<Block> loose_blocks(const fs::path& path, std::string_view text) {
  // A file of test data may be far past the limits, and is simply not a post.
  if (language_of_text(text) == nullptr) return {};
  require_few_marks(path, text);
  const std::string unnumbered = without_line_numbers_among_prose(text);
  const LooseText loose(unnumbered);
  const std::vector<std::string_view> as_saved = lines_of(text);
  std::vector<Block> blocks;
  std::size_t bytes = 0;
  for (auto all = loose.next_code(0); all.start < all.end; all = loose.next_code(all.end)) {
    require_little_code(path, bytes += loose.text_of(all).size());
    for (const LooseText::Range part : loose.programs_in(all)) {
      const std::string_view code = loose.text_of(part);
      const std::string_view first = as_saved[part.start];
      const std::string_view above = part.start > 0 ? as_saved[part.start - 1] : "";
      const bool had_numbers =
          !code.starts_with(first) || number_in<int>(without_outer_spaces(above)).has_value();
      blocks.push_back({nullptr, part.start + 1, without_margin(code), had_numbers});
    }
    require_few_blocks(path, blocks.size());
  }
  return blocks;
}

bool starts_like_code(std::string_view text) {
  LineJudge judge(text);
  for (const std::string_view line : lines_of(text)) {
    const LineKind kind = judge.kind_of(line);
    if (kind != LineKind::blank && kind != LineKind::comment) return kind == LineKind::code;
  }
  return false;
}

}  // namespace lockstep::check
