#include "base/format/limits.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#include "base/text.h"

namespace lockstep::detail {
namespace {

/// "the mass of fireball {number}" gives "mass-of-fireball".
std::string slug_of(std::string_view field) {
  std::vector<std::string> words;
  for (const std::string_view token : tokens_of(field)) {
    std::string word = lower_case(token);
    std::erase_if(word, [](unsigned char c) { return std::ispunct(c) != 0 && c != '-'; });
    if (!contains(token, "{") && token != "the" && token != "a") words.push_back(word);
  }
  return joined(words, "-");
}

}  // namespace

LimitSituations::LimitSituations(const Inventory& specimen) {
  for (const auto& [slot, value, names] : specimen.numbers) {
    if (slot.is_quantity() || slot.is_extent()) add(slot.field, names);
  }
  for (const auto& [slot, tiles, names] : specimen.grids) {
    if (slot.is_quantity()) add(slot.field, names);
  }
}

void LimitSituations::add(const Field& field, const std::optional<LimitNames>& names) {
  if (std::ranges::count(limits_, std::string_view(field.name), &Limit::field) > 0) return;
  const std::string least = "min-" + slug_of(field.name);
  const std::string greatest = "max-" + slug_of(field.name);
  const LimitNames chosen = names.value_or(LimitNames{least.c_str(), greatest.c_str()});
  const char* const rule = chosen.rule != nullptr ? chosen.rule : "limits";
  if (chosen.least != nullptr) limits_.push_back({chosen.least, rule, field.name, &Field::low});
  if (chosen.greatest != nullptr)
    limits_.push_back({chosen.greatest, rule, field.name, &Field::high});
}

std::vector<Label> LimitSituations::labels() const {
  std::vector<Label> labels;
  for (const auto& [name, rule, field, end] : limits_) {
    const std::string what = general_name_of(field);
    labels.push_back({name, rule,
                      end == &Field::low ? say("{field} is at its lower limit", what)
                                         : say("{field} is at its upper limit", what)});
  }
  return labels;
}

FirstTurns LimitSituations::survey(const Inventory& inventory) const {
  FirstTurns turns(limits_.size(), kNever);
  const auto look = [&](const Field& field, Number value) {
    if (value != field.low && value != field.high) return;
    for (std::size_t i = 0; i < limits_.size(); ++i) {
      if (value == field.*limits_[i].end && limits_[i].field == field.name)
        turns[i] = kFromTheStart;
    }
  };
  for (const auto& [slot, value, names] : inventory.numbers) look(slot.field, value);
  for (const auto& [slot, tiles, names] : inventory.grids) {
    const auto [least, greatest] = std::ranges::minmax(tiles.values);
    look(slot.field, least);
    look(slot.field, greatest);
  }
  return turns;
}

}  // namespace lockstep::detail
