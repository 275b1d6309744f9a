// Whether a grid keeps a clause. It is inlined, as it is a part of reading.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include <lockstep/clauses.h>
#include <lockstep/detail/tiles.h>

namespace lockstep::detail {

/// A count that is out of its limits, or the first tile that is wrong.
struct Breach {
  Number found = 0;
  Cell cell{};
};

/// The cells of a grid whose tiles an area or a border fixes.
template <class Visit>
void for_each_fixed_cell(const Clause& clause, Area area, const Visit& visit) {
  const Rectangle whole{{1, 1}, area.rows, area.columns};
  const bool is_border = clause.kind == Clause::Kind::border;
  for (const Cell cell : is_border ? whole : clause.area) {
    if (is_border ? is_on_border(cell, area) : whole.contains(cell)) visit(cell);
  }
}

constexpr bool is_count(const Clause& clause) {
  return clause.kind == Clause::Kind::count || clause.kind == Clause::Kind::count_of_others;
}

template <class T>
std::optional<Breach> breach_of(const Clause& clause, T& tiles, Area area) {
  using Tile = typename decltype(row_of(tiles, 1, 1))::value_type;
  const auto value = static_cast<Tile>(clause.value);
  std::optional<Breach> breach;
  if (is_count(clause)) {
    Number found = 0;
    for (int row = 1; row <= area.rows; ++row)
      found += std::ranges::count(row_of(tiles, row, area.columns), value);
    if (clause.kind == Clause::Kind::count_of_others)
      found = Number{area.rows} * area.columns - found;
    if (found < clause.field.low || found > clause.field.high) breach = {found};
  } else {
    for_each_fixed_cell(clause, area, [&](Cell cell) {
      const Tile tile =
          row_of(tiles, cell.row, area.columns)[static_cast<std::size_t>(cell.column - 1)];
      if (!breach && tile != value) breach = {static_cast<Number>(tile), cell};
    });
  }
  return breach;
}

/// `slot` is the grid's, and `origin` is what its text calls the first row and the first column.
std::string describe_breach(const Clause& clause, Breach breach, const NumberSlot& slot,
                            int origin);

}  // namespace lockstep::detail
