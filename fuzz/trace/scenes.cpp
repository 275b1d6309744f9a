#include "fuzz/trace/scenes.h"

#include <algorithm>
#include <array>
#include <string_view>

#include <lockstep/message.h>

#include "base/language/language.h"

std::string lockstep::to_string(Facing facing) {
  switch (facing) {
    case Facing::right:
      return say("right");
    case Facing::left:
      return say("left");
    case Facing::up:
      return say("up");
    case Facing::down:
      return say("down");
    case Facing::up_right:
      return say("up-right");
    case Facing::up_left:
      return say("up-left");
    case Facing::down_right:
      return say("down-right");
    case Facing::down_left:
      return say("down-left");
    case Facing::none:
      break;
  }
  return say("nowhere");
}

std::string lockstep::Total::key() const {
  return number == 0 ? name : detail::fill_untranslated(name, std::array{detail::value_of(number)});
}

std::string lockstep::Total::title() const {
  return number == 0 ? translated(name) : detail::name_of(name, number);
}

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
