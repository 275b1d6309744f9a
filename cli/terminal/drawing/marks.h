// What stands in each cell of a drawn board.
#pragma once

#include <vector>

#include <lockstep/scene.h>

#include "cli/terminal/table.h"
#include "fuzz/trace/scenes.h"

namespace lockstep::cli {

/// What is drawn on each cell that is not plain and empty.
using Marks = fuzz::CellMap<Entry>;

/// A scene with its marks, which take long to find on a crowded board.
struct MarkedScene {
  explicit MarkedScene(const Scene& to_mark);

  const Scene& scene;
  Marks marks;
};

Entry entry_at(const Marks& marks, Cell cell);
std::vector<Cell> cells_that_differ(const Marks& marks, const Marks& others);

}  // namespace lockstep::cli
