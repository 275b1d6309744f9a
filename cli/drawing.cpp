#include "cli/drawing.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <vector>

#include "base/text.h"

namespace lockstep::cli {
namespace {

constexpr std::size_t kWidest = 110;
constexpr int kLargestDrawnWhole = 12;
constexpr std::size_t kFactsPerLine = 10;

using Figures = std::span<const Figure>;

/// A cell of a table. Its brackets take the place of the spaces around it.
struct Entry {
  std::string text;
  std::string_view colour{};
  bool marked = false;
};

using Table = std::vector<std::vector<Entry>>;

/// Lines that all look equally wide, whatever escape sequences they hold.
struct Block {
  std::vector<std::string> lines;
  std::vector<std::size_t> widths;

  void add(std::string line, std::size_t width) {
    lines.push_back(std::move(line));
    widths.push_back(width);
  }
  [[nodiscard]] std::size_t width() const { return widths.empty() ? 0 : std::ranges::max(widths); }
};

void lay_out(const Table& table, bool even, const Style& style, Block& block) {
  std::vector<std::size_t> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], row[i].text.size());
    }
  }
  if (even) {
    std::fill(widths.begin() + 1, widths.end(),
              *std::max_element(widths.begin() + 1, widths.end()));
  }
  for (const auto& row : table) {
    std::string line;
    std::size_t width = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Entry& entry = row[i];
      line += entry.marked           ? style.paint("1;7", "[" + entry.text + "]")
              : entry.colour.empty() ? " " + entry.text + " "
                                     : " " + style.paint(entry.colour, entry.text) + " ";
      line.append(widths[i] - entry.text.size(), ' ');
      width += widths[i] + 2;
    }
    block.add(std::move(line), width);
  }
}

/// The figures on a cell, bottom first: "1>2^".
std::string stack_on(Cell cell, Figures figures) {
  constexpr std::array<std::string_view, 5> kArrows{"", ">", "<", "^", "v"};
  std::multimap<int, std::string> by_level;
  for (const Figure& figure : figures) {
    if (figure.cell != cell) continue;
    by_level.emplace(figure.level, fmt::format("{}{}{}", figure.label,
                                               kArrows.at(static_cast<std::size_t>(figure.facing)),
                                               figure.resting ? "z" : ""));
  }
  std::string text;
  for (const auto& [level, label] : by_level) text += label;
  return text;
}

Entry entry_for(Cell cell, const Terrain& terrain, Figures figures, Figures others) {
  constexpr std::array<std::string_view, 4> kTints{"31", "34", "32", "33"};
  const std::string stack = stack_on(cell, figures);
  const bool marked = stack != stack_on(cell, others);
  for (const Paint& paint : terrain.paints) {
    if (std::ranges::count(paint.cells, cell) > 0) {
      return {paint.symbol + stack, kTints.at(static_cast<std::size_t>(paint.tint)), marked};
    }
  }
  return stack.empty() ? Entry{".", "2", marked} : Entry{stack, "1", marked};
}

std::set<int> lines_to_show(int count, int Cell::* line, Figures figures, Figures others) {
  std::set<int> lines{1, count};
  for (int i = 1; i <= count && count <= kLargestDrawnWhole; ++i) lines.insert(i);
  for (const Figures some : {figures, others}) {
    for (const Figure& figure : some) {
      if (figure.cell) lines.insert(*figure.cell.*line);
    }
  }
  return lines;
}

Table board_table(const Terrain& terrain, Figures figures, Figures others) {
  const std::set<int> columns = lines_to_show(terrain.columns, &Cell::column, figures, others);
  Table table{{{""}}};
  for (const int column : columns) table.back().push_back({std::to_string(column), "2"});
  for (const int row : lines_to_show(terrain.rows, &Cell::row, figures, others)) {
    table.push_back({{std::to_string(row), "2"}});
    for (const int column : columns) {
      table.back().push_back(entry_for({row, column}, terrain, figures, others));
    }
  }
  return table;
}

/// A column for each figure that has facts, in as many tables as it takes.
std::vector<Table> fact_tables(Figures figures, Figures others) {
  std::vector<Table> tables;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    const Figure& figure = figures[i];
    const Figure& other = i < others.size() ? others[i] : figure;
    if (figure.facts.empty()) continue;
    if (tables.empty() || tables.back().front().size() > kFactsPerLine ||
        tables.back().size() != figure.facts.size() + 1) {
      Table& table = tables.emplace_back(Table{{{""}}});
      for (const Fact& fact : figure.facts) table.push_back({{fact.name, "2"}});
    }
    Table& table = tables.back();
    table[0].push_back({figure.label + (figure.cell ? "" : ":out"), "1",
                        figure.cell.has_value() != other.cell.has_value()});
    for (std::size_t k = 0; k < figure.facts.size(); ++k) {
      const bool differs = k >= other.facts.size() || other.facts[k] != figure.facts[k];
      table[k + 1].push_back({std::to_string(figure.facts[k].value), "", differs});
    }
  }
  return tables;
}

Block block_of(const Terrain& terrain, const View& view, Figures others, const Style& style) {
  Block block;
  if (!view.title.empty()) block.add(" " + style.strong(view.title), view.title.size() + 1);
  lay_out(board_table(terrain, view.figures, others), terrain.columns <= 6, style, block);
  for (const Table& table : fact_tables(view.figures, others)) {
    block.add("", 0);
    lay_out(table, false, style, block);
  }
  return block;
}

std::string indented(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return (line.empty() ? "" : " " + line) + '\n';
}

std::string text_of(const Block& block) {
  std::string text;
  for (const std::string& line : block.lines) text += indented(line);
  return text;
}

}  // namespace

std::string draw(const Terrain& terrain, Figures figures, const Style& style) {
  return text_of(block_of(terrain, {"", figures}, figures, style));
}

std::string draw_both(const Terrain& terrain, const View& left, const View& right,
                      const Style& style) {
  constexpr std::size_t kGap = 4;
  const Block first = block_of(terrain, left, right.figures, style);
  const Block second = block_of(terrain, right, left.figures, style);
  if (first.width() + kGap + second.width() > kWidest ||
      first.lines.size() != second.lines.size()) {
    return text_of(first) + '\n' + text_of(second);
  }
  std::string text;
  for (std::size_t i = 0; i < first.lines.size(); ++i) {
    const std::string gap(first.width() + kGap - first.widths[i], ' ');
    text += indented(first.lines[i] + gap + second.lines[i]);
  }
  return text;
}

std::string legend(const Terrain& terrain, Figures figures) {
  std::vector<std::string> parts;
  for (const Paint& paint : terrain.paints) {
    if (!paint.cells.empty()) parts.push_back(fmt::format("{} is {}", paint.symbol, paint.name));
  }
  if (std::ranges::any_of(figures, [](const Figure& f) { return f.facing != Facing::none; })) {
    parts.emplace_back("> < ^ v show who faces where");
    parts.emplace_back("a stack reads from bottom to top");
  } else {
    parts.emplace_back("z marks one who must rest");
  }
  if (std::max(terrain.rows, terrain.columns) > kLargestDrawnWhole) {
    parts.emplace_back("empty rows and columns are left out");
  }
  return joined(parts, "; ");
}

}  // namespace lockstep::cli
