// Every value of a board, with what its format says of it. Shrinks and variations are chosen by
// looking at this.
#pragma once

#include <optional>
#include <vector>

#include <lockstep/detail/pass.h>

namespace lockstep::fuzz {

using detail::AnyBoard;
using detail::AnyFormat;
using detail::AnyPass;
using detail::Area;
using detail::CellSlot;
using detail::NumberSlot;
using detail::Role;
using detail::Tiles;

/// Each list is in the order of the text.
struct Record {
  struct NumberEntry {
    NumberSlot slot;
    int value = 0;  ///< For a count, the length of its list.
    std::optional<detail::LimitNames> limit_names{};
  };

  struct CellEntry {
    CellSlot slot;
    Cell cell;
  };

  struct GridEntry {
    NumberSlot slot;
    Tiles tiles;
    std::optional<detail::LimitNames> limit_names{};
  };

  std::vector<NumberEntry> numbers;
  std::vector<CellEntry> cells;
  std::vector<GridEntry> grids;
  const char* first_letters = "";  ///< What the first value may be, if it is a letter.
};

Record record_of(const AnyFormat& format, AnyBoard board);

/// The value within the limits that is nearest to 0.
int simplest(const Field& field);

}  // namespace lockstep::fuzz
