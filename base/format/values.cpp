#include "base/format/values.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/format/edit.h"
#include "base/text.h"

namespace lockstep::detail {
namespace {

struct Single {
  enum class Kind : std::uint8_t { number, row, column, tile };

  Kind kind = Kind::number;
  std::size_t entry = 0;
  std::size_t tile = 0;
  Number value = 0;
  NumberSlot slot;

  [[nodiscard]] bool allows(Wide other) const {
    return other != value && other >= slot.field.low && other <= slot.field.high;
  }
};

std::vector<Single> singles_of(const Inventory& inventory) {
  using enum Single::Kind;
  std::vector<Single> singles;
  for (std::size_t entry = 0; const auto& [slot, value, names] : inventory.numbers)
    singles.push_back({number, entry++, 0, value, slot});
  for (std::size_t entry = 0; const auto& [slot, cell] : inventory.cells) {
    singles.push_back({row, entry, 0, cell.row, {.field = {slot.name, 1, slot.area.rows}}});
    singles.push_back(
        {column, entry++, 0, cell.column, {.field = {slot.name, 1, slot.area.columns}}});
  }
  for (std::size_t entry = 0; const auto& [slot, tiles, names] : inventory.grids) {
    for (std::size_t i = 0; i < tiles.values.size(); ++i)
      singles.push_back({tile, entry, i, tiles.values[i], slot});
    ++entry;
  }
  return singles;
}

Edit setting(const Inventory& inventory, const Single& single, Number value) {
  if (single.kind == Single::Kind::number) return SetNumber{single.entry, value};
  if (single.kind == Single::Kind::tile) {
    SetTiles edit{single.entry, inventory.grids[single.entry].tiles.values};
    edit.values[single.tile] = value;
    return edit;
  }
  Cell cell = inventory.cells[single.entry].cell;
  (single.kind == Single::Kind::row ? cell.row : cell.column) = static_cast<int>(value);
  return MoveCell{single.entry, cell};
}

/// One of those that pass, or null.
template <class Test>
const Single* any_single(const std::vector<Single>& singles, Random& random, const Test& passes) {
  std::vector<const Single*> passing;
  for (const Single& single : singles) {
    if (single.slot.role != Role::option && passes(single)) passing.push_back(&single);
  }
  return passing.empty() ? nullptr : pick_by_field(std::move(passing), random);
}

std::optional<AnyBoard> steer_one(const AnyFormat& format, const AnyBoard& board, Operands operands,
                                  Random& random) {
  const Inventory inventory = inventory_of(format, board);
  const std::vector<Single> singles = singles_of(inventory);
  const Wide goal = Wide{operands.right} + (random.chance(80) ? 0 : random.between(-1, 1));
  // The left side is often a value of the board. Or it is a sum with one, or is another board's.
  const Single* single = any_single(singles, random, [&](const Single& each) {
    return each.value == operands.left && each.allows(goal);
  });
  const int sign = single != nullptr && random.chance(70) ? 0 : random.between(-1, 1);
  const auto new_value = [&](const Single& each) {
    return sign == 0 ? goal : each.value + sign * (goal - operands.left);
  };
  if (single == nullptr || sign != 0)
    single = any_single(singles, random,
                        [&](const Single& each) { return each.allows(new_value(each)); });
  if (single == nullptr) return std::nullopt;
  SkewedChooser chooser(random, 0);
  const Edit edit = setting(inventory, *single, static_cast<Number>(new_value(*single)));
  Edited edited = apply(format, board, edit, chooser, Misfit::redrawn);
  return edited.problem ? std::nullopt : std::optional(std::move(edited.board));
}

std::set<Number> other_values(const Single& single, Random& random) {
  constexpr int kMostWhole = 8;
  const Field& field = single.slot.field;
  std::set<Number> values{field.low, field.high, within(field, Wide{single.value} - 1),
                          within(field, Wide{single.value} + 1)};
  const bool is_narrow = span_of(field.low, field.high) <= kMostWhole;
  for (int i = 0; i < (is_narrow ? kMostWhole : kMostWhole / 2); ++i) {
    values.insert(is_narrow ? within(field, Wide{field.low} + i)
                            : random.between<Number>(field.low, field.high));
  }
  values.erase(single.value);
  return values;
}

/// The part of `text` that the other has otherwise, if that is no more than this one value.
std::optional<std::string_view> changed_part(std::string_view text, std::string_view other,
                                             const NumberSlot& slot) {
  const std::vector<std::string_view> ours = tokens_of(text);
  const std::vector<std::string_view> theirs = tokens_of(other);
  if (ours.size() != theirs.size() || ours == theirs) return std::nullopt;
  const auto [first, their_first] = std::ranges::mismatch(ours, theirs);
  const std::string_view& last = *std::mismatch(ours.rbegin(), ours.rend(), theirs.rbegin()).first;
  if (slot.role == Role::option) return std::string_view(first->begin(), last.end());
  if (&last != &*first) return std::nullopt;
  if (slot.letters == nullptr) return last;
  const auto [letter, theirs_too] = std::ranges::mismatch(last, *their_first);
  const bool is_one = std::equal(letter + 1, last.end(), theirs_too + 1, their_first->end());
  return is_one ? std::optional(std::string_view(letter, 1)) : std::nullopt;
}

}  // namespace

std::optional<AnyBoard> steer(const AnyFormat& format, const AnyBoard& board, Operands operands,
                              Random& random) {
  // A compiler makes one comparison of `a == 37 && b == 37`, if the two lie side by side.
  constexpr std::array kLaneBits{8, 16, 32};
  const bool is_wide = operands.right != static_cast<std::int32_t>(operands.right);
  if (!random.chance(is_wide ? 60 : 10)) return steer_one(format, board, operands, random);
  const int bits = is_wide && random.chance(70) ? 32 : random.pick(kLaneBits);
  std::optional<AnyBoard> steered;
  for (int shift = 0; shift < (is_wide ? 64 : 32); shift += bits) {
    const auto lane_of = [&](Number whole) { return whole << (64 - bits - shift) >> (64 - bits); };
    const Operands lane{lane_of(operands.left), lane_of(operands.right)};
    if (lane.left == lane.right) continue;
    if (auto next = steer_one(format, steered.value_or(board), lane, random))
      steered = std::move(next);
  }
  return steered;
}

std::vector<Alternatives> alternatives_to(const AnyFormat& format, const AnyBoard& board) {
  constexpr std::size_t kMostValues = 300;
  const Inventory inventory = inventory_of(format, board);
  const std::vector<Single> singles = singles_of(inventory);
  if (singles.size() > kMostValues) return {};
  const std::string text = format.write(board);
  Random random(0);
  Chooser chooser(random);
  std::vector<Alternatives> all;
  for (const Single& single : singles) {
    // These cannot change without adding or removing other values.
    if (single.slot.is_count() || (single.slot.is_size() && !inventory.grids.empty())) continue;
    Alternatives found{.start = text.size()};
    for (const Number value : other_values(single, random)) {
      Edited edited = apply(format, board, setting(inventory, single, value), chooser);
      if (edited.problem) continue;
      const auto part = changed_part(text, format.write(edited.board), single.slot);
      if (!part) continue;
      const auto start = static_cast<std::size_t>(part->data() - text.data());
      found.start = std::min(found.start, start);
      found.end = std::max(found.end, start + part->size());
      found.boards.push_back(std::move(edited.board));
    }
    if (!found.boards.empty()) all.push_back(std::move(found));
  }
  return all;
}

}  // namespace lockstep::detail
