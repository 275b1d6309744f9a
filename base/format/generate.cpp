// New boards, and boards like a given one.

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/format/edit.h"
#include "base/format/rejections.h"

namespace lockstep::detail {
namespace {

constexpr int kMostDraws = 10'000;
constexpr int kMostEdits = 200;

/// `draw` gives a board that may not be valid.
template <class Draw>
AnyBoard first_valid(const Draw& draw) {
  for (int draws = 1;; ++draws) {
    Edited drawn = draw();
    if (rejections != nullptr) rejections->note_draw(drawn.problem);
    if (!drawn.problem) return std::move(drawn.board);
    if (draws == kMostDraws) {
      fail(
          "none of {draws} boards drawn from the format was valid, so the game needs a `generate` "
          "of its own. The last had this fault: {problem}",
          draws, *drawn.problem);
    }
  }
}

Edit any_rearrangement(const Inventory& inventory, std::size_t entry, Random& random) {
  const auto length = static_cast<int>(inventory.numbers[entry].value);
  const int roll = length == 0 ? 1 : random.between(1, 3);
  if (roll == 3) return erasure(inventory, entry, random.between(0, length - 1), 1);
  Rearrange order = erasure(inventory, entry, 0, 0);
  if (roll == 1) {
    order.items.push_back(AnyPass::kNewItem);
  } else {
    int& one = random.pick(order.items);
    std::swap(one, random.pick(order.items));
  }
  return order;
}

Edit any_number_edit(const Inventory& inventory, std::size_t entry, Random& random) {
  const auto& [slot, value, names] = inventory.numbers[entry];
  if (slot.is_count()) return any_rearrangement(inventory, entry, random);
  const Field& field = slot.field;
  if (slot.role == Role::choice || slot.role == Role::option || slot.list != nullptr) {
    return SetNumber{entry, random.between<Number>(field.low, field.high)};
  }
  if (slot.is_quantity() && random.chance(20))
    return SetNumber{entry, random.skewed<Number>(field.low, field.high)};
  const int step = random.between(1, slot.role == Role::turns ? 3 : 1);
  return SetNumber{entry, within(field, Wide{value} + (random.chance(50) ? step : -step))};
}

Edit any_cell_edit(const Inventory& inventory, Chooser& chooser, Random& random) {
  const Inventory::CellEntry& chosen = random.pick(inventory.cells);
  const auto entry = static_cast<std::size_t>(&chosen - inventory.cells.data());
  if (random.chance(35)) return MoveCell{entry, chooser.any_cell(chosen.slot.area)};
  return MoveCell{entry, chosen.cell + Offset{random.between(-1, 1), random.between(-1, 1)}};
}

Edit any_tile_edit(const Inventory& inventory, Random& random) {
  const Inventory::GridEntry& chosen = random.pick(inventory.grids);
  SetTiles edit{static_cast<std::size_t>(&chosen - inventory.grids.data()), chosen.tiles.values};
  Number& tile = random.pick(edit.values);
  const Field& field = chosen.slot.field;
  const bool is_copy = chosen.slot.role == Role::value && random.chance(60);
  const Number before = std::exchange(
      tile, is_copy ? random.pick(edit.values) : random.between<Number>(field.low, field.high));
  return tile != before ? Edit(std::move(edit)) : NoChange();
}

/// Each field of numbers is as likely as another, however many it has.
Edit any_edit(const Inventory& inventory, Chooser& chooser, Random& random) {
  if (!inventory.grids.empty() && random.chance(inventory.cells.empty() ? 75 : 55)) {
    return any_tile_edit(inventory, random);
  }
  if (!inventory.cells.empty() && random.chance(50))
    return any_cell_edit(inventory, chooser, random);
  if (inventory.numbers.empty()) return NoChange();
  std::vector<const Inventory::NumberEntry*> entries;
  for (const Inventory::NumberEntry& each : inventory.numbers) entries.push_back(&each);
  const auto entry = pick_by_field(std::move(entries), random) - inventory.numbers.data();
  return any_number_edit(inventory, static_cast<std::size_t>(entry), random);
}

AnyBoard edited_once(const AnyFormat& format, const AnyBoard& board, Random& random) {
  const Inventory inventory = inventory_of(format, board);
  SkewedChooser chooser(random, 0);
  for (int edits = 0; edits < kMostEdits; ++edits) {
    const Edit edit = any_edit(inventory, chooser, random);
    if (std::holds_alternative<NoChange>(edit)) continue;
    Edited edited = apply(format, board, edit, chooser, Misfit::redrawn);
    if (edited.is_changed && !edited.problem) return std::move(edited.board);
  }
  return board;
}

}  // namespace

AnyBoard AnyFormat::generate(Random& random, int size) const {
  return first_valid([&] {
    SkewedChooser chooser(random, size);
    return apply(*this, empty_board, StartAfresh(), chooser);
  });
}

AnyBoard AnyFormat::generate_uniform(Random& random) const {
  Chooser chooser(random);
  return first_valid([&] { return apply(*this, empty_board, StartAfresh(), chooser); });
}

AnyBoard AnyFormat::vary(const AnyBoard& board, Random& random) const {
  const AnyBoard varied = edited_once(*this, board, random);
  return random.chance(30) ? edited_once(*this, varied, random) : varied;
}

bool AnyFormat::is_valid(AnyBoard board) const {
  Random random(0);
  Chooser chooser(random);
  const Edited edited = apply(*this, std::move(board), NoChange(), chooser);
  return !edited.is_changed && !edited.problem;
}

}  // namespace lockstep::detail
