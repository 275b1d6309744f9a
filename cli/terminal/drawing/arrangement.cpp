#include "cli/terminal/drawing/arrangement.h"

#include <cstddef>
#include <utility>

#include "base/sort_stably.h"
#include "fuzz/trace/panels.h"

namespace lockstep::cli {
namespace {

constexpr Offset kBetweenPanels{1, 2};

Block as_they_lie(std::vector<DrawnPanel> panels) {
  sort_stably(panels, [](const DrawnPanel& panel) { return panel.area.corner.column; });
  std::vector<Rectangle> areas;
  std::vector<Offset> sizes;
  for (const auto& [area, block] : panels) {
    areas.push_back(area);
    sizes.push_back({static_cast<int>(block.height()) + kBetweenPanels.down,
                     static_cast<int>(block.width()) + kBetweenPanels.right});
  }
  const std::vector<Offset> ways = fuzz::spread_out(areas, sizes);
  Block all;
  for (std::size_t i = 0; i < panels.size(); ++i) {
    all.paste(panels[i].block, static_cast<std::size_t>(ways[i].down),
              static_cast<std::size_t>(ways[i].right));
  }
  return all;
}

Block in_wrapped_rows(std::vector<DrawnPanel> panels) {
  sort_stably(panels, [](const DrawnPanel& panel) { return panel.area.corner; });
  std::vector<std::vector<DrawnPanel>> rows;
  for (const DrawnPanel& panel : panels) {
    if (!rows.empty() && rows.back().back().area.corner.row == panel.area.corner.row) {
      rows.back().push_back(panel);
      if (as_they_lie(rows.back()).fits()) continue;
      rows.back().pop_back();
    }
    rows.push_back({panel});
  }
  Block all;
  for (const std::vector<DrawnPanel>& row : rows)
    all.paste(as_they_lie(row), all.height() == 0 ? 0 : all.height() + 1, 0);
  return all;
}

}  // namespace

Block arranged(std::vector<DrawnPanel> panels) {
  Block all = as_they_lie(panels);
  if (all.fits()) return all;
  return in_wrapped_rows(std::move(panels));
}

}  // namespace lockstep::cli
