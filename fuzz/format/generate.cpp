// New boards, and boards like a given one.

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/error.h"
#include "fuzz/format/edit.h"

namespace lockstep::fuzz {
namespace {

constexpr int kMostDraws = 10'000;
constexpr int kMostEdits = 200;

/// `draw` gives a board that may not be valid.
template <class Draw>
AnyBoard first_valid(const Draw& draw) {
  for (int draws = 1;; ++draws) {
    Edited drawn = draw();
    if (!drawn.problem) return std::move(drawn.board);
    if (draws == kMostDraws) {
      fail(
          "none of {draws} boards drawn from the format was valid, so the game needs a `generate` "
          "of its own. The last had this fault: {problem}",
          draws, *drawn.problem);
    }
  }
}

Edit any_rearrangement(const Record& record, std::size_t entry, Random& random) {
  const int length = record.numbers[entry].value;
  const int roll = length == 0 ? 1 : random.between(1, 3);
  if (roll == 3) return erasure(record, entry, random.between(0, length - 1), 1);
  Rearrange order = erasure(record, entry, 0, 0);
  if (roll == 1) {
    order.items.push_back(AnyPass::kNewItem);
  } else {
    int& one = random.pick(order.items);
    std::swap(one, random.pick(order.items));
  }
  return order;
}

Edit any_number_edit(const Record& record, std::size_t entry, Random& random) {
  const auto& [slot, value, names] = record.numbers[entry];
  if (slot.is_count()) return any_rearrangement(record, entry, random);
  const Field& field = slot.field;
  if (slot.role == Role::choice || slot.list != nullptr) {
    return SetNumber{entry, random.between(field.low, field.high)};
  }
  if (slot.is_quantity() && random.chance(20))
    return SetNumber{entry, random.skewed(field.low, field.high)};
  const int step = random.between(1, slot.role == Role::turns ? 3 : 1);
  const std::int64_t nudged = std::int64_t{value} + (random.chance(50) ? step : -step);
  return SetNumber{entry,
                   static_cast<int>(std::clamp<std::int64_t>(nudged, field.low, field.high))};
}

Edit any_cell_edit(const Record& record, Chooser& chooser, Random& random) {
  const Record::CellEntry& chosen = random.pick(record.cells);
  const auto entry = static_cast<std::size_t>(&chosen - record.cells.data());
  if (random.chance(35)) return MoveCell{entry, chooser.any_cell(chosen.slot.area)};
  return MoveCell{entry, chosen.cell + Offset{random.between(-1, 1), random.between(-1, 1)}};
}

Edit any_tile_edit(const Record& record, Random& random) {
  const Record::GridEntry& chosen = random.pick(record.grids);
  SetTiles edit{static_cast<std::size_t>(&chosen - record.grids.data()), chosen.tiles.values};
  int& tile = random.pick(edit.values);
  const int before =
      std::exchange(tile, random.between(chosen.slot.field.low, chosen.slot.field.high));
  return tile != before ? Edit(std::move(edit)) : NoChange();
}

/// Each field of numbers is as likely as another, however many it has.
Edit any_edit(const Record& record, Chooser& chooser, Random& random) {
  if (!record.grids.empty() && random.chance(record.cells.empty() ? 75 : 55)) {
    return any_tile_edit(record, random);
  }
  if (!record.cells.empty() && random.chance(50)) return any_cell_edit(record, chooser, random);
  if (record.numbers.empty()) return NoChange();
  std::vector<const char*> fields;
  for (const Record::NumberEntry& each : record.numbers) {
    if (std::ranges::count(fields, each.slot.field.name) == 0)
      fields.push_back(each.slot.field.name);
  }
  const char* const field = random.pick(fields);
  std::vector<std::size_t> entries;
  for (std::size_t entry = 0; entry < record.numbers.size(); ++entry) {
    if (record.numbers[entry].slot.field.name == field) entries.push_back(entry);
  }
  return any_number_edit(record, random.pick(entries), random);
}

AnyBoard edited_once(const AnyFormat& format, const AnyBoard& board, Random& random) {
  const Record record = record_of(format, board);
  SkewedChooser chooser(random, 0);
  for (int edits = 0; edits < kMostEdits; ++edits) {
    const Edit edit = any_edit(record, chooser, random);
    if (std::holds_alternative<NoChange>(edit)) continue;
    Edited edited = apply(format, board, edit, chooser);
    if (edited.is_changed && !edited.problem) return std::move(edited.board);
  }
  return board;
}

}  // namespace
}  // namespace lockstep::fuzz

namespace lockstep::detail {

AnyBoard AnyFormat::generate(Random& random, int size) const {
  return fuzz::first_valid([&] {
    fuzz::SkewedChooser chooser(random, size);
    return fuzz::apply(*this, empty_board(), fuzz::StartAfresh(), chooser);
  });
}

AnyBoard AnyFormat::generate_uniform(Random& random) const {
  fuzz::Chooser chooser(random);
  return fuzz::first_valid(
      [&] { return fuzz::apply(*this, empty_board(), fuzz::StartAfresh(), chooser); });
}

AnyBoard AnyFormat::vary(const AnyBoard& board, Random& random) const {
  const AnyBoard varied = fuzz::edited_once(*this, board, random);
  return random.chance(30) ? fuzz::edited_once(*this, varied, random) : varied;
}

bool AnyFormat::is_valid(AnyBoard board) const {
  Random random(0);
  fuzz::Chooser chooser(random);
  const fuzz::Edited edited = fuzz::apply(*this, std::move(board), fuzz::NoChange(), chooser);
  return !edited.is_changed && !edited.problem;
}

}  // namespace lockstep::detail
