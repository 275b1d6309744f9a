#include "cli/page/data/picture.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "fuzz/trace/panels.h"

namespace lockstep::cli {

Picture::Picture(Terrain terrain)
    : terrain_(std::move(terrain)), panels_(fuzz::panels_of(terrain_)) {
  constexpr int kCellsBetween = 2;
  std::vector<Rectangle> areas;
  std::vector<Offset> sizes;
  for (const Panel& panel : panels_) {
    const Rectangle& added = areas.emplace_back(fuzz::pictured(terrain_, panel.area));
    sizes.push_back({added.rows + kCellsBetween, added.columns + kCellsBetween});
  }
  const std::vector<Offset> ways = fuzz::spread_out(areas, sizes);
  for (std::size_t i = 0; i < panels_.size(); ++i) {
    panels_[i].area = {area_.corner + ways[i], areas[i].rows, areas[i].columns};
    const Cell last = panels_[i].area.far_corner();
    area_.rows = std::max(area_.rows, last.row);
    area_.columns = std::max(area_.columns, last.column);
  }
}

std::optional<Cell> Picture::place_of(Cell cell) const {
  const Cell place = fuzz::pictured(terrain_, {cell, 1, 1}).corner;
  if (terrain_.panels.empty()) return place;
  for (std::size_t i = 0; i < panels_.size(); ++i) {
    const Rectangle before = fuzz::pictured(terrain_, terrain_.panels[i].area);
    if (before.contains(place)) return panels_[i].area.corner + (place - before.corner);
  }
  return std::nullopt;
}

}  // namespace lockstep::cli
