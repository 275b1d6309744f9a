// Magic Forest by centres. Each column has a bitboard of the rows in which a centre does not fit,
// so a drop of any length is one count of zeros and a roll is a test of two bits. The rider goes
// from golem to golem, by the three cells outside each door.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <lockstep/games/magic_forest.h>

#include "optimized/bits.h"

namespace lockstep::magic_forest::optimized {

class Engine {
 public:
  using Board = magic_forest::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return entered_ == board_.entries.size(); }
  [[nodiscard]] int answer() const { return score_; }
  [[nodiscard]] State state() const;

 private:
  struct Settled {
    std::uint8_t row;
    std::uint8_t column;
    std::uint8_t door;
    std::uint16_t last_rider;
  };

  static constexpr int kRow = kMaxSize + 2;  // With a border all round.

  void empty_the_board();
  void settle(std::size_t row, std::size_t column, unsigned door);
  int lowest_row_reached();

  const Board& board_;
  std::array<Bits128, kRow> unfit_;  // Bit r + 1 is for row r, as a centre starts in row -1.
  // Numbers only grow, so an overflow need not wipe these: those up to `vanished_` are gone.
  std::array<std::uint16_t, std::size_t{kRow} * kRow> owners_;
  std::array<Settled, kMaxGolems + 1> golems_;
  std::uint16_t entered_ = 0;
  std::uint16_t vanished_ = 0;
  int score_ = 0;
};

}  // namespace lockstep::magic_forest::optimized
