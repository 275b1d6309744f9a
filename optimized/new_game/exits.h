// All that a piece needs to know about the tiles around a cell, in one byte. Here a cell is the
// byte 16 * row + column, both from 0.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include <lockstep/games/new_game.h>

namespace lockstep::new_game::optimized {

inline constexpr int kChartRow = 16;
inline constexpr std::size_t kChartedCells = std::size_t{kMaxSize} * kChartRow;

constexpr int index_of(Cell cell) { return (cell.row - 1) * kChartRow + cell.column - 1; }

/// The cell for each index. Any byte may be looked up.
inline constexpr auto kCellAt = [] {
  std::array<Cell, 256> cells{};
  for (int index = 0; Cell & cell : cells) {
    cell = {index / kChartRow + 1, index % kChartRow + 1};
    ++index;
  }
  return cells;
}();

/// In a cell's exits, bits 0 to 3 say that the way right, left, up, down is open, and bits 4 to 7
/// that it leads onto white. A way that is not open may have either. A piece's heading is the bit
/// of its way.
constexpr int heading_of(Direction direction) { return 1 << (static_cast<int>(direction) - 1); }

constexpr Direction direction_of(std::uint8_t heading) {
  return static_cast<Direction>(std::countr_zero(heading) + 1);
}

/// A table for a vector shuffle.
using Shuffle = std::array<std::int8_t, 16>;

/// By heading, that heading together with its opposite.
alignas(16) inline constexpr Shuffle kAxes{0, 3, 3, 0, 12, 0, 0, 0, 12};

inline constexpr int kRightOrUp = heading_of(Direction::right) | heading_of(Direction::up);

/// A piece's step, by which ways of its axis are open. If both are, it keeps its heading.
constexpr Shuffle steps_of(int headings) {
  constexpr std::array<std::int8_t, 4> kOfWay{1, -1, -kChartRow, kChartRow};
  Shuffle steps{};
  for (const int open : {1, 2, 3, 4, 8, 12}) {
    const auto ways = static_cast<unsigned>(open);
    const unsigned way = std::has_single_bit(ways) ? ways : static_cast<unsigned>(open & headings);
    steps[ways] = kOfWay[static_cast<std::size_t>(std::countr_zero(way))];
  }
  return steps;
}
alignas(16) inline constexpr Shuffle kStepsRightOrUp = steps_of(kRightOrUp);
alignas(16) inline constexpr Shuffle kStepsLeftOrDown = steps_of(~kRightOrUp);

/// By the size of the board and then by cell, the ways that its edge blocks.
inline constexpr auto kEdges = [] {
  std::array<std::array<std::uint8_t, kChartedCells>, kMaxSize + 1> edges{};
  for (int size = kMinSize; size <= kMaxSize; ++size) {
    for (std::size_t index = 0; index < kChartedCells; ++index) {
      const auto [row, column] = kCellAt[index];
      edges[static_cast<std::size_t>(size)][index] =
          static_cast<std::uint8_t>((column == size ? 1 : 0) | (column == 1 ? 2 : 0) |
                                    (row == 1 ? 4 : 0) | (row == size ? 8 : 0));
    }
  }
  return edges;
}();

/// Writes kChartedCells exits. Each loop has a fixed length and no branch, so it is vectorized.
[[gnu::always_inline]] inline void chart_exits(const Board& board, std::uint8_t* __restrict exits) {
  constexpr std::size_t kMargin = 32;  // Whole vectors, and more than a row, on either side.
  std::array<std::uint8_t, kMargin + kChartedCells + kMargin> tiles{};
  for (std::size_t row = 0; row < kMaxSize; ++row)
    std::memcpy(&tiles[kMargin + row * kChartRow], board.tiles[row].data(), kMaxSize);
  // White 0, red 1 and blue 2 become the bits that the way right lacks: 0, 0x10 and 0x01.
  for (std::size_t i = kMargin; i < kMargin + kChartedCells; ++i) {
    tiles[i] = static_cast<std::uint8_t>((tiles[i] == 1 ? 0x10 : 0) | (tiles[i] == 2 ? 1 : 0));
  }
  const auto& edges = kEdges[static_cast<std::size_t>(board.size)];
  for (std::size_t cell = 0; cell < kChartedCells; ++cell) {
    const std::size_t i = kMargin + cell;
    // Each doubling moves the bits for the way right to those for the next way: left, up, down.
    const int around =
        tiles[i + 1] + 2 * (tiles[i - 1] + 2 * (tiles[i - kChartRow] + 2 * tiles[i + kChartRow]));
    exits[cell] = static_cast<std::uint8_t>(~(around | edges[cell]));
  }
}

}  // namespace lockstep::new_game::optimized
