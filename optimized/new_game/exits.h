// All that a piece needs to know about the tiles around a cell, in one byte. Here a cell is its
// index among the Board's tiles, so a board is charted with no regard to its rows.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include <lockstep/games/new_game.h>

namespace lockstep::new_game::optimized {

/// The 144 tiles, rounded up to whole vectors.
inline constexpr std::size_t kChartedCells = 160;

constexpr int index_of(Cell cell) { return (cell.row - 1) * kMaxSize + cell.column - 1; }

/// The cell for each index. Any byte may be looked up.
inline constexpr auto kCellAt = [] {
  std::array<Cell, 256> cells{};
  for (int index = 0; Cell & cell : cells) {
    cell = {index / kMaxSize + 1, index % kMaxSize + 1};
    ++index;
  }
  return cells;
}();

/// In a cell's exits, bits 0 to 3 say that the way right, left, up, down is blocked, and bits 4 to
/// 7 that it leads onto red. A way that is blocked may have either.
inline constexpr std::uint8_t kBlockedBits = 0x0f;

/// What a direction is in a lane.
struct Way {
  std::int8_t step = 0;
  std::uint8_t heading = 0;  ///< Its two bits of the exits.
  std::uint8_t axis = 0;     ///< Those, and the two of its opposite.
};

/// Indexed by Direction, which counts from 1.
inline constexpr std::array<Way, 5> kWays{
    {{}, {1, 0x11, 0x33}, {-1, 0x22, 0x33}, {-kMaxSize, 0x44, 0xcc}, {kMaxSize, 0x88, 0xcc}}};

constexpr Direction direction_of(std::uint8_t heading) {
  return static_cast<Direction>(std::countr_zero(heading) + 1);
}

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
  std::memcpy(&tiles[kMargin], board.tiles.data(), sizeof board.tiles);
  // White 0, red 1 and blue 2 become the bits for the way right: 0, 0x10 and 0x01.
  for (std::size_t i = kMargin; i < kMargin + kChartedCells; ++i) {
    tiles[i] = static_cast<std::uint8_t>((tiles[i] == 1 ? 0x10 : 0) | (tiles[i] == 2 ? 1 : 0));
  }
  const auto& edges = kEdges[static_cast<std::size_t>(board.size)];
  for (std::size_t cell = 0; cell < kChartedCells; ++cell) {
    const std::size_t i = kMargin + cell;
    // Each doubling moves the bits for the way right to those for the next way: left, up, down.
    const int around =
        tiles[i + 1] + 2 * (tiles[i - 1] + 2 * (tiles[i - kMaxSize] + 2 * tiles[i + kMaxSize]));
    exits[cell] = static_cast<std::uint8_t>(around | edges[cell]);
  }
}

}  // namespace lockstep::new_game::optimized
