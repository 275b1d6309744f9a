#include "check/source/document.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"
#include "check/source/blocks.h"
#include "check/source/loose_code.h"
#include "check/source/outline.h"
#include "check/source/pasted.h"
#include "check/source/web_page.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kMaxDocumentBytes = std::size_t{32} << 20;  // It may hold pictures.

/// How the code stands in a file, which decides what a note says of where it was found.
enum class Layout : std::uint8_t { fences, cells, loose, page };

/// Indices of blocks, in the order of the file.
using Choice = std::set<std::size_t>;

class Document {
 public:
  Document(std::vector<Block> blocks, Layout layout) : blocks_(std::move(blocks)), layout_(layout) {
    for (const Block& block : blocks_) outlines_.push_back(outline_of(block.text, *block.language));
  }

  /// A post may show several attempts, and the last is the one that its author stands by.
  [[nodiscard]] std::optional<Choice> last_program() const {
    if (blocks_.empty()) return std::nullopt;
    if (layout_ == Layout::cells && program_count() == 1) return run_of_blocks(0, blocks_.size());
    for (std::size_t end = blocks_.size(), start = end; end > 0; end = --start) {
      while (start > 0 && !is_program(start - 1)) --start;
      // Blocks that are not programs by themselves may make one together.
      if (auto parts = completed(run_of_blocks(start, end))) return parts;
      if (start == 0) break;
      if (auto whole = completed({start - 1})) return whole;
    }
    return std::nullopt;
  }

  /// `as_saved` is the file's text before its spaces were made plain. A web page needs none.
  [[nodiscard]] Source source_of(const Choice& choice, const fs::path& path,
                                 std::string_view as_saved) const {
    Source source{path, blocks_[*choice.begin()].language, ""};
    const std::vector<std::string_view> saved_lines = lines_of(as_saved);
    bool had_line_numbers = false;
    bool had_odd_spaces = false;
    for (std::size_t next_line = 1; const std::size_t index : choice) {
      const Block& block = blocks_[index];
      const std::size_t gap = block.first_line - std::min(block.first_line, next_line);
      source.original.append(gap, '\n') += block.text;
      const std::size_t first = next_line + gap;
      next_line = first + static_cast<std::size_t>(std::ranges::count(block.text, '\n'));
      had_line_numbers |= block.had_line_numbers;
      for (std::size_t line = first; line < next_line && line <= saved_lines.size(); ++line)
        had_odd_spaces |= with_plain_spaces(saved_lines[line - 1]) != saved_lines[line - 1];
    }
    if (std::string note = describe(choice, source); !note.empty())
      source.notes.push_back(std::move(note));
    source.note_repairs(had_odd_spaces, had_line_numbers);
    return source;
  }

 private:
  [[nodiscard]] bool is_program(std::size_t index) const { return outlines_[index].is_program(); }

  [[nodiscard]] std::size_t program_count() const {
    std::size_t count = 0;
    for (std::size_t index = 0; index < blocks_.size(); ++index)
      count += is_program(index) ? 1U : 0U;
    return count;
  }

  /// The blocks from `start` up to `end` that are in the same language as the last of them.
  [[nodiscard]] Choice run_of_blocks(std::size_t start, std::size_t end) const {
    Choice choice;
    for (std::size_t index = start; index < end; ++index) {
      if (blocks_[index].language == blocks_[end - 1].language) choice.insert(index);
    }
    return choice;
  }

  /// Adds the earlier blocks that define what the chosen ones use. It returns nothing if the result
  /// is not a whole program, or if it needs a part of another program and so is only an excerpt.
  [[nodiscard]] std::optional<Choice> completed(Choice choice) const {
    if (choice.empty()) return std::nullopt;
    Outline all;
    const auto add = [&](const Outline& part) {
      all = {all.reads || part.reads, all.prints || part.prints, all.has_start || part.has_start,
             std::move(all.defined), std::move(all.undefined)};
      all.defined.insert(part.defined.begin(), part.defined.end());
      all.undefined.insert(part.undefined.begin(), part.undefined.end());
    };
    const auto is_needed = [&](std::size_t index) {
      return blocks_[index].language == blocks_[*choice.begin()].language &&
             std::ranges::any_of(outlines_[index].defined, [&](const std::string& name) {
               return all.undefined.contains(name) && !all.defined.contains(name);
             });
    };
    for (const std::size_t index : choice) add(outlines_[index]);
    if (!all.prints && !all.has_start) return std::nullopt;
    const std::size_t first = *choice.begin();
    for (std::size_t index = first; index-- > 0;) {
      if (is_program(index) || !is_needed(index)) continue;
      choice.insert(index);
      add(outlines_[index]);
    }
    for (std::size_t index = 0; index < first; ++index) {
      if (is_program(index) && is_needed(index)) return std::nullopt;
    }
    return all.is_program() ? std::optional(choice) : std::nullopt;
  }

