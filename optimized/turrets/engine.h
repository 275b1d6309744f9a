// Turrets as a packed list of keys and a bitboard. A key orders the turrets, so the attacker and
// the target are one pass of min and max. A laser spreads over all 100 cells at once. Repair costs
// nothing: a key holds the power less the turn, and those who miss a repair pay it back.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <lockstep/games/turrets.h>

#include "optimized/bits.h"

namespace lockstep::turrets::optimized {

class Engine {
 public:
  using Board = turrets::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return turn_ == board_.turns || count_ == 1; }
  [[nodiscard]] int answer() const;
  [[nodiscard]] State state() const;

 private:
  using Cells = Bits128;  // Bit (row - 1) * M + column - 1.
  static constexpr std::size_t kCells = std::size_t{kMaxSize} * kMaxSize;

  [[nodiscard]] Cells beside(Cells cells) const;
  [[nodiscard]] Cells above_and_below(Cells cells) const;
  [[nodiscard]] Cells grazed_by_shot() const;
  void hit(std::size_t cell, int damage);

  const Board& board_;
  unsigned columns_;
  unsigned last_row_;  // The bit of the first cell in the last row.
  Cells first_column_ = 0;
  Cells last_column_ = 0;
  Cells all_;
  Cells standing_ = 0;

  // The first `count_` keys are those of the standing turrets, in any order. The rest are broken.
  std::array<std::int32_t, kCells> keys_{};
  std::size_t count_ = 0;
  std::array<std::uint8_t, kCells> slots_{};  // For each cell, where its key is.
  std::array<std::uint8_t, 256> cell_by_place_{};
  std::array<std::array<std::uint8_t, 4>, kCells> neighbours_{};  // Right, down, left, up.

  int turn_ = 0;
  std::size_t attacker_ = 0;
  std::size_t target_ = 0;
  Cells grazed_ = 0;
};

}  // namespace lockstep::turrets::optimized
