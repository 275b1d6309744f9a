#pragma once

#include <compare>

namespace lockstep {

/// Rows and columns count from 1, and rows grow downward.
struct Cell {
  int row = 0;
  int column = 0;

  /// Cells sort row by row.
  friend constexpr auto operator<=>(Cell, Cell) = default;
};

/// The way from one cell to another.
struct Offset {
  int down = 0;
  int right = 0;

  friend constexpr bool operator==(Offset, Offset) = default;
};

constexpr Cell operator+(Cell cell, Offset by) {
  return {cell.row + by.down, cell.column + by.right};
}
constexpr Offset operator-(Cell to, Cell from) {
  return {to.row - from.row, to.column - from.column};
}
constexpr Offset operator*(Offset offset, int times) {
  return {offset.down * times, offset.right * times};
}

/// For the sentences of a puzzle whose rows and columns count from 0.
constexpr Cell from_zero(Cell cell) { return cell + Offset{-1, -1}; }

/// How many steps up, down, left or right it takes, with nothing in the way.
constexpr int steps_between(Cell one, Cell other) {
  const auto [down, right] = other - one;
  return (down < 0 ? -down : down) + (right < 0 ? -right : right);
}

}  // namespace lockstep
