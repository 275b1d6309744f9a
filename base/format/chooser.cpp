#include "base/format/chooser.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace lockstep::detail {
namespace {

constexpr int kShortGameTurns = 20;
constexpr int kUsualLimitPercent = 75;

int divided_up(int count, int by) { return (count + by - 1) / by; }

}  // namespace

Number Chooser::number(const NumberSlot& slot) {
  return random_.between<Number>(slot.field.low, slot.field.high);
}

Cell Chooser::cell(Area area) { return any_cell(area); }

void Chooser::fill(std::vector<Number>& tiles, Area /*area*/, const NumberSlot& slot) {
  for (Number& tile : tiles) tile = number(slot);
}

Cell Chooser::any_cell(Area area) {
  return {random_.between(1, area.rows), random_.between(1, area.columns)};
}

Number SkewedChooser::number(const NumberSlot& slot) {
  const Field field = limits_of(slot);
  switch (slot.role) {
    case Role::choice:
    case Role::other_id:
    case Role::option:
      return random().between<Number>(field.low, field.high);
    case Role::own_id:
      return is_chosen(field, 25) ? slot.owner : Chooser::number(slot);
    case Role::number:
    case Role::distinct:
      return quantity(field);
    case Role::value:
      return palette_of(field).draw(field, random());
    case Role::turns:
    case Role::turn_count: {
      const Number most = is_chosen(field, 25) ? within(field, kShortGameTurns) : field.high;
      return random().skewed<Number>(field.low, std::min(most, greatest_extent(field)));
    }
    case Role::count: {
      const auto count = random().skewed<Number>(field.low, greatest_extent(field));
      longest_list_ = std::max(longest_list_, static_cast<int>(count));
      return count;
    }
    default:
      return random().skewed<Number>(field.low, greatest_extent(field));
  }
}

Number SkewedChooser::greatest_extent(const Field& field) const {
  return grown(std::max<Number>(field.low, 4), field.high, size_);
}

bool SkewedChooser::decide(Decisions& made, const Field& field, int percent) {
  for (const auto& [name, chosen] : made) {
    if (name == field.name) return chosen;
  }
  return made.emplace_back(field.name, random().chance(percent)).second;
}

Field SkewedChooser::limits_of(const NumberSlot& slot) {
  Field field = slot.field;
  if (slot.usual_most < field.high && decide(usual_, field, kUsualLimitPercent))
    field.high = within(field, slot.usual_most);
  return field;
}

// Tiny values are where ties and coincidences come from.
Number SkewedChooser::quantity(const Field& field) {
  const Wide centre = simplest(field);
  const Wide widest = std::min<Wide>(std::max(field.high - centre, centre - field.low), INT64_MAX);
  const Number reach = is_chosen(field, 60) ? 2 : grown(9, static_cast<Number>(widest), size_);
  return random().skewed<Number>(within(field, centre - reach), within(field, centre + reach));
}

const Palette& SkewedChooser::palette_of(const Field& field) {
  return palettes_.try_emplace(field.name, random()).first->second;
}

void SkewedChooser::fill(std::vector<Number>& tiles, Area area, const NumberSlot& slot) {
  const Field field = limits_of(slot);
  // A tile below 0 is most often a wall, which a palette knows.
  if (slot.role == Role::value || field.low < 0)
    return palette_of(field).paint(tiles, area, field, random());
  const auto sprinkle = [&](Number value, int percent) {
    for (Number& tile : tiles) {
      if (percent > 0 && random().chance(percent)) tile = value;
    }
  };
  if (Wide{field.high} - field.low > 2) {
    constexpr std::array kPlainPercents{0, 0, 0, 10, 30, 50, 70, 90};
    constexpr std::array kGreatestPercents{0, 0, 0, 0, 5, 25};
    for (Number& tile : tiles) tile = random().between<Number>(field.low, field.high);
    sprinkle(field.high, random().pick(kGreatestPercents));
    return sprinkle(simplest(field), random().pick(kPlainPercents));
  }
  // Of three kinds of tile, the last is most often the one that stops a game.
  constexpr std::array kSecondPercents{0, 0, 10, 20, 35, 50, 70, 100};
  constexpr std::array kThirdPercents{0, 0, 0, 4, 8, 15, 30, 60};
  std::ranges::fill(tiles, field.low);
  if (field.high - field.low >= 1) sprinkle(field.low + 1, random().pick(kSecondPercents));
  if (field.high - field.low >= 2) sprinkle(field.low + 2, random().pick(kThirdPercents));
}

Cell SkewedChooser::cell(Area area) {
  if (!std::exchange(has_layout_, true)) return first_cell(area);
  return region_ ? cell_in(*region_) : outer_cell(area);
}

// It settles where the other cells are to lie.
Cell SkewedChooser::first_cell(Area area) {
  const int layout = random().between(1, 10);
  if (layout <= 3) {  // In a crowd, so that figures block and push each other.
    const int slack = random().between(0, 2);
    const Area room = room_for(longest_list_ + 1, slack, area);
    region_ = {outer_cell({area.rows - room.rows + 1, area.columns - room.columns + 1}), room};
    if (random().chance(70)) return cell_in(*region_);
  } else if (layout == 4) {  // As far from the first as can be.
    const Area room = room_for(std::max(1, longest_list_), 0, area);
    const bool starts_at_top = random().chance(50);
    const Cell far{area.rows - room.rows + 1, area.columns - room.columns + 1};
    region_ = {starts_at_top ? far : Cell{1, 1}, room};
    return starts_at_top ? Cell{1, 1} : Cell{area.rows, area.columns};
  } else if (layout > 5) {
    region_ = {{1, 1}, area};
  }
  return outer_cell(area);
}

Area SkewedChooser::room_for(int cells, int slack, Area area) {
  int side = 1;
  while (side * side < cells) ++side;
  const int least_rows = std::min(area.rows, divided_up(cells, area.columns));
  const int rows = std::clamp(random().chance(30) ? random().between(1, side) : side + slack,
                              least_rows, area.rows);
  return {rows, std::min(area.columns, divided_up(cells, rows) + slack)};
}

Cell SkewedChooser::cell_in(const Region& region) {
  return region.corner + (any_cell(region.area) - Cell{1, 1});
}

Cell SkewedChooser::outer_cell(Area area) {
  return {random().skewed(1, area.rows), random().skewed(1, area.columns)};
}

}  // namespace lockstep::detail
