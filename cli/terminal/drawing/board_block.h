// The grid of a scene, as a block of text.
#pragma once

#include <lockstep/scene.h>

#include "cli/terminal/drawing/excerpt.h"
#include "cli/terminal/table.h"

namespace lockstep::cli {

/// A panel with more rows or columns shows only those that hold something.
inline constexpr int kLargestDrawnWhole = 12;

/// Has brackets around the cells that are otherwise in `other`.
Block board_block(const MarkedScene& drawn, const MarkedScene& other, Excerpt& excerpt,
                  const Style& style);

}  // namespace lockstep::cli
