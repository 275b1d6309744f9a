// What stands under a board: the figures' facts, the totals, and what a picture cannot show.
#pragma once

#include <vector>

#include <lockstep/scene.h>

#include "cli/terminal/drawing/excerpt.h"
#include "cli/terminal/table.h"

namespace lockstep::cli {

/// Has brackets around what is otherwise in `other`.
std::vector<Table> fact_tables(const MarkedScene& drawn, const MarkedScene& other,
                               Excerpt& excerpt);

}  // namespace lockstep::cli
