// Every value of a board, with what its format says of it. Shrinks and variations are chosen by
// looking at this.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <lockstep/detail/pass.h>

namespace lockstep::detail {

/// Each list is in the order of the text.
struct Inventory {
  struct NumberEntry {
    NumberSlot slot;
    Number value = 0;  ///< For a count, the length of its list.
    std::optional<LimitNames> limit_names{};
  };

  struct CellEntry {
    CellSlot slot;
    Cell cell;
  };

  struct GridEntry {
    NumberSlot slot;
    Tiles tiles;
    std::optional<LimitNames> limit_names{};
  };

  std::vector<NumberEntry> numbers;
  std::vector<CellEntry> cells;
  std::vector<GridEntry> grids;
  const char* first_letters = "";  ///< What the first value may be, if it is a letter.
};

Inventory inventory_of(const AnyFormat& format, AnyBoard board);

/// The value within the limits that is nearest to this one.
inline Number within(const Field& field, Wide value) {
  return static_cast<Number>(std::max<Wide>(field.low, std::min<Wide>(field.high, value)));
}

inline Number simplest(const Field& field) { return within(field, 0); }

}  // namespace lockstep::detail
