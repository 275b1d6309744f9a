// What the rules of most grid games are made of: the four steps, and a value for each cell.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

#include <lockstep/rectangle.h>

namespace lockstep {

inline constexpr Offset kUp{-1, 0};
inline constexpr Offset kRight{0, 1};
inline constexpr Offset kDown{1, 0};
inline constexpr Offset kLeft{0, -1};

/// The commonest way to number them in an input, and the same in words for a Field.
inline constexpr std::array kClockwise{kUp, kRight, kDown, kLeft};
inline constexpr auto kClockwiseCodes = "0 (up), 1 (right), 2 (down) or 3 (left)";
constexpr Offset clockwise_from_up(int code) { return kClockwise[static_cast<std::size_t>(code)]; }

/// The line that another stands for on a board that wraps after `lines` of them.
constexpr int wrapped(int line, int lines) { return ((line - 1) % lines + lines) % lines + 1; }

template <class T>
class Grid {
  static_assert(!std::is_same_v<T, bool>,
                "lockstep: use Grid<char>, as a row of bools has no span");

 public:
  Grid() = default;
  Grid(int rows, int columns)
      : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(rows * columns)) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 1 && cell.row <= rows_ && cell.column >= 1 && cell.column <= columns_;
  }

  [[nodiscard]] Rectangle cells() const { return {{1, 1}, rows_, columns_}; }

  [[nodiscard]] std::vector<Cell> cells_with(const T& value) const {
    std::vector<Cell> found;
    for (const Cell cell : cells()) {
      if ((*this)[cell] == value) found.push_back(cell);
    }
    return found;
  }

  T& operator[](Cell cell) { return values_[index(cell)]; }
  const T& operator[](Cell cell) const { return values_[index(cell)]; }

  std::span<T> row(int number) {
    return {&(*this)[{number, 1}], static_cast<std::size_t>(columns_)};
  }
  /// The values of all cells, row by row.
  [[nodiscard]] std::span<const T> values() const { return values_; }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>((cell.row - 1) * columns_ + cell.column - 1);
  }

  int rows_ = 0;
  int columns_ = 0;
  std::vector<T> values_;
};

}  // namespace lockstep
