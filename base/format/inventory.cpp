#include "base/format/inventory.h"

#include <utility>

namespace lockstep::detail {
namespace {

class InventoryPass final : public AnyPass {
 public:
  Number number(Number value, const NumberSlot& slot) override {
    note_start(slot);
    last_names_ = &inventory.numbers.emplace_back(Inventory::NumberEntry{slot, value}).limit_names;
    return value;
  }

  Cell cell(Cell cell, const CellSlot& slot) override {
    inventory.cells.push_back({slot, cell});
    return cell;
  }

  bool grid(Tiles& tiles, Area area, const NumberSlot& slot) override {
    note_start(slot);
    Inventory::GridEntry& entry =
        inventory.grids.emplace_back(Inventory::GridEntry{slot, {area, {}}});
    for (int row = 1; row <= area.rows; ++row) {
      for (int column = 1; column <= area.columns; ++column) {
        entry.tiles.values.push_back(tiles.at({row, column}));
      }
    }
    last_names_ = &entry.limit_names;
    return false;
  }

  void name_limits(const LimitNames& names) override {
    if (last_names_ != nullptr) *last_names_ = names;
  }

  Inventory inventory;

 private:
  void note_start(const NumberSlot& slot) {
    const bool is_first = last_names_ == nullptr && inventory.cells.empty();
    if (is_first && slot.letters != nullptr) inventory.first_letters = slot.letters;
  }

  std::optional<LimitNames>* last_names_ = nullptr;
};

}  // namespace

Inventory inventory_of(const AnyFormat& format, AnyBoard board) {
  InventoryPass pass;
  format.walk(pass, board);
  return std::move(pass.inventory);
}

}  // namespace lockstep::detail
