#include "base/format/mender.h"

#include <algorithm>

#include <lockstep/detail/breach.h>

#include "base/format/hunt.h"
#include "base/format/inventory.h"

namespace lockstep::detail {

bool Quota::covers(Number tile) const {
  const auto has = [&](const Field& range) { return tile >= range.low && tile <= range.high; };
  return std::ranges::any_of(values, has) != is_negated;
}

void GridMender::fix(Cell cell, Number value) {
  const std::size_t place = index_of(cell, tiles_.area);
  if (!is_fixed_[place]) set(place, value);
  is_fixed_[place] = true;
}

void GridMender::meet(std::span<const Quota> quotas, Random& random, bool may_overshoot) {
  std::vector<bool> is_needed = is_fixed_;
  std::vector<Number> shortfalls;
  for (const Quota& quota : quotas) {
    std::vector<std::size_t> covered = places_of(quota);
    Number found = std::ssize(covered);
    Number wanted = std::max(quota.least, std::min(quota.most, found));
    if (wanted != found && may_overshoot) wanted = any_amount(quota, found, random);
    if (wanted < found) random.shuffle(covered);
    for (Number kept = 0; const std::size_t place : covered) {
      if (found > wanted && !is_needed[place] && turn(place, quota, false, random)) {
        --found;
      } else if (kept++ < quota.least) {
        is_needed[place] = true;
      }
    }
    shortfalls.push_back(std::max(wanted, found) - found);
  }
  for (auto shortfall = shortfalls.begin(); const Quota& quota : quotas) {
    Number missing = *shortfall++;
    if (missing == 0) continue;
    std::vector<std::size_t> others = places_of(quota, false);
    random.shuffle(others);
    for (auto place = others.begin(); place != others.end() && missing > 0; ++place) {
      if (is_needed[*place] || !turn(*place, quota, true, random)) continue;
      is_needed[*place] = true;
      --missing;
    }
  }
}

std::optional<Number> GridMender::index_of_value(Number value) const {
  return within(indices_, value) == value ? std::optional(value) : std::nullopt;
}

std::vector<std::size_t> GridMender::places_of(const Quota& quota, bool are_covered) {
  spend(tiles_.values.size() / 4 + 1);
  std::vector<std::size_t> found;
  for (std::size_t place = 0; place < tiles_.values.size(); ++place) {
    if (quota.covers(tile(place)) == are_covered) found.push_back(place);
  }
  return found;
}

// Else all new grids that had too few or too many would end up at the quota's limit.
Number GridMender::any_amount(const Quota& quota, Number found, Random& random) const {
  constexpr Number kMostAdded = 12;
  const Number half = std::ssize(tiles_.values) / 2;
  const Number near = found > quota.most ? found : std::min(quota.least, half) + kMostAdded;
  return random.skewed<Number>(quota.least,
                               std::max(quota.least, std::min({quota.most, half, near})));
}

bool GridMender::turn(std::size_t place, const Quota& quota, bool is_covered, Random& random) {
  const Number before = tile(place);
  const auto fits = [&](Number candidate) {
    spend(1);
    set(place, value_at(candidate));
    return quota.covers(tile(place)) == is_covered && allows(place);
  };
  if (fits(simplest(indices_))) return true;
  const Field& range = quota.values[static_cast<std::size_t>(
      random.between(1, static_cast<int>(quota.values.size())) - 1)];
  const Number named = random.between<Number>(range.low, std::max(range.low, range.high));
  const Number from = is_covered != quota.is_negated
                          ? index_of_value(named).value_or(indices_.low)
                          : random.between<Number>(indices_.low, indices_.high);
  if (fits(from) || find_allowed({indices_, from}, random, fits)) return true;
  set(place, before);
  return false;
}

void mend(Tiles& tiles, const NumberSlot& slot, std::span<const Clause> clauses, Random& random,
          bool is_new) {
  GridMender mender(tiles, slot.field);
  std::vector<Quota> quotas;
  for (const Clause& clause : clauses) {
    const Number value = slot.letters != nullptr
                             ? index_in(slot.letters, static_cast<char>(clause.value))
                             : clause.value;
    if (is_count(clause)) {
      const bool is_negated = clause.kind == Clause::Kind::count_of_others;
      quotas.push_back({clause.field.low, clause.field.high, {{"", value, value}}, is_negated});
    } else {
      for_each_fixed_cell(clause, tiles.area,
                          [&](Cell cell) { mender.fix(cell, within(slot.field, value)); });
    }
  }
  mender.meet(quotas, random, is_new);
}

}  // namespace lockstep::detail
