// Which part of a terrain a cell is in, what the statement calls it, and where it is drawn.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <lockstep/scene.h>

namespace lockstep::fuzz {

/// A terrain that names none is one panel without a name.
std::vector<Panel> panels_of(const Terrain& terrain);

/// Whether the cell is in a panel, or in the room above a terrain that has none.
bool is_drawn(const Terrain& terrain, Cell cell);

/// Counted from (1, 1) at its panel's corner. A cell outside all panels counts from the nearest.
Cell within_panel(const Terrain& terrain, Cell cell);

/// The two numbers that the statement has for a cell.
Cell numbered(const Terrain& terrain, Cell cell);

/// For every sentence about a scene: "(0, 2)", or "east (0, 2)".
std::string name_of_cell(const Terrain& terrain, Cell cell);

/// Where an area lies in the picture, whose rows run downward also if the terrain has an x and a y.
Rectangle pictured(const Terrain& terrain, const Rectangle& area);

/// Moves the drawings of some areas apart, each with the size that it needs. One stays below or to
/// the right of every other that its area is below or to the right of, so a cube's net keeps its
/// shape. The result has the way to each from the top left corner.
std::vector<Offset> spread_out(std::span<const Rectangle> areas, std::span<const Offset> sizes);

}  // namespace lockstep::fuzz
