#include "cli/terminal/table.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"

namespace lockstep::cli {
namespace {

constexpr std::size_t kWidest = 110;
/// One tall stack does not widen every column beyond this.
constexpr std::size_t kWidestEven = 8;
constexpr std::size_t kGap = 4;

std::string indented(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return (line.empty() ? "" : " " + line) + '\n';
}

std::vector<std::size_t> column_widths(const Table& table) {
  std::vector<std::size_t> widths(table.empty() ? 0 : table.front().size());
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], width_of(row[i].text));
  }
  return widths;
}

}  // namespace

std::string plain_text(const Table& table) {
  const std::vector<std::size_t> widths = column_widths(table);
  std::string text;
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i)
      text += fmt::format("{:{}}", row[i].text, widths[i] + 2);
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

void Block::add_line(std::string_view text, std::string_view colour, const Style& style) {
  lines_.push_back(
      {" " + (colour.empty() ? std::string(text) : style.paint(colour, text)), width_of(text) + 1});
}

void Block::add_table(const Table& table, bool even, const Style& style) {
  std::vector<std::size_t> widths = column_widths(table);
  const std::size_t least = even ? std::min(std::ranges::max(widths), kWidestEven) : 0;
  for (std::size_t i = 1; i < widths.size(); ++i) widths[i] = std::max(widths[i], least);
  for (const auto& row : table) {
    Line& line = lines_.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Entry& entry = row[i];
      line.text += entry.marked           ? style.paint("1;7", "[" + entry.text + "]")
                   : entry.colour.empty() ? " " + entry.text + " "
                                          : " " + style.paint(entry.colour, entry.text) + " ";
      line.text.append(widths[i] - width_of(entry.text), ' ');
      line.width += widths[i] + 2;
    }
  }
}

void Block::paste(const Block& block, std::size_t top, std::size_t left) {
  lines_.resize(std::max(height(), top + block.height()));
  for (std::size_t i = 0; i < block.height(); ++i) {
    Line& line = lines_[top + i];
    const std::size_t start = std::max(left, line.width);
    line.text.append(start - line.width, ' ') += block.lines_[i].text;
    line.width = start + block.lines_[i].width;
  }
}

std::string Block::text() const {
  std::string text;
  for (const Line& line : lines_) text += indented(line.text);
  return text;
}

std::string Block::text_beside(const Block& right) const {
  Block both = *this;
  both.paste(right, 0, width() + kGap);
  return both.fits() ? both.text() : text() + '\n' + right.text();
}

std::size_t Block::width() const {
  return lines_.empty() ? 0 : std::ranges::max(lines_, {}, &Line::width).width;
}

bool Block::fits() const { return width() <= kWidest; }

}  // namespace lockstep::cli
