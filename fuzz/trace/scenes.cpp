#include "fuzz/trace/scenes.h"

#include <algorithm>
#include <string_view>

namespace lockstep::fuzz {

CellMap<Tile> tiles_of(const Terrain& terrain) {
  CellMap<Tile> tiles;
  for (const Paint& paint : terrain.paints) {
    for (const Cell cell : paint.cells) tiles.emplace(cell, Tile{&paint, {}});
  }
  for (const auto& [cell, value] : terrain.numbers) tiles[cell].number = value;
  return tiles;
}

std::vector<const Figure*> namesakes(std::span<const Figure> figures,
                                     std::span<const Figure> others) {
  // In most games the same figures are there all along, in the same order.
  std::vector<const Figure*> found;
  while (!figures.empty() && !others.empty() && figures.front().name == others.front().name) {
    found.push_back(&others.front());
    figures = figures.subspan(1);
    others = others.subspan(1);
  }
  std::multimap<std::string_view, const Figure*> by_name;
  for (const Figure& other : others) by_name.emplace(other.name, &other);
  for (const Figure& figure : figures) {
    const auto first = by_name.lower_bound(figure.name);
    const bool is_there = first != by_name.end() && first->first == figure.name;
    found.push_back(is_there ? by_name.extract(first).mapped() : nullptr);
  }
  return found;
}

bool look_alike(const Scene& a, const Scene& b) {
  const auto is_same = [](const Figure& one, const Figure* other) {
    return other != nullptr && one == *other;
  };
  return a.terrain == b.terrain && a.totals == b.totals && a.figures.size() == b.figures.size() &&
         std::ranges::equal(a.figures, namesakes(a.figures, b.figures), is_same);
}

}  // namespace lockstep::fuzz
