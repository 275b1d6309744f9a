// The drawings of a terrain's panels, put together within a terminal's width.
#pragma once

#include <vector>

#include <lockstep/rectangle.h>

#include "cli/terminal/table.h"

namespace lockstep::cli {

struct DrawnPanel {
  Rectangle area;  ///< In the picture.
  Block block;
};

/// They lie as their areas do. If that is too wide, each row of them is wrapped like a line of
/// text.
Block arranged(std::vector<DrawnPanel> panels);

}  // namespace lockstep::cli
