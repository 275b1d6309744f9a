// Ancient Ruins in three words, one for each bit of a piece. A cell is bit 6 * column + height, so
// the holes come in the order of their refill, and a spare bit parts the columns. Relics are found
// with a few shifts and no search, for all 27 moves side by side.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <lockstep/games/ancient_ruins.h>

namespace lockstep::ancient_ruins::optimized {

class Engine {
 public:
  using Board = ancient_ruins::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return scored_ == last_turn_; }
  [[nodiscard]] std::vector<int> answer() const {
    return {scores_.data(), scores_.data() + scored_};
  }
  [[nodiscard]] State state() const;
  [[nodiscard]] bool sees_broken_promise() const { return is_promise_broken_; }

 private:
  void give_up();
  void put(Piece piece, std::size_t hole);

  const Board& board_;
  std::array<std::uint32_t, 3> planes_{};
  std::array<int, kMaxTurns> scores_{};
  std::size_t scored_ = 0;
  std::size_t last_turn_;
  std::size_t spares_used_ = 0;
  bool is_promise_broken_ = false;
};

}  // namespace lockstep::ancient_ruins::optimized
