#include "check/build/portability.h"

#include <cstdlib>
#include <optional>

#include "base/concatenate.h"
#include "base/text.h"
#include "check/source/scan.h"

namespace lockstep::check {
namespace {

/// A line of the preprocessor's output such as `# 1 "/usr/include/stdio.h" 1 3`.
struct Marker {
  std::size_t line = 0;
  std::string_view file;
  bool enters = false;
  bool returns = false;
  bool is_system = false;
};

std::optional<Marker> marker_in(std::string_view line) {
  const std::size_t open = line.find('"');
  const std::size_t close = line.rfind('"');
  if (!line.starts_with("# ") || open == close) return std::nullopt;
  const std::string_view flags = line.substr(close);
  return Marker{std::strtoul(line.data() + 1, nullptr, 10), line.substr(open + 1, close - open - 1),
                contains(flags, "1"), contains(flags, "2"), contains(flags, "3")};
}

/// A library that is installed beside the standard one has a folder of its own there. Someone whose
/// compiler lacks bits/stdc++.h keeps a copy, and the judge has its own.
bool is_at_the_judge(const Marker& header) {
  const fs::path folder = fs::path(header.file).parent_path();
  if (folder.filename() == "bits" || folder == "visual_c") return true;
  return header.is_system &&
         (folder.filename() == "include" || folder.filename() == "include-fixed" ||
          contains_any(header.file,
                       {"/c++/", "/sys/", "/linux/", "-linux-", "/netinet/", "/arpa/"}));
}

}  // namespace

std::vector<std::string> visual_c_headers() {
  return {"stdafx.h", "pch.h", "conio.h", "tchar.h", "windows.h", "Windows.h"};
}

std::vector<std::string> visual_c_words() {
  return concatenate<std::string>({{"scanf_s", "gets_s", "printf_s", "fopen_s", "freopen_s",
                                    "memcpy_s", "__int64", "_countof", "_getch"},
                                   visual_c_headers()});
}

std::vector<NeededEdit> visual_c_edits(const Source& source) {
  const std::string code = scan(source.original, Syntax::c_like).code;
  const std::vector<std::string_view> written = lines_of(source.original);
  std::vector<std::string> unseen = concatenate({visual_c_words(), {"void main"}});
  std::vector<NeededEdit> edits;
  for (std::size_t number = 0; const std::string_view line : lines_of(code)) {
    // The name of a header in quotes is blank in the code.
    const std::string text = single_spaced(contains(line, "#include") ? written.at(number) : line);
    ++number;
    std::erase_if(unseen, [&](const std::string& word) {
      if (!contains(text, word)) return false;
      edits.push_back({number, say("only Visual C++ has {word}, and a judge has GCC", word)});
      return true;
    });
  }
  return edits;
}

std::vector<NeededEdit> header_edits(std::string_view preprocessed,
                                     const std::string& staged_name) {
  std::vector<NeededEdit> edits;
  bool is_in_source = false;
  Marker header;
  for (const std::string_view line : lines_of(preprocessed)) {
    const std::optional<Marker> marker = marker_in(line);
    if (!marker) continue;
    if (is_in_source && marker->enters) header = *marker;
    is_in_source = marker->file == staged_name;
    if (!is_in_source || !marker->returns) continue;
    if (header.enters && !header.file.starts_with('<') && !is_at_the_judge(header)) {
      edits.push_back({marker->line - 1,
                       say("a judge has only this file and the standard library, and not {header}",
                           fs::path(header.file).filename().native())});
    }
    header = {};
  }
  return edits;
}

}  // namespace lockstep::check
