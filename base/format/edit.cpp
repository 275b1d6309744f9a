#include "base/format/edit.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include <lockstep/detail/steps.h>

#include "base/error.h"
#include "base/format/mender.h"
#include "base/format/rejections.h"

namespace lockstep::detail {
namespace {

/// A new item is drawn this often before it is given up.
constexpr int kDrawsPerItem = 24;
/// From this draw on its cell may lie anywhere, as the board's plan may be what does not fit.
constexpr int kPlannedDraws = 4;
/// Draws of a cell that is to be free, before the board is searched for one.
constexpr int kDrawsPerCell = 40;

void require_size(Area area) {
  if (area.rows >= 1 && area.columns >= 1) return;
  fail("a format must give the size of the board, 1 by 1 or more, before any cell or grid");
}

class Editor final : public AnyPass {
 public:
  Editor(const Edit& edit, Chooser& chooser, Misfit misfit)
      : edit_(edit), chooser_(chooser), misfit_(misfit) {
    scopes_.push_back({.is_new = std::holds_alternative<StartAfresh>(edit)});
  }

  Number number(Number value, const NumberSlot& slot) override {
    const std::size_t entry = numbers_seen_++;
    const Field& field = slot.field;
    Number chosen = scope().is_new ? chooser_.number(slot) : edited(value, slot, entry);
    chosen = std::clamp(chosen, field.low, field.high);
    if (slot.is_odd && chosen % 2 == 0) chosen += chosen > value && !scope().is_new ? 1 : -1;
    if (slot.is_distinct()) chosen = claim_from(chosen, slot);
    is_changed |= chosen != value;
    return chosen;
  }

  std::optional<Number> option(Number place, const NumberSlot& slot) override {
    const bool is_misfit = !scope().is_new && edited(place, slot, numbers_seen_) > slot.field.high;
    if (slot.field.high < 0 || (is_misfit && misfit_ == Misfit::dropped)) {
      reject_for_room(slot.field.name, slot.owner);
      scope().is_dead_end &= slot.field.high < 0;
      ++numbers_seen_;
      return slot.field.high + 1;
    }
    is_changed |= is_misfit;
    return number(is_misfit ? chooser_.number(slot) : place, slot);
  }

  Cell cell(Cell cell, const CellSlot& slot) override {
    require_size(slot.area);
    const std::size_t entry = cells_seen_++;
    Cell chosen = scope().is_new ? new_cell(slot) : edited(cell, entry);
    chosen = {std::clamp(chosen.row, 1, slot.area.rows),
              std::clamp(chosen.column, 1, slot.area.columns)};
    if (slot.is_own) occupy(chosen, slot);
    is_changed |= chosen != cell;
    return chosen;
  }

  bool grid(Tiles& tiles, Area area, const NumberSlot& slot) override {
    require_size(area);
    const std::size_t entry = grids_seen_++;
    std::vector<Number> values(static_cast<std::size_t>(area.rows * area.columns));
    if (scope().is_new) {
      chooser_.fill(values, area, slot);
    } else if (const auto* set = std::get_if<SetTiles>(&edit_); set && set->entry == entry) {
      values = set->values;
      is_changed = true;
    } else {
      keep_tiles(tiles, area, values);
    }
    for (Number& value : values) {
      is_changed |= value < slot.field.low || value > slot.field.high;
      value = within(slot.field, value);
    }
    tiles = {area, std::move(values)};
    return true;
  }

  // Tiles that were set on purpose stay, or a shrink could bring back what it has taken away.
  void mend(Tiles& tiles, const NumberSlot& slot, std::span<const Clause> clauses) override {
    if (std::holds_alternative<SetTiles>(edit_)) return;
    const std::vector<Number> before = tiles.values;
    detail::mend(tiles, slot, clauses, chooser_.random(), scope().is_new);
    is_changed |= tiles.values != before;
  }

  std::optional<std::vector<int>> count(int size, const NumberSlot& slot) override {
    List& list = lists_[slot.list] = {.least = slot.field.low};
    std::vector<int> before(scope().is_new ? 0 : static_cast<std::size_t>(size));
    std::iota(before.begin(), before.end(), 0);
    std::vector<int> items = before;
    if (const auto* order = std::get_if<Rearrange>(&edit_);
        order && order->entry == numbers_seen_) {
      items = order->items;
      list.erased_ids = order->erased_ids;
    }
    const bool was_changed = is_changed;
    items.resize(static_cast<std::size_t>(number(std::ssize(items), slot)), kNewItem);
    is_changed = was_changed || items != before;
    list.items = items;
    return items;
  }

  [[nodiscard]] bool changes_values() const override { return true; }
  Random* source_of_new_values() override { return scope().is_new ? &chooser_.random() : nullptr; }

