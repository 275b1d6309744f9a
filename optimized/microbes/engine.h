// Microbes on bitboards. A group is 256 bits, so a bite, a slide and a test for touching are a few
// operations on words. The groups stay in the order in which they move, and those ahead of the
// first that has changed keep their places.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <lockstep/games/microbes.h>

namespace lockstep::microbes::optimized {

/// Bit 16 * x + y. No cell has an x or a y of 15, so those bits are a wall that nothing crosses.
using Cells = std::array<std::uint64_t, 4>;

class Engine {
 public:
  using Board = microbes::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return turn_ == board_.drops.size(); }
  [[nodiscard]] std::vector<std::vector<int>> answer() const;
  [[nodiscard]] State state() const;

 private:
  struct Colony {
    Cells cells{};
    int size = 0;
    int id = 0;
    int points = 0;  // From touching those ahead of it.
  };

  /// Both return how many colonies at the front are as they were.
  std::size_t bite(const Cells& area);
  std::size_t restore_order(std::size_t unchanged);

  void move_from(std::size_t first);

  const Board& board_;
  Cells dish_;
  std::array<Colony, kMaxExperiments> colonies_{};
  std::size_t count_ = 0;
  std::array<int, kMaxExperiments> scores_{};
  std::size_t turn_ = 0;
};

}  // namespace lockstep::microbes::optimized
