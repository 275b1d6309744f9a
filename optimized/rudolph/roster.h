// A game of Rudolph's Rebellion between two stays in a lane: its Santas who are still in.
//
// A cell is row * 256 + column + 64. A flight ends at most 50 cells off the board, so the column
// never borrows from the row or carries into it, and a larger cell wins Rudolph's ties.
#pragma once

#include <array>
#include <cstdint>

#include <lockstep/games/rudolph.h>

namespace lockstep::rudolph::optimized {

inline constexpr int kRow = 256;
inline constexpr int kColumnBias = 64;

constexpr std::int16_t packed(Cell cell) {
  return static_cast<std::int16_t>(cell.row * kRow + cell.column + kColumnBias);
}

/// Where a Santa is once he is out. Its distance from any cell of a board is more than any
/// distance on a board, and still fits 15 bits.
inline constexpr std::int16_t kGone = packed({120, 120});

/// It holds all that a lane needs, so that taking a seat follows no pointer.
struct Roster {
  struct Slot {
    std::int16_t cell;
    std::int16_t wakes;  ///< The first turn in which he may move.
    std::uint16_t id;    ///< His number less one.
  };

  explicit Roster(const Board& board)  // NOLINT(*-member-init): slots past `count` are never read.
      : size(static_cast<std::int16_t>(board.size)),
        last_turn(static_cast<std::int16_t>(board.turns)),
        rudolph_power(static_cast<std::int16_t>(board.rudolph_power)),
        santa_power(static_cast<std::int16_t>(board.santa_power)),
        rudolph(packed(board.rudolph)),
        count(static_cast<std::uint32_t>(board.santas.size())) {
    for (const Entry& santa : board.santas) {
      const auto id = static_cast<std::uint16_t>(santa.number - 1);
      slots[id] = {packed(santa.cell), 0, id};
    }
  }

  std::int16_t size, last_turn, rudolph_power, santa_power;
  std::int16_t turn = 0;
  std::int16_t rudolph;
  std::uint32_t count;
  std::array<Slot, kMaxSantas> slots;  ///< In the order of their numbers.
  // At most 1000 turns of one collision (a Santa who is hit does not move) and 1 point.
  static_assert(kMaxTurns * (kMaxSize + 1) <= UINT16_MAX);
  std::array<std::uint16_t, kMaxSantas> scores{};  ///< By id.
};

}  // namespace lockstep::rudolph::optimized
