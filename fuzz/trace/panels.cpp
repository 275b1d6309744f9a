#include "fuzz/trace/panels.h"

#include <algorithm>
#include <cstddef>

#include "base/text.h"

namespace lockstep::fuzz {
namespace {

int steps_to(const Rectangle& area, Cell cell) {
  const Cell last = area.far_corner();
  return std::max({0, area.corner.row - cell.row, cell.row - last.row}) +
         std::max({0, area.corner.column - cell.column, cell.column - last.column});
}

/// Null if the terrain names none.
const Panel* nearest_panel(const Terrain& terrain, Cell cell) {
  const Panel* nearest = nullptr;
  for (const Panel& panel : terrain.panels) {
    if (nearest == nullptr || steps_to(panel.area, cell) < steps_to(nearest->area, cell))
      nearest = &panel;
  }
  return nearest;
}

}  // namespace

std::vector<Panel> panels_of(const Terrain& terrain) {
  if (!terrain.panels.empty()) return terrain.panels;
  return {Panel{"", {{1, 1}, terrain.rows, terrain.columns}}};
}

bool is_drawn(const Terrain& terrain, Cell cell) {
  if (const Panel* panel = nearest_panel(terrain, cell)) return panel->area.contains(cell);
  const int above = terrain.rows_above;
  return Rectangle{{1 - above, 1}, above + terrain.rows, terrain.columns}.contains(cell);
}

Cell within_panel(const Terrain& terrain, Cell cell) {
  const Panel* const panel = nearest_panel(terrain, cell);
  return panel != nullptr ? Cell{1, 1} + (cell - panel->area.corner) : cell;
}

Cell numbered(const Terrain& terrain, Cell cell) {
  const Cell inside = within_panel(terrain, cell);
  return terrain.numbering == Numbering::from_one ? inside : from_zero(inside);
}

std::string name_of_cell(const Terrain& terrain, Cell cell) {
  const Panel* const panel = nearest_panel(terrain, cell);
  const std::string before = panel != nullptr && !panel->name.empty() ? panel->name + " " : "";
  return before + lockstep::to_string(numbered(terrain, cell));
}

Rectangle pictured(const Terrain& terrain, const Rectangle& area) {
  if (terrain.numbering != Numbering::x_and_y) return area;
  const Cell corner{terrain.columns + 1 - area.far_corner().column, area.corner.row};
  return {corner, area.columns, area.rows};
}

std::vector<Offset> spread_out(std::span<const Rectangle> areas, std::span<const Offset> sizes) {
  std::vector<Offset> ways(areas.size());
  // Each round settles one more link of every chain of areas that push each other.
  for (std::size_t round = 1; round < areas.size(); ++round) {
    for (std::size_t i = 0; i < areas.size(); ++i) {
      for (std::size_t other = 0; other < areas.size(); ++other) {
        const Offset apart = areas[i].corner - areas[other].far_corner();
        if (apart.down > 0)
          ways[i].down = std::max(ways[i].down, ways[other].down + sizes[other].down);
        if (apart.right > 0)
          ways[i].right = std::max(ways[i].right, ways[other].right + sizes[other].right);
      }
    }
  }
  return ways;
}

}  // namespace lockstep::fuzz
