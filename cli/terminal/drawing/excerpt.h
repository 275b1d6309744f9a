// How a scene that would fill many screens is cut down to what matters in it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <lockstep/scene.h>

#include "cli/terminal/drawing/marks.h"

namespace lockstep::cli {

enum class Extent : std::uint8_t { brief, whole };

struct Excerpt {
  Extent extent = Extent::brief;
  std::vector<Cell> centres;  ///< One or two cells, around which it keeps what it can.
  bool has_cut = false;

  /// Chooses among things that lie at these distances from what matters: all if they are at most
  /// `most`, and else the `nearest`. The result has their indices in order.
  std::vector<std::size_t> choose(std::span<const int> distances, std::size_t most,
                                  std::size_t nearest);
};

/// Where two scenes have a figure that differs, which is the one so named if that does. Failing
/// that a tile that differs, the figure so named, or the first one.
std::vector<Cell> centres_of(const MarkedScene& drawn, const MarkedScene& other,
                             std::string_view figure);

}  // namespace lockstep::cli
