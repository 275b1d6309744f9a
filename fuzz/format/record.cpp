#include "fuzz/format/record.h"

#include <algorithm>
#include <utility>

namespace lockstep::fuzz {
namespace {

class Recorder final : public AnyPass {
 public:
  int number(int value, const NumberSlot& slot) override {
    note_start(slot);
    last_names_ = &record.numbers.emplace_back(Record::NumberEntry{slot, value}).limit_names;
    return value;
  }

  Cell cell(Cell cell, const CellSlot& slot) override {
    record.cells.push_back({slot, cell});
    return cell;
  }

  bool grid(Tiles& tiles, Area area, const NumberSlot& slot) override {
    note_start(slot);
    Record::GridEntry& entry = record.grids.emplace_back(Record::GridEntry{slot, {area, {}}});
    for (int row = 1; row <= area.rows; ++row) {
      for (int column = 1; column <= area.columns; ++column) {
        entry.tiles.values.push_back(tiles.at({row, column}));
      }
    }
    last_names_ = &entry.limit_names;
    return false;
  }

  void name_limits(const detail::LimitNames& names) override {
    if (last_names_ != nullptr) *last_names_ = names;
  }

  Record record;

 private:
  void note_start(const NumberSlot& slot) {
    const bool is_first = last_names_ == nullptr && record.cells.empty();
    if (is_first && slot.letters != nullptr) record.first_letters = slot.letters;
  }

  std::optional<detail::LimitNames>* last_names_ = nullptr;
};

}  // namespace

Record record_of(const AnyFormat& format, AnyBoard board) {
  Recorder recorder;
  format.walk(recorder, board);
  return std::move(recorder.record);
}

int simplest(const Field& field) { return std::max(field.low, std::min(field.high, 0)); }

}  // namespace lockstep::fuzz
