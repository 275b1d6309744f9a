// All that a piece needs to know about the tiles around a cell, in one byte.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include <lockstep/games/new_game.h>

namespace lockstep::new_game::optimized {

/// By cell, as row * 16 + column. Bits 0 to 3: the way right, left, up, down is blocked.
/// Bits 4 to 7: it leads onto red. Only the cells of the board are meaningful.
using Exits = std::array<std::uint8_t, 256>;

inline constexpr std::uint8_t kBlockedBits = 0x0f;

/// Both bits of an exit byte that belong to a direction.
constexpr std::uint8_t exit_bits(Direction direction) {
  return static_cast<std::uint8_t>(0x11 << (static_cast<int>(direction) - 1));
}

/// The bits of a direction and of its opposite.
constexpr std::uint8_t axis_bits(Direction direction) {
  return direction <= Direction::left ? 0x33 : 0xcc;
}

/// Every loop has a fixed length and no branch, so the compiler vectorizes it.
[[gnu::always_inline]] inline void chart_exits(const Board& board, Exits& exits) {
  constexpr std::size_t kCells = std::size_t{16} * (kMaxSize + 2);
  const auto size = static_cast<std::size_t>(board.size);
  std::array<std::uint8_t, kCells> tiles;  // NOLINT(*-member-init): filled on the next line.
  tiles.fill(static_cast<std::uint8_t>(Colour::blue));
  for (std::size_t row = 1; row <= kMaxSize; ++row) {
    std::memcpy(&tiles[16 * row + 1], board.tiles[row - 1].data(), kMaxSize);
    tiles[16 * row + size + 1] = static_cast<std::uint8_t>(Colour::blue);
  }
  std::memset(&tiles[16 * (size + 1)], static_cast<int>(Colour::blue), 16);

  // White 0, red 1 and blue 2 become the bits for the way right: 0, 0x10 and 0x01.
  for (std::uint8_t& tile : tiles) tile = static_cast<std::uint8_t>((tile & 1) << 4 | tile >> 1);
  for (std::size_t cell = 16; cell < kCells - 16; ++cell) {
    exits[cell] = static_cast<std::uint8_t>(tiles[cell + 1] + tiles[cell - 1] * 2 +
                                            tiles[cell - 16] * 4 + tiles[cell + 16] * 8);
  }
}

}  // namespace lockstep::new_game::optimized
