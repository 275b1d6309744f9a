// Looking things up in scenes, for all that compares or draws them.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include <lockstep/scene.h>

namespace lockstep::fuzz {

template <class T>
using CellMap = std::map<Cell, T>;

/// The ground of one cell.
struct Tile {
  const Paint* paint = nullptr;  ///< Points into the terrain.
  std::optional<int> number;
};

/// The cells that have a paint or a number.
CellMap<Tile> tiles_of(const Terrain& terrain);

/// For each of `figures`, the one of the same name among `others`, or null. Figures that share a
/// name pair off in order.
std::vector<const Figure*> namesakes(std::span<const Figure> figures,
                                     std::span<const Figure> others);

/// The order of the figures does not count.
bool look_alike(const Scene& a, const Scene& b);

}  // namespace lockstep::fuzz
