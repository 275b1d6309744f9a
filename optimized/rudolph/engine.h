// Rudolph's Rebellion on flat arrays, one game at a time.
//
// A cell is row * 100 + column, so a direction is an offset. Two columns differ by at most 49,
// so the difference of two cells names one gap, and all that depends on a gap is in a table.
// A set of Santas is a word with bit i for the Santa of number i.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <lockstep/game.h>
#include <lockstep/games/rudolph.h>

namespace lockstep::rudolph::optimized {

using RudolphShortcut = WatchedShortcut<Board, std::vector<int>, State>;

class Engine {
 public:
  using Board = rudolph::Board;

  explicit Engine(const Board& board);

  void play_turn();
  [[nodiscard]] bool over() const { return turn_ == board_.turns || in_ == 0; }
  [[nodiscard]] const State& state() const;
  [[nodiscard]] std::vector<int> answer() const;

  static std::vector<RudolphShortcut> shortcuts();

  static constexpr int kStride = 100;

 private:
  void move_rudolph();
  void move_santas();
  void collide(std::size_t number, int way, int power);
  void put_out(std::size_t number);
  std::uint8_t& at(int cell) { return grid_[static_cast<std::size_t>(cell)]; }
  [[nodiscard]] int score(std::size_t number) const;

  const Board& board_;
  /// A Santa's number, 0 for a free cell, or kBorder just off the board. The rest is never read.
  std::array<std::uint8_t, std::size_t{kStride} * (kMaxSize + 2)> grid_;
  std::array<int, kMaxSantas + 1> cells_{};
  /// Points for turns survived are added when a Santa goes out, not turn by turn.
  std::array<int, kMaxSantas + 1> points_{};
  int rudolph_;
  std::uint32_t in_ = 0;
  std::uint32_t hit_this_turn_ = 0;
  std::uint32_t hit_last_turn_ = 0;
  int turn_ = 0;
  mutable State state_;  // Kept so that `state` allocates once a game.
};

}  // namespace lockstep::rudolph::optimized
