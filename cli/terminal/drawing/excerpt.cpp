#include "cli/terminal/drawing/excerpt.h"

#include <algorithm>
#include <set>
#include <utility>

namespace lockstep::cli {
namespace {

/// Where each has a figure of the first that the other lacks or has otherwise.
std::vector<Cell> cells_of_a_difference(const Scene& scene, const Scene& other,
                                        std::string_view figure) {
  const std::vector<const Figure*> twins = fuzz::namesakes(scene.figures, other.figures);
  std::vector<Cell> cells;
  for (std::size_t i = 0; i < twins.size(); ++i) {
    const Figure& one = scene.figures[i];
    const bool is_alike = twins[i] != nullptr && *twins[i] == one;
    if (!one.cell || is_alike || (!cells.empty() && one.name != figure)) continue;
    cells = {*one.cell};
    if (twins[i] != nullptr) cells.push_back(twins[i]->cell.value_or(*one.cell));
  }
  return cells;
}

}  // namespace

std::vector<std::size_t> Excerpt::choose(std::span<const int> distances, std::size_t most,
                                         std::size_t nearest) {
  const bool cuts = extent == Extent::brief && distances.size() > most;
  has_cut |= cuts;
  std::set<std::pair<int, std::size_t>> by_distance;
  for (std::size_t i = 0; i < distances.size(); ++i) by_distance.emplace(distances[i], i);
  std::set<std::size_t> chosen;
  for (const auto& [distance, index] : by_distance) {
    if (!cuts || chosen.size() < nearest) chosen.insert(index);
  }
  return {chosen.begin(), chosen.end()};
}

std::vector<Cell> centres_of(const MarkedScene& drawn, const MarkedScene& other,
                             std::string_view figure) {
  const Scene& scene = drawn.scene;
  std::vector<Cell> cells = cells_of_a_difference(scene, other.scene, figure);
  if (cells.empty()) cells = cells_of_a_difference(other.scene, scene, figure);
  if (!cells.empty()) return cells;
  if (scene.terrain != other.scene.terrain) {
    if (const std::vector<Cell> tiles = cells_that_differ(drawn.marks, other.marks); !tiles.empty())
      return {tiles.front()};
  }
  for (const Figure& one : scene.figures) {
    if (one.cell && (cells.empty() || one.name == figure)) cells = {*one.cell};
  }
  return cells.empty() ? std::vector{Cell{1, 1}} : cells;
}

}  // namespace lockstep::cli
