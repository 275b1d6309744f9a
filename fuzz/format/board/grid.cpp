#include "fuzz/format/board/grid.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_set>
#include <utility>

#include <lockstep/grid.h>
#include <lockstep/message.h>

#include "base/format/hunt.h"
#include "base/format/inventory.h"

namespace lockstep::formats {
namespace {

/// Mending for one clause may break another.
constexpr int kMendingRounds = 6;

/// Outward from the middle: left, down, right and up, with legs that grow.
std::vector<std::size_t> spiral_order(detail::Area area) {
  if (area.rows != area.columns || area.rows % 2 == 0)
    throw Unmet{say("a spiral needs a square grid with an odd side")};
  constexpr std::array kLegs{kLeft, kDown, kRight, kUp};
  const std::size_t count = index_of({area.rows, area.columns}, area) + 1;
  Cell cell{(area.rows + 1) / 2, (area.columns + 1) / 2};
  std::vector<std::size_t> order;
  for (std::size_t leg = 0; order.size() < count; ++leg) {
    for (std::size_t step = 0; step <= leg / 2 && order.size() < count; ++step)
      order.push_back(index_of(std::exchange(cell, cell + kLegs[leg % 4]), area));
  }
  return order;
}

}  // namespace

GridKeeper::GridKeeper(const Line& line, const Domain& domain, const Scope& scope,
                       std::vector<Pin> pins, detail::Tiles& tiles)
    : GridMender(tiles, domain.indices()),
      line_(line),
      domain_(domain),
      scope_(scope),
      pins_(std::move(pins)) {
  for (const Clause& clause : line.clauses)
    std::visit([&](const auto& rule) { add(rule, clause.text); }, clause.rule);
  if (line.values.front().conditions.empty() && !line.values.front().is_distinct) return;
  order_.resize(tiles.values.size());
  std::iota(order_.begin(), order_.end(), 0);
  if (line.is_spiral) order_ = spiral_order(tiles.area);
  item_of_tile_.resize(order_.size());
  for (std::size_t item = 0; const std::size_t index : order_) {
    const Cell cell = cell_at(index, tiles.area);
    items_.insert(items_.end(), {tile(index), cell.row, cell.column});
    item_of_tile_[index] = item++;
  }
  scope_.items = items_;
  scope_.width = line.width;
}

void GridKeeper::add(const Border& border, const std::string& text) {
  const Number value = scope_.value_of(border.value);
  const auto [rows, columns] = tiles().area;
  for (const Cell cell : Rectangle{{1, 1}, rows, columns}) {
    if (is_on_border(cell, tiles().area)) pins_.push_back({cell, value, text});
  }
}

void GridKeeper::add(const Spot& spot, const std::string& text) {
  const auto line_of = [&](const Expression& limit, int least, int most) {
    return static_cast<int>(std::clamp<Number>(scope_.value_of(limit), least, most));
  };
  const int rows = std::max(0, tiles().area.rows - static_cast<int>(spot.values.size()) + 1);
  const int columns = tiles().area.columns;
  Patch patch{{line_of(spot.rows.low, 1, rows + 1), line_of(spot.columns.low, 1, columns + 1)},
              {line_of(spot.rows.high, 0, rows), line_of(spot.columns.high, 0, columns)},
              {},
              &text};
  if (patch.first.row > patch.last.row || patch.first.column > patch.last.column)
    throw Unmet{against_format(say("the grid has no such place"), text)};
  for (const Expression& value : spot.values) patch.values.push_back(scope_.value_of(value));
  patches_.push_back(patch);
}

void GridKeeper::add(const Quota& quota, const std::string& text) {
  std::vector<Field> ranges;
  for (const Range& range : quota.values)
    ranges.push_back({"", scope_.value_of(range.low), scope_.value_of(range.high)});
  const Number least = scope_.value_of(quota.times.low);
  const Number most = scope_.value_of(quota.times.high);
  const auto add_for = [&](std::vector<Field> values) {
    quotas_.push_back({least, most, std::move(values), quota.is_negated});
    quota_texts_.push_back(&text);
  };
  if (!quota.is_for_each) return add_for(ranges);
  for (const Field& range : ranges) {
    for (Wide value = range.low; value <= range.high; ++value) {
      scope_.spend(64 + tiles().values.size());
      add_for({{"", static_cast<Number>(value), static_cast<Number>(value)}});
    }
  }
}

void GridKeeper::set(std::size_t index, Number value) {
  tile(index) = value;
  if (!items_.empty()) items_[item_of_tile_[index] * line_.width] = value;
}

const Condition* GridKeeper::broken_condition(std::size_t index) {
  for (const Condition& condition : line_.values.front().conditions) {
    scope_.index = item_of_tile_[index];
    if (!scope_.holds(condition.test)) return &condition;
  }
  return nullptr;
}

std::pair<std::vector<Cell>, std::size_t> GridKeeper::best_places(const Patch& patch) const {
  std::vector<Cell> best;
  std::size_t most = 0;
  const auto [down, right] = patch.last - patch.first;
  for (const Cell corner : Rectangle{patch.first, down + 1, right + 1}) {
    scope_.spend(patch.values.size());
    std::size_t in_place = 0;
    for (int below = 0; const Number value : patch.values)
      in_place += tiles().at(corner + kDown * below++) == value ? 1U : 0U;
    if (in_place > most) best.clear();
    if (in_place >= most) best.push_back(corner);
    most = std::max(most, in_place);
  }
  return {best, most};
}

std::optional<std::string> GridKeeper::problem() {
  const auto describe = [&](Cell cell) {
    return say("the tile at {cell} is {value}", cell, domain_.written(tiles().at(cell)));
  };
  for (const auto& [cell, value, reason] : pins_) {
    if (tiles().at(cell) != value) return against_format(describe(cell), reason);
  }
  for (const Patch& patch : patches_) {
    if (best_places(patch).second == patch.values.size()) continue;
    const bool is_one_tile = patch.first == patch.last && patch.values.size() == 1;
    return against_format(
        is_one_tile ? describe(patch.first) : say("the grid has no such tiles there"), *patch.text);
  }
  for (std::size_t each = 0; each < quotas_.size(); ++each) {
    const detail::Quota& count = quotas_[each];
    const std::size_t found = places_of(count).size();
    if (std::cmp_greater_equal(found, count.least) && std::cmp_less_equal(found, count.most))
      continue;
    const Field& first = count.values.front();
    const bool is_one_value =
        !count.is_negated && count.values.size() == 1 && first.low == first.high;
    return against_format(
        is_one_value ? say("the grid has {count} of {value}", found, domain_.written(first.low))
                     : say("the grid has {count} such tiles", found),
        *quota_texts_[each]);
  }
  std::unordered_set<Number> seen;
  for (const std::size_t index : order_) {
    const Cell cell = cell_at(index, tiles().area);
    if (const Condition* broken = broken_condition(index))
      return against_format(describe(cell), broken->text);
    if (line_.values.front().is_distinct && !seen.insert(tile(index)).second)
      return say("{what}, as an earlier one is; no two may be equal", describe(cell));
  }
  return std::nullopt;
}

void GridKeeper::mend(Random& random, bool is_new) {
  for (const Pin& pin : pins_) place(pin);
  for (const Patch& patch : patches_) {
    const std::vector<Cell> places = best_places(patch).first;
    Cell cell = random.pick(places);
    for (const Number value : patch.values)
      place({std::exchange(cell, cell + kDown), value, *patch.text});
  }
  for (int round = 1;; ++round) {
    mend_tiles(random, is_new);
    meet(quotas_, random, is_new && round == 1);
    const std::optional<std::string> left = problem();
    if (!left) return;
    if (round == kMendingRounds) throw Unmet{*left};
  }
}

void GridKeeper::place(const Pin& pin) {
  if (!domain_.index_of(pin.value)) {
    throw Unmet{
        against_format(say("no tile can be {value}", domain_.written(pin.value)), pin.reason)};
  }
  fix(pin.cell, pin.value);
}

void GridKeeper::mend_tiles(Random& random, bool is_new) {
  std::unordered_set<Number> seen;
  for (const std::size_t index : order_) {
    const Number before = domain_.index_of(tile(index)).value();
    const auto fits = [&](Number candidate) {
      scope_.spend(1);
      set(index, domain_.value_at(candidate));
      return !seen.contains(tile(index)) && allows(index);
    };
    if (!is_fixed(index) && !fits(before)) {
      // Else all that are mended would come out alike.
      const Number from =
          is_new ? random.between<Number>(domain_.indices().low, domain_.indices().high) : before;
      const bool stays = is_new && from != detail::simplest(domain_.indices()) && fits(from);
      const detail::Hunt hunt{domain_.indices(), from, is_new, {}, seen.size()};
      if (!stays) fits(find_allowed(hunt, random, fits).value_or(from));
    }
    if (line_.values.front().is_distinct) seen.insert(tile(index));
  }
}

}  // namespace lockstep::formats
