// Maze Runner on a flat array, with the runners who are still in packed at the front of a list. The
// best square for a runner has a closed form, so none is searched for: the best of all is the least
// of their keys.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <lockstep/games/maze_runner.h>

namespace lockstep::maze_runner::optimized {

class Engine {
 public:
  using Board = maze_runner::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return turns_left_ == 0 || count_ == 0; }
  [[nodiscard]] std::vector<std::vector<int>> answer() const;
  [[nodiscard]] State state() const;

 private:
  /// Rows and columns count from 0.
  struct Runner {
    int row = 0;
    int column = 0;
    std::size_t id = 0;
  };

  static constexpr int kRow = 16;

  std::uint8_t& wall(int row, int column) {
    return walls_[static_cast<unsigned>(row * kRow + column)];
  }
  void rotate(int side, int top, int left);

  const Board& board_;
  std::array<std::uint8_t, std::size_t{kRow} * kMaxSize> walls_{};
  std::array<Runner, kMaxRunners> runners_;
  std::size_t count_ = 0;
  int exit_row_;
  int exit_column_;
  int steps_ = 0;
  int turns_left_;
};

}  // namespace lockstep::maze_runner::optimized
