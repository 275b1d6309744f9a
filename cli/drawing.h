// States as lines of text, readable without colour.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <lockstep/scene.h>

#include "cli/console.h"

namespace lockstep::cli {

struct View {
  std::string_view title;
  std::span<const Figure> figures;
};

/// The board, and under it the figures' facts. A large board shows only the rows and columns that
/// hold a figure.
std::string draw(const Terrain& terrain, std::span<const Figure> figures, const Style& style);

/// Two states side by side if they fit, with brackets around what differs.
std::string draw_both(const Terrain& terrain, const View& left, const View& right,
                      const Style& style);

/// What the symbols in the drawings of this game mean.
std::string legend(const Terrain& terrain, std::span<const Figure> figures);

}  // namespace lockstep::cli
