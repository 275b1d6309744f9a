// One way to make every board that the kit makes: change something, and walk the format again. On
// the way each value is brought within its limits, new items get values from a Chooser, and an item
// that no longer fits is dropped. So what comes out is valid, or is known not to be.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/format/chooser.h"

namespace lockstep::detail {

// An `entry` is an index into one of the lists of the board's Inventory.

struct NoChange {};

/// Every value is new.
struct StartAfresh {};

struct SetNumber {
  std::size_t entry = 0;
  Number value = 0;
};

/// Every number of one field.
struct SetField {
  const char* name = "";
  std::optional<Number> value{};  ///< By default, the simplest that each may have.
};

struct MoveCell {
  std::size_t entry = 0;
  Cell to;
};

/// The list whose count is that entry.
struct Rearrange {
  std::size_t entry = 0;
  std::vector<int> items;          ///< For each, its index now or AnyPass::kNewItem.
  std::vector<Number> erased_ids;  ///< Higher ids move down to close these gaps.
};

/// Takes out some rows and columns, from `first` on. What lies on them or beyond closes up.
struct Cut {
  Cell first;
  Area size;
};

struct SetTiles {
  std::size_t entry = 0;
  std::vector<Number> values;
};

using Edit =
    std::variant<NoChange, StartAfresh, SetNumber, SetField, MoveCell, Rearrange, Cut, SetTiles>;

/// Takes `count` items out of a list, from index `first` on.
Rearrange erasure(const Inventory& inventory, std::size_t entry, int first, int count);

struct Edited {
  AnyBoard board;
  bool is_changed = false;
  std::optional<std::string> problem{};  ///< Why it is not valid.
};

/// What becomes of a move that an edit before it has made illegal. A shrink should bring in nothing
/// new, and a variation should keep a long game long.
enum class Misfit : std::uint8_t { dropped, redrawn };

Edited apply(const AnyFormat& format, AnyBoard board, const Edit& edit, Chooser& chooser,
             Misfit misfit = Misfit::dropped);

/// The inventory of a small board with no empty list, which shows what fields the format has.
Inventory specimen(AnyFormat format);

}  // namespace lockstep::detail
