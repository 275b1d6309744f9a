#pragma once

#include <cstddef>
#include <vector>

#include <lockstep/scene.h>

namespace lockstep {

/// One value for each cell of a square board.
template <class T>
class Grid {
 public:
  explicit Grid(int size) : size_(size), values_(static_cast<std::size_t>(size * size)) {}

  T& operator[](Cell cell) { return values_[index(cell)]; }
  const T& operator[](Cell cell) const { return values_[index(cell)]; }

 private:
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>((cell.row - 1) * size_ + cell.column - 1);
  }

  int size_;
  std::vector<T> values_;
};

}  // namespace lockstep
