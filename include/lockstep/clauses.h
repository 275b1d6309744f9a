// What a puzzle promises about a grid as a whole. The reader refuses a grid that breaks a clause,
// and the generator builds one that keeps them all:
//
//   text.grid(board.tiles, {"a cell in row {row}", 0, 2},
//             {border_of(Tile::wall, "a cell at the edge"),
//              how_many(Tile::exit, {"the number of exits", 1, 1})});
#pragma once

#include <cstdint>

#include <lockstep/reader.h>
#include <lockstep/rectangle.h>

namespace lockstep {

struct Clause {
  enum class Kind : std::uint8_t { count, count_of_others, area, border };

  Kind kind = Kind::count;
  Number value = 0;
  Field field;  ///< Its name is for errors. A count must lie within its limits.
  Rectangle area{};
};

template <class Tile>
constexpr Clause how_many(Tile value, const Field& count) {
  return {Clause::Kind::count, static_cast<Number>(value), count};
}

template <class Tile>
constexpr Clause how_many_other_than(Tile value, const Field& count) {
  return {Clause::Kind::count_of_others, static_cast<Number>(value), count};
}

/// Every tile of the area has the value. What lies off the grid does not count.
template <class Tile>
constexpr Clause tiles_in(const Rectangle& area, Tile value, const char* name) {
  return {Clause::Kind::area, static_cast<Number>(value), {name}, area};
}

template <class Tile>
constexpr Clause tile_at(Cell cell, Tile value, const char* name) {
  return tiles_in({cell, 1, 1}, value, name);
}

template <class Tile>
constexpr Clause border_of(Tile value, const char* name) {
  return {Clause::Kind::border, static_cast<Number>(value), {name}};
}

}  // namespace lockstep
