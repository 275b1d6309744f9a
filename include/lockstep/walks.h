#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <lockstep/grid.h>

namespace lockstep {

/// The shortest walks from one cell of a board to all that can be reached from it.
class Walks {
 public:
  /// `step(from, way)` gives the cell of the board that a step leads to, or nothing if it is
  /// barred. Of equal walks, the one is kept whose first step comes first in `ways`, then whose
  /// second does, and so on.
  template <class Step>
  Walks(int rows, int columns, Cell start, std::span<const Offset> ways, const Step& step)
      : reached_{start}, arrivals_(rows, columns) {
    arrivals_[start].cells = 1;
    for (std::size_t next = 0; next < reached_.size(); ++next) {
      const Cell from = reached_[next];
      for (const Offset way : ways) {
        const std::optional<Cell> to = step(from, way);
        if (!to || arrivals_[*to].cells > 0) continue;
        arrivals_[*to] = {arrivals_[from].cells + 1, static_cast<int>(next)};
        reached_.push_back(*to);
      }
    }
  }

  /// The start first, and the farthest last.
  [[nodiscard]] const std::vector<Cell>& reached() const { return reached_; }

  [[nodiscard]] std::optional<int> steps_to(Cell cell) const {
    if (!arrivals_.contains(cell) || arrivals_[cell].cells == 0) return std::nullopt;
    return arrivals_[cell].cells - 1;
  }

  /// The walk to a cell, with both of its ends. It is empty if the cell cannot be reached.
  [[nodiscard]] std::vector<Cell> path_to(Cell cell) const {
    std::vector<Cell> path(static_cast<std::size_t>(arrivals_[cell].cells));
    for (std::size_t place = path.size(); place-- > 0;) {
      path[place] = cell;
      cell = reached_[static_cast<std::size_t>(arrivals_[cell].from)];
    }
    return path;
  }

 private:
  struct Arrival {
    int cells = 0;  // On the walk, with both ends.
    int from = 0;   // An index into `reached_`.
  };

  std::vector<Cell> reached_;
  Grid<Arrival> arrivals_;
};

}  // namespace lockstep
