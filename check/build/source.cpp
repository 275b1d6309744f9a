#include "check/build/source.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/encoding.h"
#include "base/text.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kMaxSourceBytes = std::size_t{4} << 20;
constexpr std::array<std::string_view, 6> kOpeners{
    "open(", "File(", "FileInputStream(", "FileReader(", "readFileSync(", "createReadStream("};

/// From the opening quote to just after the closing one.
struct Literal {
  std::size_t start;
  std::size_t end;
};

struct Scan {
  std::string code;
  std::vector<Literal> literals;  // Those on one line.
};

/// Where the literal that opens at `start` closes. A stray quote ends with its line.
std::size_t closing_quote(std::string_view text, std::size_t start, std::string_view quote) {
  const bool spans_lines = quote.size() == 3 || quote == "`";
  std::size_t at = start + quote.size();
  while (at < text.size() && !text.substr(at).starts_with(quote) &&
         (spans_lines || text[at] != '\n')) {
    at += text[at] == '\\' ? 2U : 1U;
  }
  return std::min(at, text.size());
}

Scan scan(std::string_view text, Syntax syntax) {
  Scan result{std::string(text), {}};
  const auto blank = [&](std::size_t from, std::size_t to) {
    for (; from < std::min(to, text.size()); ++from) {
      result.code[from] = text[from] == '\n' ? '\n' : ' ';
    }
    return from;
  };
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with(syntax == Syntax::python ? "#" : "//")) {
      at = blank(at, text.find('\n', at));
    } else if (syntax == Syntax::c_like && rest.starts_with("/*")) {
      at = blank(at, std::min(text.find("*/", at + 2), text.size()) + 2);
    } else if (contains("\"'`", rest.substr(0, 1))) {
      const bool triple = rest.starts_with(R"(""")") || rest.starts_with("'''");
      const std::string_view quote = rest.substr(0, triple ? 3 : 1);
      const std::size_t close = blank(at + quote.size(), closing_quote(text, at, quote));
      const bool is_whole = !triple && text.substr(close).starts_with(quote);
      if (is_whole && text.find('\n', at) > close) result.literals.push_back({at, close + 1});
      at = close + quote.size();
    } else {
      ++at;
    }
  }
  return result;
}

/// A string literal and the statement around it, as far as that is on its line.
struct Mention {
  std::string_view value;
  std::string_view code_before;
  std::string_view code_after;
  std::string_view statement;  // With its other literals.

  [[nodiscard]] bool code_has(std::initializer_list<std::string_view> words) const {
    return contains_any(code_before, words) || contains_any(code_after, words);
  }

  /// By its ending, or by being the whole first argument of a call that opens a file.
  [[nodiscard]] bool names_a_file() const {
    if (value.ends_with("dev/stdin") || value.starts_with("/dev/") || value.starts_with("/proc/")) {
      return false;
    }
    if (value.ends_with(".txt") || value.ends_with(".in") || value.ends_with(".out")) return true;
    std::string call(code_before);
    std::erase(call, ' ');
    const bool is_whole = code_after.find_first_not_of(' ') == code_after.find_first_of(",)");
    return is_whole &&
           std::ranges::any_of(kOpeners, [&](auto opener) { return call.ends_with(opener); });
  }

  [[nodiscard]] bool writes() const {
    return contains_any(statement, {R"("w")", "'w'", R"("wt")", "'wt'", R"("wb")", "'wb'",
                                    R"("w+")", "'w+'", R"("a")", "'a'", R"("a+")", "'a+'"}) ||
           contains_any(code_before, {"ofstream", "OutputStream", "Writer", "PrintStream",
                                      "writeFile", "writeString", "Files.write", "appendFile"});
  }

  [[nodiscard]] bool stands_for_output() const { return code_has({"stdout", "setOut"}); }

  [[nodiscard]] bool stands_for_input() const {
    return code_has(
               {"stdin", "setIn", "open", "Scanner", "InputStream", "ifstream", "read", "Read"}) ||
           contains_any(value, {"input", "Input", ".in", "in.txt", "sample"});
  }
};

Mention mention_of(Literal literal, std::string_view text, std::string_view code) {
  const auto [start, end] = literal;
  const std::size_t from = code.find_last_of(";\n", start) + 1;
  const std::size_t to = std::min(code.find_first_of(";\n", end), code.size());
  return {text.substr(start + 1, end - start - 2), code.substr(from, start - from),
          code.substr(end, to - end), text.substr(from, to - from)};
}

std::string redirect_note(bool is_input, std::ptrdiff_t line, std::string_view source,
                          std::string_view file) {
  if (is_input) {
    return say(
        "line {line} of {source} reads the file \"{file}\", and was run with standard input in its "
        "place: remove it before submitting",
        line, source, file);
  }
  return say(
      "line {line} of {source} writes to the file \"{file}\", and was run with standard output in "
      "its place: remove it before submitting",
      line, source, file);
}

/// Points each file name that stands for a standard stream back at that stream.
void undo_redirects(Source& source, Syntax syntax) {
  const std::string text = std::exchange(source.text, "");
  const auto [code, literals] = scan(text, syntax);
  std::set<std::string_view> own_files;  // What it writes and reads back is its own affair.
  for (const Literal literal : literals) {
    const Mention mention = mention_of(literal, text, code);
    if (mention.names_a_file() && mention.writes()) own_files.insert(mention.value);
  }
  std::size_t copied = 0;
  for (const Literal literal : literals) {
    const Mention mention = mention_of(literal, text, code);
    const bool is_input = !own_files.contains(mention.value);
    if (!mention.names_a_file() ||
        !(is_input ? mention.stands_for_input() : mention.stands_for_output())) {
      continue;
    }
    source.text += text.substr(copied, literal.start + 1 - copied);
    source.text += is_input ? "/dev/stdin" : "/dev/stdout";
    copied = literal.end - 1;
    // `linux ? "/dev/stdin" : "input.txt"` is right at a judge as it stands.
    if (contains(mention.statement, "dev/stdin")) continue;
    const auto line = std::ranges::count(text.substr(0, literal.start), '\n') + 1;
    source.notes.push_back(redirect_note(is_input, line, source.name(), mention.value));
  }
  source.text += text.substr(copied);
}

std::string with_line_feeds(std::string_view text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!text.substr(i).starts_with("\r\n")) result += text[i] == '\r' ? '\n' : text[i];
  }
  return result;
}

}  // namespace

Source load_source(const fs::path& path, Syntax syntax) {
  Source source{path, with_line_feeds(to_utf8(read_file(path, kMaxSourceBytes))), {}};
  undo_redirects(source, syntax);
  return source;
}

std::string code_only(std::string_view text, Syntax syntax) { return scan(text, syntax).code; }

}  // namespace lockstep::check
