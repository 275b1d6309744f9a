// The two ways in which a board may hold its tiles: a Grid, or an array of arrays.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include <lockstep/detail/pass.h>

namespace lockstep::detail {

template <class T>
concept IsGrid = requires(std::remove_const_t<T>& tiles) { tiles.row(tiles.rows()); };

template <class T>
Area capacity_of(const T& tiles) {
  if constexpr (IsGrid<T>) {
    return {tiles.rows(), tiles.columns()};
  } else {
    return {static_cast<int>(std::size(tiles)), static_cast<int>(std::size(tiles[0]))};
  }
}

/// Makes room in tiles that are empty.
template <class T>
void fit(T& tiles, Area area) {
  if constexpr (IsGrid<T>) {
    tiles = T(area.rows, area.columns);
  } else if (area.rows > capacity_of(tiles).rows || area.columns > capacity_of(tiles).columns) {
    throw Error("the format allows a larger board than its array of tiles can hold");
  }
}

/// A value that its variable cannot hold would be read as another, with no error.
template <class T>
void require_width(const Field& field) {
  const auto holds = [](Number value) {
    return static_cast<Number>(static_cast<T>(value)) == value;
  };
  if (holds(field.low) && holds(field.high)) return;
  throw Error(std::string("the format allows more values than its variable can hold: ") +
              field.name);
}

/// All that a variable holds. A mask whose bit 63 is set is written as a negative number.
template <class T>
Field whole_range_of(const char* name) {
  if constexpr (std::is_enum_v<T>) {
    return whole_range_of<std::underlying_type_t<T>>(name);
  } else if constexpr (sizeof(T) == sizeof(Number)) {
    return {name, INT64_MIN, INT64_MAX};
  } else {
    return {name, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()};
  }
}

/// `row` counts from 1.
template <class T>
auto row_of(T& tiles, int row, int columns) {
  if constexpr (IsGrid<T>) {
    return tiles.row(row);
  } else {
    return std::span(std::data(tiles[static_cast<std::size_t>(row - 1)]),
                     static_cast<std::size_t>(columns));
  }
}

/// Out of range for a letter that is not there, as in a board that is yet to be filled in.
inline int index_in(std::string_view letters, char letter) {
  return static_cast<int>(std::min(letters.find(letter), letters.size()));
}

/// With `letters`, each tile becomes its index among them.
template <class T>
Tiles gather(T& tiles, const char* letters) {
  Tiles gathered{capacity_of(tiles), {}};
  const int count = gathered.area.rows * gathered.area.columns;
  gathered.values.resize(static_cast<std::size_t>(count));
  auto value = gathered.values.begin();
  for (int row = 1; row <= gathered.area.rows; ++row) {
    for (const auto tile : row_of(tiles, row, gathered.area.columns)) {
      *value++ = letters ? index_in(letters, static_cast<char>(tile)) : static_cast<Number>(tile);
    }
  }
  return gathered;
}

template <class T>
void scatter(const Tiles& gathered, const char* letters, T& tiles) {
  tiles = T{};
  fit(tiles, gathered.area);
  auto value = gathered.values.begin();
  for (int row = 1; row <= gathered.area.rows; ++row) {
    for (auto& tile : row_of(tiles, row, gathered.area.columns)) {
      tile = tile_of<std::remove_reference_t<decltype(tile)>>(*value++, letters);
    }
  }
}

}  // namespace lockstep::detail