  void begin_list(const void* address, const std::vector<int>& items, Number least) override {
    lists_[address] = {least, items};
  }

  void begin_item(const void* address, std::size_t index) override {
    note_step();
    const auto found = lists_.find(address);
    List* const list = found != lists_.end() ? &found->second : nullptr;
    const bool is_new =
        scope().is_new || (list != nullptr && list->items.at(index + list->dropped) == kNewItem);
    scopes_.push_back(
        {is_new, std::exchange(failed_draws_, 0), list, index, claims_.count(), values_seen()});
  }

  Item end_item() override {
    Scope item = std::move(scope());
    scopes_.pop_back();
    if (!item.problem) {
      draws_allowed_ = kDrawsPerItem;
      return Item::keep;
    }
    claims_.keep_first(item.claims);
    if (item.is_new && !item.is_dead_end && item.failed_draws + 1 < draws_allowed_ &&
        !scope().problem) {
      failed_draws_ = item.failed_draws + 1;
      return Item::redo;
    }
    // Where one item found no place, the next will hardly find one.
    if (!item.is_dead_end) draws_allowed_ /= 2;
    if (item.list == nullptr || static_cast<Number>(length_without(item)) < item.list->least) {
      reject(*item.problem);
      return Item::keep;
    }
    if (rejections != nullptr) rejections->of_items.note(*item.problem);
    ++item.list->dropped;
    is_changed = has_dropped = true;
    return item.is_dead_end ? Item::end : Item::drop;
  }

  void occupy(Cell cell, const CellSlot& slot) override {
    if (claims_.has(slot.key_of(cell))) return reject(say("a cell is taken twice"));
    claims_.add({slot.key_of(cell)});
  }

  void reject(const std::string& why) override {
    if (!scope().problem) scope().problem = why;
  }

  void reject_for_room(const char* field, int owner) override {
    // If no value of the item has come before this one, none could change what is allowed.
    scope().is_dead_end = values_seen() == scope().values_before;
    AnyPass::reject_for_room(field, owner);
  }

  [[nodiscard]] const std::optional<std::string>& problem() const {
    return scopes_.front().problem;
  }

  bool is_changed = false;
  /// A list is shorter than its count said, so limits that depend on it must be looked at again.
  bool has_dropped = false;

 private:
  struct List {
    Number least = 0;
    std::vector<int> items{};
    std::vector<Number> erased_ids{};
    std::size_t dropped = 0;
  };

  /// The board, or an item that is being walked.
  struct Scope {
    bool is_new = false;
    int failed_draws = 0;
    List* list = nullptr;  // Null for a list of fixed length.
    std::size_t index = 0;
    std::size_t claims = 0;  // How many there were before it.
    std::size_t values_before = 0;
    std::optional<std::string> problem{};
    bool is_dead_end = false;  // No item can stand here, nor any after it.
  };

  Scope& scope() { return scopes_.back(); }

  [[nodiscard]] std::size_t values_seen() const {
    return numbers_seen_ + cells_seen_ + grids_seen_;
  }

  static std::size_t length_without(const Scope& item) {
    return item.is_dead_end ? item.index : item.list->items.size() - item.list->dropped - 1;
  }

  [[nodiscard]] Number edited(Number value, const NumberSlot& slot, std::size_t entry) const {
    if (const auto* set = std::get_if<SetNumber>(&edit_)) {
      return set->entry == entry ? set->value : value;
    }
    if (const auto* set = std::get_if<SetField>(&edit_)) {
      return set->name == slot.field.name ? set->value.value_or(simplest(slot.field)) : value;
    }
    if (const auto* cut = std::get_if<Cut>(&edit_)) {
      if (slot.role == Role::columns) return value - cut->size.columns;
      return slot.is_size() ? value - cut->size.rows : value;
    }
    const auto list = lists_.find(slot.list);
    if (slot.is_count() || list == lists_.end()) return value;
    const auto is_lower = [&](Number id) { return id < value; };
    return value - std::ranges::count_if(list->second.erased_ids, is_lower);
  }

  [[nodiscard]] Cell edited(Cell cell, std::size_t entry) const {
    if (const auto* move = std::get_if<MoveCell>(&edit_))
      return move->entry == entry ? move->to : cell;
    const auto* cut = std::get_if<Cut>(&edit_);
    if (cut == nullptr) return cell;
    return {cell.row - std::clamp(cell.row - cut->first.row + 1, 0, cut->size.rows),
            cell.column - std::clamp(cell.column - cut->first.column + 1, 0, cut->size.columns)};
  }

