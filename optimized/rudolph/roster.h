// A game of Rudolph's Rebellion between two stays in a lane: its Santas who are still in.
//
// A cell is two bytes, its row above its column, so a larger cell wins Rudolph's ties. A step or a
// gap is two signed bytes, and the arithmetic on all three goes byte by byte.
#pragma once

#include <array>
#include <cstdint>

#include <lockstep/games/rudolph.h>

namespace lockstep::rudolph::optimized {

/// Here rows and columns count from 0.
constexpr std::int16_t packed(Cell cell) {
  return static_cast<std::int16_t>((cell.row - 1) << 8 | (cell.column - 1));
}

constexpr Cell unpacked(std::int16_t cell) { return {(cell >> 8) + 1, (cell & 0xff) + 1}; }

/// Where a Santa is once he is out. Its distance from any cell of a board is more than any
/// distance on a board, and still fits 15 bits. No flight reaches it.
inline constexpr std::int16_t kGone = packed({120, 120});

/// It holds all that a lane needs, so that loading it follows no pointer.
struct Roster {
  struct Slot {
    std::int16_t cell;
    std::int16_t wakes;  ///< The first turn in which he may move.
    std::uint16_t id;    ///< His number less one.
  };

  explicit Roster(const Board& board)  // NOLINT(*-member-init): slots past `count` are never read.
      : corner(packed({board.size, board.size})),
        last_turn(static_cast<std::int16_t>(board.turns)),
        rudolph_power(static_cast<std::int16_t>(board.rudolph_power)),
        santa_power(static_cast<std::int16_t>(board.santa_power)),
        rudolph(packed(board.rudolph)),
        santas(static_cast<std::uint16_t>(board.santas.size())),
        count(santas) {
    for (const Entry& santa : board.santas) {
      const auto id = static_cast<std::uint16_t>(santa.number - 1);
      slots[id] = {packed(santa.cell), 0, id};
    }
  }

  std::int16_t corner, last_turn, rudolph_power, santa_power;
  std::int16_t turn = 0;
  std::int16_t rudolph;
  std::uint16_t santas;                ///< At the start.
  std::uint16_t count;                 ///< Of those still in.
  std::array<Slot, kMaxSantas> slots;  ///< In the order of their numbers.
  // A turn gives a Santa 1 point and at most one collision, since one who is hit does not move.
  static_assert(kMaxTurns * (kMaxSize + 1) <= UINT16_MAX);
  std::array<std::uint16_t, kMaxSantas> scores{};  ///< By id.
};

}  // namespace lockstep::rudolph::optimized
