// A board as the judge writes it.

#include <string>
#include <utility>

#include "base/format/inventory.h"

namespace lockstep::detail {
namespace {

class Writer final : public AnyPass {
 public:
  Number number(Number value, const NumberSlot& slot) override {
    if (!text.empty() && text.back() != '\n') text += ' ';
    put(value, slot);
    return value;
  }

  Cell cell(Cell cell, const CellSlot& slot) override {
    const auto [row, column] = as_written(cell, slot.origin);
    number(row, {});
    number(column, {});
    return cell;
  }

  bool grid(Tiles& tiles, Area area, const NumberSlot& slot) override {
    end_line();
    for (int row = 1; row <= area.rows; ++row) {
      for (int column = 1; column <= area.columns; ++column) {
        if (column > 1 && slot.letters == nullptr) text += ' ';
        put(tiles.at({row, column}), slot);
      }
      end_line();
    }
    return false;
  }

  std::optional<Number> option(Number /*place*/, const NumberSlot& /*slot*/) override {
    return std::nullopt;
  }

  void end_line() override {
    if (!text.empty() && text.back() != '\n') text += '\n';
  }

  void empty_line() override {
    if (text.empty() || text.back() == '\n') text += '\n';
  }

  std::string text;

 private:
  void put(Number value, const NumberSlot& slot) {
    if (slot.letters == nullptr) {
      text += std::to_string(slot.codes != nullptr ? slot.codes[value] : value);
    } else {
      text += value <= slot.field.high ? slot.letters[value] : '?';
    }
  }
};

}  // namespace

std::string AnyFormat::write(AnyBoard board) const {
  Writer writer;
  walk(writer, board);
  writer.end_line();
  return std::move(writer.text);
}

}  // namespace lockstep::detail
