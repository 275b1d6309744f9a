// Boards like a given one that may be more work to play.

#include <algorithm>

#include "base/format/edit.h"

namespace lockstep::detail {
namespace {

/// Both limits, and before them the largest values that bring a figure back to its cell, by
/// bouncing or by wrapping round. Figures that stay where they are never meet, so none is lost.
std::vector<Number> extreme_values(const NumberSlot& slot, int side) {
  const auto [low, high] = std::pair(slot.field.low, slot.field.high);
  std::vector<Number> values;
  for (const int lap : {2 * (side - 1), side}) {
    if (slot.role == Role::number && side > 1 && Wide{high} - low > 2 * lap)
      values.push_back(high - high % lap);
  }
  values.insert(values.end(), {high, low});
  return values;
}

std::vector<Edit> stretching_edits(const Inventory& inventory) {
  const int side = inventory.cells.empty() ? 0 : inventory.cells.front().slot.area.columns;
  std::vector<Edit> edits;
  std::vector<const char*> fields;
  for (std::size_t entry = 0; const auto& [slot, value, names] : inventory.numbers) {
    if (slot.is_extent() && slot.owner == 0) edits.emplace_back(SetNumber{entry, slot.field.high});
    ++entry;
    const bool is_free =
        slot.role == Role::number || slot.role == Role::choice || slot.role == Role::value;
    if (!is_free || std::ranges::count(fields, slot.field.name) > 0) continue;
    fields.push_back(slot.field.name);
    for (const Number extreme : extreme_values(slot, side))
      edits.emplace_back(SetField{slot.field.name, extreme});
  }
  return edits;
}

}  // namespace

std::optional<AnyBoard> AnyFormat::stretch(const AnyBoard& board, std::size_t way) const {
  const std::vector<Edit> edits = stretching_edits(inventory_of(*this, board));
  if (way >= edits.size()) return std::nullopt;
  Random random(way);
  Chooser chooser(random);
  Edited edited = apply(*this, board, edits[way], chooser);
  return edited.problem ? board : std::move(edited.board);
}

}  // namespace lockstep::detail
