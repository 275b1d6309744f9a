// Tables of text for a terminal, aligned by the columns that their characters take.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cli/terminal/console.h"

namespace lockstep::cli {

/// A cell of a table. Its brackets take the place of the spaces around it.
struct Entry {
  std::string text;
  std::string_view colour{};
  bool marked = false;
};

/// Its rows are equally long.
using Table = std::vector<std::vector<Entry>>;

/// With no margin, colour or marks, and two spaces between columns.
std::string plain_text(const Table& table);

/// Lines whose widths are known, whatever escape sequences they hold.
class Block {
 public:
  void add_line(std::string_view text, std::string_view colour, const Style& style);
  /// If `even`, all columns but the first are equally wide, within reason.
  void add_table(const Table& table, bool even, const Style& style);
  /// Puts another block at that place, which must be to the right of all that is on its lines.
  void paste(const Block& block, std::size_t top, std::size_t left);

  [[nodiscard]] std::size_t height() const { return lines_.size(); }
  [[nodiscard]] std::size_t width() const;
  /// Whether a terminal is wide enough for it.
  [[nodiscard]] bool fits() const;

  [[nodiscard]] std::string text() const;
  /// Side by side if they fit, or else one under the other.
  [[nodiscard]] std::string text_beside(const Block& right) const;

 private:
  struct Line {
    std::string text;
    std::size_t width = 0;
  };

  std::vector<Line> lines_;
};

}  // namespace lockstep::cli