  void keep_tiles(const Tiles& tiles, Area area, std::vector<Number>& values) const {
    const Cut cut = std::holds_alternative<Cut>(edit_) ? std::get<Cut>(edit_) : Cut();
    auto value = values.begin();
    for (int row = 1; row <= area.rows; ++row) {
      for (int column = 1; column <= area.columns; ++column) {
        *value++ = tiles.at({row + (row >= cut.first.row ? cut.size.rows : 0),
                             column + (column >= cut.first.column ? cut.size.columns : 0)});
      }
    }
  }

  /// The first value from this one on, round the end of the range, that the field has not had.
  Number claim_from(Number value, const NumberSlot& slot) {
    for (std::size_t tries = 0; tries <= claims_.count(); ++tries) {
      if (const auto key = claims_.key_of(value, slot.field.name); !claims_.has(key)) {
        claims_.add({key});
        return value;
      }
      value = value < slot.field.high ? value + 1 : slot.field.low;
    }
    AnyPass::reject_for_room(slot.field.name, slot.owner);
    return value;
  }

  Cell new_cell(const CellSlot& slot) {
    const auto is_taken = [&](Cell cell) { return slot.is_own && claims_.has(slot.key_of(cell)); };
    for (int draw = 0; draw < kDrawsPerCell && scope().failed_draws < kPlannedDraws && !is_full_;
         ++draw) {
      if (const Cell cell = chooser_.cell(slot.area); !is_taken(cell)) return cell;
    }
    Cell cell = chooser_.any_cell(slot.area);
    for (int left = slot.area.rows * slot.area.columns; left > 0 && is_taken(cell); --left) {
      cell.column = cell.column % slot.area.columns + 1;
      if (cell.column == 1) cell.row = cell.row % slot.area.rows + 1;
    }
    is_full_ = is_taken(cell);
    return cell;
  }

  const Edit& edit_;
  Chooser& chooser_;
  Misfit misfit_;
  std::size_t numbers_seen_ = 0;
  std::size_t cells_seen_ = 0;
  std::size_t grids_seen_ = 0;
  std::map<const void*, List> lists_;
  std::vector<Scope> scopes_;
  int failed_draws_ = 0;  // Of the item that is about to be walked again.
  bool is_full_ = false;  // The last new cell found no room, so another draw would not either.
  int draws_allowed_ = kDrawsPerItem;
  Claims claims_;
};

/// Makes a small board whose lists have one item, where their limits allow.
class SpecimenChooser final : public Chooser {
 public:
  using Chooser::Chooser;

  Number number(const NumberSlot& slot) override {
    if (slot.is_size()) return slot.field.low + 3;
    return slot.is_count() ? 1 : Chooser::number(slot);
  }
};

}  // namespace

Rearrange erasure(const Inventory& inventory, std::size_t entry, int first, int count) {
  const auto& [list_slot, length, names] = inventory.numbers[entry];
  Rearrange erased{entry, {}, {}};
  for (int index = 0; index < length; ++index) {
    const bool goes = index >= first && index < first + count;
    goes ? erased.erased_ids.push_back(index + 1) : erased.items.push_back(index);
  }
  // An item that has no id of its own goes by its place.
  for (const Inventory::NumberEntry& id : inventory.numbers) {
    const int place = id.slot.owner - 1 - first;
    if (id.slot.role == Role::own_id && id.slot.list == list_slot.list && place >= 0 &&
        place < count) {
      erased.erased_ids[static_cast<std::size_t>(place)] = id.value;
    }
  }
  return erased;
}

Edited apply(const AnyFormat& format, AnyBoard board, const Edit& edit, Chooser& chooser,
             Misfit misfit) {
  Editor editor(edit, chooser, misfit);
  format.walk(editor, board);
  if (editor.has_dropped && !editor.problem()) {
    Edited settled = apply(format, std::move(board), NoChange(), chooser);
    settled.is_changed = true;
    return settled;
  }
  Edited edited{std::move(board), editor.is_changed, editor.problem()};
  if (edited.problem) return edited;
  if (std::string broken = format.promise_broken_by(edited.board); !broken.empty())
    edited.problem = std::move(broken);
  return edited;
}

Inventory specimen(AnyFormat format) {
  constexpr int kMostDraws = 100;
  format.broken_promise = nullptr;
  Random random(0);
  SpecimenChooser chooser(random);
  const auto is_empty_list = [](const auto& entry) {
    return entry.slot.is_count() && entry.value == 0;
  };
  for (int draws = 1;; ++draws) {
    const Edited drawn = apply(format, format.empty_board, StartAfresh(), chooser);
    Inventory inventory = inventory_of(format, drawn.board);
    if ((!drawn.problem && std::ranges::none_of(inventory.numbers, is_empty_list)) ||
        draws == kMostDraws)
      return inventory;
  }
}

}  // namespace lockstep::detail
