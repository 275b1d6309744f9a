// Boards on which every cell has a figure that never meets another.
#pragma once

#include <string>

#include <fmt/format.h>

namespace lockstep::test {

/// For Fireballs: all fly right by one cell.
inline std::string flock(int size, int turns) {
  std::string board = fmt::format("{} {} {}", size, size * size, turns);
  for (int i = 0; i < size * size; ++i)
    board += fmt::format("\n{} {} 9 1 2", i / size + 1, i % size + 1);
  return board + '\n';
}

/// For Fishing King: none swims, so the angler catches the first row.
inline std::string shoal(int size) {
  std::string board = fmt::format("{0} {0} {1}", size, size * size);
  for (int i = 0; i < size * size; ++i)
    board += fmt::format("\n{} {} 0 1 {}", i / size + 1, i % size + 1, i + 1);
  return board + '\n';
}

}  // namespace lockstep::test
