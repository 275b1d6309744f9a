// A terrain as the page lays it out. The page's scripts know cells only by their places here.
#pragma once

#include <optional>
#include <vector>

#include <lockstep/scene.h>

namespace lockstep::cli {

/// Its cells count from (1, 1) and its rows run downward, whatever the terrain's numbering. Panels
/// stand far enough apart for their names and numbers.
class Picture {
 public:
  explicit Picture(Terrain terrain);

  [[nodiscard]] const Rectangle& area() const { return area_; }
  /// One or more, with their areas in the picture.
  [[nodiscard]] const std::vector<Panel>& panels() const { return panels_; }
  /// Nothing for a cell outside the panels, if the terrain names any.
  [[nodiscard]] std::optional<Cell> place_of(Cell cell) const;

 private:
  Terrain terrain_;
  std::vector<Panel> panels_;
  Rectangle area_{{1, 1}};
};

}  // namespace lockstep::cli
