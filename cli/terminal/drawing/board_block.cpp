#include "cli/terminal/drawing/board_block.h"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <set>
#include <utility>

#include "base/concatenate.h"
#include "base/text.h"
#include "cli/terminal/drawing/arrangement.h"
#include "cli/terminal/drawing/marks.h"
#include "fuzz/trace/panels.h"

namespace lockstep::cli {
namespace {

/// On a board too large to be brief, more tiles than this do not bring their rows and columns into
/// view.
constexpr std::size_t kMostTilesInView = 12;
/// With more rows or columns in view, a brief drawing keeps only as many as a small board has.
constexpr std::size_t kMostBriefLines = 32;
constexpr std::size_t kLongestBriefEntry = 32;

/// The cells whose rows and columns a large board shows.
std::vector<Cell> cells_in_view(const Scene& scene) {
  std::vector<Cell> cells;
  for (const Figure& figure : scene.figures) {
    if (!figure.cell) continue;
    cells.push_back(*figure.cell);
    cells.insert(cells.end(), figure.body.begin(), figure.body.end());
  }
  const auto side = static_cast<std::size_t>(std::max(scene.terrain.rows, scene.terrain.columns));
  if (const auto tiles = fuzz::tiles_of(scene.terrain);
      side <= kMostBriefLines || tiles.size() <= kMostTilesInView) {
    for (const auto& [cell, tile] : tiles) cells.push_back(cell);
  }
  return cells;
}

/// The rows or the columns.
using Axis = int Cell::*;

std::vector<int> lines_to_show(const Rectangle& area, Axis axis, const std::vector<Cell>& in_view,
                               Excerpt& excerpt) {
  const int first = area.corner.*axis;
  const int last = area.far_corner().*axis;
  std::set<int> wanted{first, last};
  for (int i = first; i <= last && last - first < kLargestDrawnWhole; ++i) wanted.insert(i);
  for (const Cell cell : in_view) wanted.insert(cell.*axis);

  const std::vector<int> lines(wanted.begin(), wanted.end());
  std::vector<int> distances;
  for (const int line : lines) {
    int& distance = distances.emplace_back(INT_MAX);
    for (const Cell centre : excerpt.centres)
      distance = std::min(distance, std::abs(line - centre.*axis));
  }
  std::vector<int> shown;
  for (const std::size_t index : excerpt.choose(distances, kMostBriefLines, kLargestDrawnWhole))
    shown.push_back(lines[index]);
  return shown;
}

/// Turns a table with y downward into a graph, whose axes are named and meet at the bottom left.
void turn_into_graph(Table& table) {
  table.emplace_back(table.front().size()).front() = {"y", "2"};
  for (auto& row : table) row.emplace_back();
  table.front().back() = {"x", "2"};
  std::ranges::reverse(table);
}

Table panel_table(const Terrain& terrain, const Rectangle& area, std::vector<Cell> in_view,
                  const Marks& marks, const Marks& others, Excerpt& excerpt) {
  // A board that is one piece also shows the figures that have left it.
  if (!terrain.panels.empty())
    std::erase_if(in_view, [&](Cell cell) { return !area.contains(cell); });
  const bool is_graph = terrain.numbering == Numbering::x_and_y;
  const Axis down = is_graph ? &Cell::column : &Cell::row;
  const Axis across = is_graph ? &Cell::row : &Cell::column;
  const Cell first = fuzz::numbered(terrain, area.corner);
  const auto number_of = [&](Axis axis, int line) {
    return Entry{std::to_string(first.*axis + line - area.corner.*axis), "2"};
  };

  const std::vector<int> columns = lines_to_show(area, across, in_view, excerpt);
  Table table{{{""}}};
  for (const int column : columns) table.back().push_back(number_of(across, column));
  for (const int row : lines_to_show(area, down, in_view, excerpt)) {
    table.push_back({number_of(down, row)});
    for (const int column : columns) {
      const Cell cell = is_graph ? Cell{column, row} : Cell{row, column};
      Entry& entry = table.back().emplace_back(entry_at(marks, cell));
      entry.marked = entry.text != entry_at(others, cell).text;
      if (excerpt.extent == Extent::whole || entry.text.size() <= kLongestBriefEntry) continue;
      entry.text = shortened(entry.text, kLongestBriefEntry);
      excerpt.has_cut = true;
    }
  }
  if (is_graph) turn_into_graph(table);
  return table;
}

}  // namespace

Block board_block(const MarkedScene& drawn, const MarkedScene& other, Excerpt& excerpt,
                  const Style& style) {
  const auto& [scene, marks] = drawn;
  const std::vector<Cell> in_view = concatenate(
      {cells_in_view(scene), cells_in_view(other.scene), cells_that_differ(marks, other.marks)});

  std::vector<DrawnPanel> panels;
  for (const auto& [name, area] : fuzz::panels_of(scene.terrain)) {
    DrawnPanel panel{fuzz::pictured(scene.terrain, area), {}};
    if (!name.empty()) panel.block.add_line(name, "", style);
    panel.block.add_table(panel_table(scene.terrain, area, in_view, marks, other.marks, excerpt),
                          panel.area.columns <= 6, style);
    panels.push_back(std::move(panel));
  }
  return arranged(std::move(panels));
}

}  // namespace lockstep::cli
