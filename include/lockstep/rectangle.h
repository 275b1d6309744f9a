#pragma once

#include <cstddef>

#include <lockstep/cell.h>

namespace lockstep {

/// As a range, its cells row by row.
struct Rectangle {
  Cell corner;  ///< The top left cell.
  int rows = 0;
  int columns = 0;

  /// The bottom right cell.
  [[nodiscard]] constexpr Cell far_corner() const { return corner + Offset{rows - 1, columns - 1}; }

  [[nodiscard]] constexpr bool contains(Cell cell) const {
    const Offset inside = cell - corner;
    return inside.down >= 0 && inside.down < rows && inside.right >= 0 && inside.right < columns;
  }

  [[nodiscard]] constexpr bool overlaps(const Rectangle& other) const {
    const Offset apart = other.corner - corner;
    return apart.down < rows && -apart.down < other.rows && apart.right < columns &&
           -apart.right < other.columns;
  }

  /// Where a cell of a square goes when the square turns a quarter clockwise.
  [[nodiscard]] constexpr Cell turned_clockwise(Cell cell) const {
    const Offset inside = cell - corner;
    return corner + Offset{inside.right, rows - 1 - inside.down};
  }

  friend constexpr Rectangle operator+(const Rectangle& area, Offset by) {
    return {area.corner + by, area.rows, area.columns};
  }
  friend constexpr bool operator==(const Rectangle&, const Rectangle&) = default;

  struct Iterator {
    using value_type = Cell;
    using difference_type = std::ptrdiff_t;

    constexpr Cell operator*() const { return cell; }
    constexpr Iterator& operator++() {
      if (++cell.column == left + columns) cell = {cell.row + 1, left};
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const Iterator& other) const { return cell == other.cell; }

    Cell cell;
    int left = 0;
    int columns = 0;
  };

  [[nodiscard]] constexpr Iterator begin() const { return {corner, corner.column, columns}; }
  [[nodiscard]] constexpr Iterator end() const {
    return {corner + Offset{rows > 0 && columns > 0 ? rows : 0, 0}};
  }
};

}  // namespace lockstep
