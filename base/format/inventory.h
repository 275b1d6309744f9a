// Every value of a board, with what its format says of it. Shrinks and variations are chosen by
// looking at this.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <lockstep/detail/pass.h>
#include <lockstep/message.h>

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

/// "the row of piece i", for a field in whichever item.
inline std::string general_name_of(std::string_view field) {
  return fill(field, std::array{value_of("i")});
}

/// Each field is as likely as another, however many of the entries are its own.
template <class Entry>
const Entry* pick_by_field(std::vector<const Entry*> entries, Random& random) {
  std::vector<const char*> fields;
  for (const Entry* entry : entries) {
    if (std::ranges::count(fields, entry->slot.field.name) == 0)
      fields.push_back(entry->slot.field.name);
  }
  const char* const field = random.pick(fields);
  std::erase_if(entries, [&](const Entry* entry) { return entry->slot.field.name != field; });
  return random.pick(entries);
}

}  // namespace lockstep::detail
