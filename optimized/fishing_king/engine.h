// Fishing King with each shark as a point on a circle, which is its line there and back. A swim is
// one addition. The grid holds the turn and the size of the largest shark on each cell, so it is
// never wiped, and a shark that does not find itself there is gone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <lockstep/games/fishing_king.h>

namespace lockstep::fishing_king::optimized {

class Engine {
 public:
  using Board = fishing_king::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return turn_ == static_cast<unsigned>(board_.columns); }
  [[nodiscard]] std::int64_t answer() const { return caught_; }
  [[nodiscard]] State state() const;

 private:
  struct Swimmer {
    std::uint16_t size;
    std::uint16_t cell;    // Column by column, so that the angler reads a run of them.
    std::uint16_t first;   // The cell at which its line starts.
    std::uint16_t stride;  // From one cell of its line to the next.
    std::uint16_t phase;
    std::uint16_t speed;  // Less than the period.
    std::uint16_t period;
    std::uint16_t id;
  };

  [[nodiscard]] bool is_alive(const Swimmer& shark) const;

  const Board& board_;
  std::vector<Swimmer> sharks_;
  std::size_t count_;
  std::vector<std::uint32_t> marks_;
  unsigned turn_ = 0;
  std::int64_t caught_ = 0;
};

}  // namespace lockstep::fishing_king::optimized
