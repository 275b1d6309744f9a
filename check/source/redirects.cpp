#include "check/source/redirects.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/os/system.h"
#include "base/text.h"
#include "check/source/scan.h"

namespace lockstep::check {
namespace {

constexpr std::array<std::string_view, 6> kOpeners{
    "open(", "File(", "FileInputStream(", "FileReader(", "readFileSync(", "createReadStream("};

/// A string literal and the statement around it, as far as that is on its line.
struct Mention {
  std::string_view value;
  std::string_view code_before;
  std::string_view code_after;
  /// The text after the literal, with other literals left in, up to where another file is opened.
  std::string_view arguments;

  [[nodiscard]] bool code_has(std::initializer_list<std::string_view> words) const {
    return contains_any(code_before, words) || contains_any(code_after, words);
  }

  /// It does if it has a data file's ending, or is the whole first argument of a call that opens
  /// one.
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
    return contains_any(arguments, {R"("w")", "'w'", R"("wt")", "'wt'", R"("wb")", "'wb'",
                                    R"("w+")", "'w+'", R"("a")", "'a'", R"("a+")", "'a+'"}) ||
           contains_any(code_before,
                        {"ofstream", "OutputStream", "Writer", "PrintStream", "writeFile",
                         "Create(", "create(", "writeString", "Files.write", "appendFile"});
  }

  [[nodiscard]] bool stands_for_input() const {
    return code_has({"stdin", "setIn", "open", "Open", "Scanner", "InputStream", "ifstream", "read",
                     "Read"}) ||
           contains_any(value, {"input", "Input", ".in", "in.txt", "sample"});
  }
};

Mention mention_of(Literal literal, std::string_view text, std::string_view code) {
  // Looking only this many bytes each way keeps one long line from taking quadratic time.
  constexpr std::size_t kReach = 300;
  const auto [start, end] = literal;
  const std::size_t from = start - std::min(start, kReach);
  std::string_view before = code.substr(from, start - from);
  before.remove_prefix(before.find_last_of(";\n") + 1);
  std::string_view after = code.substr(end, kReach);
  after = after.substr(0, after.find_first_of(";\n"));
  return {literal.value_in(text), before, after,
          text.substr(end, std::min(after.size(), after.find("open")))};
}

}  // namespace

std::string Redirect::path() const { return fmt::format("{}/{}", os::kWorkingFolder, stand_in); }

std::vector<Redirect> replace_redirects(std::string& text, Syntax syntax) {
  const std::string original = std::exchange(text, "");
  const auto [code, literals] = scan(original, syntax);
  // The program may read back a file that it writes, so such a file has one stand-in throughout.
  std::set<std::string_view> written;
  for (const Literal literal : literals) {
    const Mention mention = mention_of(literal, original, code);
    if (mention.names_a_file() && mention.writes()) written.insert(mention.value);
  }
  std::vector<Redirect> redirects;
  std::size_t copied = 0;
  for (std::size_t line = 1, counted = 0; const Literal literal : literals) {
    line += line_at(std::string_view(original).substr(counted), literal.start - counted) - 1;
    counted = literal.start;
    const Mention mention = mention_of(literal, original, code);
    const bool is_input = !written.contains(mention.value);
    if (is_input && !(mention.names_a_file() && mention.stands_for_input())) continue;
    const bool is_kept = !is_input && !contains_any(mention.value, {"/", "\\"});
    const std::string file(mention.value);
    const std::string stand_in = is_kept    ? file
                                 : is_input ? fmt::format("input-{}.lockstep", redirects.size())
                                            : "output-" + fingerprint(file);
    redirects.push_back({file, stand_in, line, is_input});
    if (is_kept) continue;
    text += original.substr(copied, literal.start + 1 - copied) + redirects.back().path();
    copied = literal.end - 1;
  }
  text += original.substr(copied);
  return redirects;
}

}  // namespace lockstep::check