  /// Empty if it goes without saying which code was taken.
  [[nodiscard]] std::string describe(const Choice& choice, const Source& source) const {
    const std::string name = source.name();
    if (layout_ == Layout::page) {
      const std::string& text = blocks_[*choice.begin()].text;
      const std::string_view first = std::string_view(text).substr(text.find_first_not_of(" \t\n"));
      return say(
          "the last program in {file} was checked: {lines} of {language}, starting with `{code}`. "
          "Lines are counted within it",
          name, counted(lines_of(source.original).size(), "{count} line", "{count} lines"),
          source.language->name, shortened(first.substr(0, first.find('\n')), 60));
    }
    std::vector<std::size_t> first_lines;
    for (const std::size_t index : choice) first_lines.push_back(blocks_[index].first_line);
    if (layout_ == Layout::loose && choice.size() == 1) {
      return say("lines {first} to {last} of {file} were taken for the program, in {language}",
                 first_lines.front(), lines_of(source.original).size(), name,
                 source.language->name);
    }
    if (blocks_.size() == 1 || (layout_ == Layout::cells && choice.size() == blocks_.size()))
      return "";
    if (first_lines.size() > 1) {
      return say("the last program in {file} was put together from the blocks at lines {lines}",
                 name, fmt::to_string(fmt::join(first_lines, ", ")));
    }
    return say("the last whole program in {file} was checked: the one from line {line}", name,
               first_lines.front());
  }

  std::vector<Block> blocks_;
  std::vector<Outline> outlines_;
  Layout layout_;
};

std::optional<Source> last_program_of(std::vector<Block> blocks, Layout layout,
                                      const fs::path& path, std::string_view as_saved = {}) {
  const Document document(std::move(blocks), layout);
  const std::optional<Choice> choice = document.last_program();
  return choice ? std::optional(document.source_of(*choice, path, as_saved)) : std::nullopt;
}

/// A page's claim is often its highlighter's guess, and Naver calls all code JavaScript. So a claim
/// only decides between languages that look alike, such as C and C++. Code that gives nothing
/// away is in the language of the code before it, or at the start in that of the code after it.
std::vector<Block> with_languages_by_text(std::vector<Block> blocks) {
  for (Block& block : blocks) {
    const Language* const by_text = language_of_text(block.text);
    const bool is_claim_finer = by_text != nullptr && block.language != nullptr &&
                                block.language->resembles == by_text->name;
    if (!is_claim_finer) block.language = by_text;
  }
  std::erase_if(blocks, [](const Block& block) {
    return block.language == nullptr && !starts_like_code(block.text);
  });
  const auto first = std::ranges::find_if(blocks, &Block::language);
  if (first == blocks.end()) return {};
  for (const Language* before = first->language; Block & block : blocks) {
    if (block.language == nullptr) block.language = before;
    before = block.language;
  }
  return blocks;
}

std::optional<Source> program_in_html(const fs::path& path, std::string_view html,
                                      bool with_frames) {
  WebPage page = read_web_page(path, html);
  if (auto marked =
          last_program_of(with_languages_by_text(std::move(page.blocks)), Layout::page, path))
    return marked;
  std::vector<Block> loose = with_languages_by_text(loose_blocks(path, page.text));
  for (Block& block : loose) block.first_line = 0;
  std::optional<Source> found = last_program_of(std::move(loose), Layout::page, path);
  for (const fs::path& frame : page.frames) {
    if (found || !with_frames) break;
    found = program_in_html(frame, text_of(frame, kMaxDocumentBytes), false);
    if (found) found->path = path;
  }
  return found;
}

}  // namespace

bool is_document(const fs::path& path) {
  return has_token(kDocumentEndings, lower_case(path.extension().native()));
}

std::optional<Source> program_in(const fs::path& path) {
  const std::string ending = lower_case(path.extension().native());
  const std::string as_saved = text_of(path, kMaxDocumentBytes);
  if (ending == ".html" || ending == ".htm") return program_in_html(path, as_saved, true);
  const std::string text = with_plain_spaces(as_saved);
  if (ending == ".ipynb")
    return last_program_of(notebook_cells(path, text), Layout::cells, path, as_saved);
  // A post may have HTML in it, and a text may be a post or a page under another name.
  std::optional<Source> found;
  if (ending == ".md" || ending == ".markdown" || contains_any(text, {"```", "~~~", "{%"}))
    found = last_program_of(fenced_blocks(path, text), Layout::fences, path, as_saved);
  if (!found && contains_any(text, {"</pre>", "</div>", "</html>"}))
    found = program_in_html(path, as_saved, false);
  if (!found)
    found = last_program_of(with_languages_by_text(loose_blocks(path, text)), Layout::loose, path,
                            as_saved);
  return found;
}

}  // namespace lockstep::check
