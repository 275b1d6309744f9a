// All that a format gives, as an Input.

#include <algorithm>
#include <memory>

#include <lockstep/detail/input.h>

#include "base/format/edit.h"
#include "base/format/limits.h"
#include "base/format/values.h"

namespace lockstep::detail {
namespace {

/// The number of turns is no parameter, since it says only when the game is looked at.
std::vector<std::string_view> parameters_of(const Inventory& specimen) {
  std::vector<std::string_view> names;
  for (const auto& [slot, value, limit_names] : specimen.numbers) {
    if (slot.owner == 0 && (slot.is_size() || slot.is_quantity() || slot.role == Role::count)) {
      names.emplace_back(slot.field.name);
    }
  }
  return names;
}

std::vector<Number> values_of(std::span<const std::string_view> fields,
                              const Inventory& inventory) {
  std::vector<Number> values(fields.size());
  for (const Inventory::NumberEntry& entry : inventory.numbers) {
    const auto field = std::ranges::find(fields, entry.slot.field.name);
    if (field != fields.end())
      values[static_cast<std::size_t>(field - fields.begin())] = entry.value;
  }
  return values;
}

/// With no rules to play, all that can be counted is what there is to read, and the turns.
std::int64_t effort_of_reading(const Inventory& inventory) {
  std::int64_t values = std::ssize(inventory.numbers);
  for (const Inventory::GridEntry& grid : inventory.grids) values += std::ssize(grid.tiles.values);
  for (const auto& [slot, value, names] : inventory.numbers)
    values += slot.is_turns() ? std::clamp<Number>(value, 0, INT32_MAX) : 0;
  return kEffortPerCell * values + kEffortPerFigure * std::ssize(inventory.cells);
}

}  // namespace

Input input_of(const AnyFormat& format) {
  const auto shared = std::make_shared<const AnyFormat>(format);
  Input input;
  input.format = shared;
  input.read = format.read;
  if (format.broken_promise) {
    input.read_unchecked = format.read;
    input.read = std::bind_front(&AnyFormat::read_and_check, shared);
  }
  input.write = std::bind_front(&AnyFormat::write, shared);
  input.equal = format.equal;
  input.generate = std::bind_front(&AnyFormat::generate, shared);
  input.shrinks = std::bind_front(&AnyFormat::shrinks, shared);
  input.generate_uniform = std::bind_front(&AnyFormat::generate_uniform, shared);
  input.vary = std::bind_front(&AnyFormat::vary, shared);
  input.stretch = std::bind_front(&AnyFormat::stretch, shared);
  input.alternatives = [shared](const AnyBoard& board) { return alternatives_to(*shared, board); };
  input.effort = [shared](const AnyBoard& board, std::int64_t /*limit*/) {
    return effort_of_reading(inventory_of(*shared, board));
  };

  const Inventory fields = specimen(format);
  input.first_letters = fields.first_letters;
  if (std::ranges::any_of(fields.numbers, [](const auto& each) { return each.slot.is_turns(); }))
    input.stop_after = std::bind_front(&AnyFormat::stop_after, shared);
  const std::vector<std::string_view> names = parameters_of(fields);
  input.parameter_names.assign(names.begin(), names.end());
  input.parameters = [shared, names](const AnyBoard& board) {
    return values_of(names, inventory_of(*shared, board));
  };
  input.limits = [shared, limits = LimitSituations(fields)] {
    return AnySituations{limits.labels(), [shared, limits](const AnyBoard& board) {
                           return limits.survey(inventory_of(*shared, board));
                         }};
  };
  return input;
}

}  // namespace lockstep::detail
