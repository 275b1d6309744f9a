#include "check/source/document.h"

#include <algorithm>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"
#include "check/source/blocks.h"
#include "check/source/outline.h"

namespace lockstep::check {
namespace {

/// Indices of blocks, in the order of the file.
using Choice = std::set<std::size_t>;

class Document {
 public:
  Document(std::vector<Block> blocks, bool is_notebook)
      : blocks_(std::move(blocks)), is_notebook_(is_notebook) {
    for (const Block& block : blocks_) outlines_.push_back(outline_of(block.text, *block.language));
  }

  /// A post may show several attempts, and the last is the one that its author stands by.
  [[nodiscard]] std::optional<Choice> last_program() const {
    if (blocks_.empty()) return std::nullopt;
    if (is_notebook_ && program_count() == 1) return run_of_blocks(0, blocks_.size());
    for (std::size_t end = blocks_.size(), start = end; end > 0; end = --start) {
      while (start > 0 && !is_program(start - 1)) --start;
      // Blocks that are not programs by themselves may make one together.
      if (auto parts = completed(run_of_blocks(start, end))) return parts;
      if (start == 0) break;
      if (auto whole = completed({start - 1})) return whole;
    }
    return std::nullopt;
  }

  [[nodiscard]] Source source_of(const Choice& choice, const fs::path& path) const {
    Source source{path, blocks_[*choice.begin()].language, ""};
    std::vector<std::size_t> first_lines;
    for (std::size_t next_line = 1; const std::size_t index : choice) {
      const Block& block = blocks_[index];
      const std::size_t gap = block.first_line - std::min(block.first_line, next_line);
      source.original.append(gap, '\n') += block.text;
      next_line += gap + static_cast<std::size_t>(std::ranges::count(block.text, '\n'));
      first_lines.push_back(block.first_line);
    }
    if (blocks_.size() > 1 && !(is_notebook_ && choice.size() == blocks_.size()))
      source.notes.push_back(describe(first_lines, source.name()));
    return source;
  }

 private:
  [[nodiscard]] bool is_program(std::size_t index) const {
    const Outline& outline = outlines_[index];
    return outline.reads && outline.prints && outline.has_start;
  }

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
    return all.reads && all.prints && all.has_start ? std::optional(choice) : std::nullopt;
  }

  [[nodiscard]] std::string describe(const std::vector<std::size_t>& first_lines,
                                     const std::string& name) const {
    if (first_lines.size() > 1) {
      return say("the last program in {file} was put together from the blocks at lines {lines}",
                 name, fmt::to_string(fmt::join(first_lines, ", ")));
    }
    return say("the last whole program in {file} was checked: the one from line {line}", name,
               first_lines.front());
  }

  std::vector<Block> blocks_;
  std::vector<Outline> outlines_;
  bool is_notebook_;
};

}  // namespace

bool is_document(const fs::path& path) {
  return std::ranges::count(tokens_of(kDocumentEndings), lower_case(path.extension().native())) > 0;
}

std::optional<Source> program_in(const fs::path& path, const std::string& text) {
  const bool is_notebook = lower_case(path.extension().native()) == ".ipynb";
  const Document document(is_notebook ? notebook_cells(path, text) : fenced_blocks(path, text),
                          is_notebook);
  const std::optional<Choice> choice = document.last_program();
  return choice ? std::optional(document.source_of(*choice, path)) : std::nullopt;
}

}  // namespace lockstep::check
