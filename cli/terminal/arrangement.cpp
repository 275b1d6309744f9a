#include "cli/terminal/arrangement.h"

#include <algorithm>
#include <cstddef>
#include <span>

#include "base/sort_stably.h"
#include "fuzz/trace/panels.h"

namespace lockstep::cli {
namespace {

constexpr Offset kBetweenPanels{1, 2};

/// The panels come in order from the left.
Block as_they_lie(std::span<const DrawnPanel> panels) {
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

}  // namespace

Block arranged(std::vector<DrawnPanel> panels) {
  sort_stably(panels, [](const DrawnPanel& panel) { return panel.area.corner.column; });
  Block all;
  const auto add_below = [&](const Block& block) {
    all.paste(block, all.height() == 0 ? 0 : all.height() + 1, 0);
  };
  while (panels.size() > 1 && !as_they_lie(panels).fits()) {
    const auto largest = std::ranges::max_element(
        panels, {}, [](const DrawnPanel& panel) { return panel.area.rows * panel.area.columns; });
    add_below(largest->block);
    panels.erase(largest);
  }
  add_below(as_they_lie(panels));
  return all;
}

}  // namespace lockstep::cli
