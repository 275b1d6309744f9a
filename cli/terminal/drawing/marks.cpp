#include "cli/terminal/drawing/marks.h"

#include <array>
#include <string>

#include "base/sort_stably.h"

namespace lockstep::cli {
namespace {

std::string head_of(const Figure& figure) {
  constexpr std::array<const char*, 9> kArrows{"", ">", "<", "^", "v", "^>", "<^", "v>", "<v"};
  return figure.label + kArrows.at(static_cast<std::size_t>(figure.facing)) +
         (figure.resting ? "z" : "");
}

/// The figures on each cell, bottom first: "1>2^". Those side by side have a "+" between them.
fuzz::CellMap<std::string> stacks_of(std::vector<Figure> figures) {
  sort_stably(figures, &Figure::level);
  fuzz::CellMap<std::string> stacks;
  for (const Figure& figure : figures) {
    if (!figure.cell) continue;
    const auto put = [&](Cell cell, const std::string& text) {
      std::string& stack = stacks[cell];
      const bool is_clear = stack.empty() || (figure.level > 0 && figure.facing != Facing::none);
      stack += is_clear ? text : "+" + text;
    };
    put(*figure.cell, head_of(figure));
    for (const Cell cell : figure.body) put(cell, figure.is_chain ? "o" : figure.label);
  }
  return stacks;
}

Marks marks_of(const Scene& scene) {
  constexpr std::array<std::string_view, 4> kTints{"31", "34", "32", "33"};
  Marks marks;
  for (const auto& [cell, tile] : fuzz::tiles_of(scene.terrain)) {
    Entry& entry = marks[cell];
    if (tile.paint != nullptr) {
      entry = {{tile.paint->symbol}, kTints.at(static_cast<std::size_t>(tile.paint->tint))};
    }
    if (tile.number) entry.text += std::to_string(*tile.number);
  }
  for (const auto& [cell, stack] : stacks_of(scene.figures)) {
    Entry& entry = marks[cell];
    entry.text += scene.terrain.numbers.empty() ? stack : "@" + stack;
    if (entry.colour.empty()) entry.colour = "1";
  }
  return marks;
}

}  // namespace

MarkedScene::MarkedScene(const Scene& to_mark) : scene(to_mark), marks(marks_of(to_mark)) {}

Entry entry_at(const Marks& marks, Cell cell) {
  const auto found = marks.find(cell);
  return found != marks.end() ? found->second : Entry{cell.row >= 1 ? "." : "", "2"};
}

std::vector<Cell> cells_that_differ(const Marks& marks, const Marks& others) {
  std::vector<Cell> cells;
  for (const auto& [cell, entry] : marks) {
    if (entry.text != entry_at(others, cell).text) cells.push_back(cell);
  }
  for (const auto& [cell, entry] : others) {
    if (!marks.contains(cell)) cells.push_back(cell);
  }
  return cells;
}

}  // namespace lockstep::cli
