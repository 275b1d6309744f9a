// Royal Knights with no grid of knights. For each line of the board there is the set of knights who
// start by it and the set of those who reach it, so all who overlap a rectangle are the AND of four
// words, and a step flips two bits.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <lockstep/games/royal_knights.h>

namespace lockstep::royal_knights::optimized {

class Engine {
 public:
  using Board = royal_knights::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return next_order_ == board_.orders.end(); }
  [[nodiscard]] int answer() const;
  [[nodiscard]] State state() const;

 private:
  using Knights = std::uint32_t;  // A bit for each.

  /// Rows or columns. Lines count from 1, and there is one beyond the board on either side.
  struct Axis {
    std::array<Knights, kMaxSize + 2> starting_by{};
    std::array<Knights, kMaxSize + 2> reaching{};
    std::array<std::uint8_t, kMaxKnights> first{};
    std::array<std::uint8_t, kMaxKnights> last{};
    std::size_t stride = 1;  // From the tiles of one line to those of the next.

    void place(std::size_t knight, int line, int length);
    void finish_placing(std::size_t size);
    void step(std::size_t knight, bool forward);
  };

  /// The knights who move, which is nobody if the order is void.
  [[nodiscard]] Knights group_of(Knights leader, const Axis& along, const Axis& across,
                                 bool forward) const;
  [[nodiscard]] int traps_under(std::size_t knight) const;

  const Board& board_;
  std::vector<Order>::const_iterator next_order_;
  const Tile* tiles_;
  std::size_t size_;
  std::array<Axis, 2> axes_;
  std::array<int, kMaxKnights> health_{};
  Knights living_;
};

}  // namespace lockstep::royal_knights::optimized
