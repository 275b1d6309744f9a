// Tree Kill on a flat board with a border. Neighbours are counted for many cells at once. What a
// spray would cover is the difference of two running sums on each diagonal, so the reach costs
// nothing. Poison is the year in which a cell opens again, and needs no counting down.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <lockstep/games/tree_kill.h>

namespace lockstep::tree_kill::optimized {

class Engine {
 public:
  using Board = tree_kill::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return year_ == board_.years; }
  [[nodiscard]] std::int64_t answer() const { return static_cast<std::int64_t>(killed_); }
  [[nodiscard]] State state() const;

 private:
  // One column of border lies between two rows, and one row of it above and below. The last cell's
  // diagonal ends one place past those.
  static constexpr std::size_t kPlaces = std::size_t{kMaxSize + 1} * (kMaxSize + 2) + 1;
  template <class T>
  using Places = std::array<T, kPlaces>;

  /// A wood's place in its run, which is an unbroken line of woods on a diagonal. All is 0 for a
  /// place that is no wood.
  struct InRun {
    Trees sum = 0;  // Of the trees from the run's start to here.
    // How far it is to the nearest place on either side that a spray from here kills nothing on.
    std::uint32_t back = 0;
    std::uint32_t forth = 0;
  };

  [[nodiscard]] std::size_t place_of(Cell cell) const;

  void grow_and_seed();
  [[nodiscard]] std::size_t best_target();
  void spray(std::size_t target);

  const Board& board_;
  std::size_t stride_;
  std::size_t first_;  // The place of the first cell.
  std::size_t end_;    // The place after the last cell.
  int year_ = 0;
  bool is_bare_ = false;
  Trees killed_ = 0;

  Places<Trees> trees_{};
  Places<std::int16_t> opens_in_{};  // The first year in which it takes seed. A wall's never comes.
  Places<std::uint8_t> is_wood_{};
  Places<std::uint8_t> is_open_{};
  Places<InRun> falling_{};
  Places<InRun> rising_{};
};

}  // namespace lockstep::tree_kill::optimized
