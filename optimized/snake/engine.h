// Snake on a flat array. A cell is row * 128 + column, inside a border that is as fatal as the
// body. The body is a ring of the cells that the head entered, indexed by the second.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <lockstep/games/snake.h>

namespace lockstep::snake::optimized {

class Engine {
 public:
  using Board = snake::Board;

  // NOLINTNEXTLINE(*-member-init): a small board fills only the rows that it uses.
  explicit Engine(const Board& board) : board_(board), next_turn_(board.turns.begin()) {
    const int beyond = board.size + 1;
    std::fill_n(tiles_.begin(), kRow, Tile::fatal);
    std::fill_n(&tiles_[kRow], flat({board.size, 0}), Tile::free);
    std::fill_n(&tiles_[flat({beyond, 0})], kRow, Tile::fatal);
    for (int row = 1; row < beyond; ++row)
      tiles_[flat({row, 0})] = tiles_[flat({row, beyond})] = Tile::fatal;
    for (const Cell apple : board.apples) tiles_[flat(apple)] = Tile::apple;
    tiles_[path_[0] = head_] = Tile::fatal;
  }

  void play_turn() {
    head_ = static_cast<std::uint16_t>(head_ + kSteps[way_]);
    const Tile entered = std::exchange(tiles_[head_], Tile::fatal);
    dead_ = entered == Tile::fatal;
    if (dead_) return;
    path_[++moves_ % kRing] = head_;
    if (entered == Tile::free) tiles_[path_[tail_++ % kRing]] = Tile::free;
    if (next_turn_ != board_.turns.end() && next_turn_->time == static_cast<int>(moves_)) {
      // A left turn is three right turns.
      way_ = (way_ + (next_turn_++->side == 'D' ? 1 : 3)) % 4;
    }
  }

  [[nodiscard]] bool over() const { return dead_; }
  [[nodiscard]] int answer() const { return static_cast<int>(moves_) + 1; }

  [[nodiscard]] const State& state() const {
    if (state_.body.empty()) state_.apples = board_.apples;
    state_.heading = {kSteps[way_] / kRow, kSteps[way_] % kRow};
    state_.body.resize(moves_ - tail_ + 1);
    for (std::size_t second = moves_; Cell & part : state_.body) {
      const std::uint16_t cell = path_[second-- % kRing];
      part = {cell / kRow, cell % kRow};
    }
    std::erase_if(state_.apples, [&](Cell apple) { return tiles_[flat(apple)] != Tile::apple; });
    return state_;
  }

 private:
  enum class Tile : std::uint8_t { free, apple, fatal };

  static constexpr int kRow = 128;
  static constexpr std::array kSteps{1, kRow, -1, -kRow};  // Clockwise.
  static constexpr std::size_t kRing = 128;  // More than the longest snake: 1 + kMaxApples.

  static std::size_t flat(Cell cell) {
    const int index = cell.row * kRow + cell.column;
    return static_cast<std::size_t>(index);
  }

  const Board& board_;
  std::vector<Turn>::const_iterator next_turn_;
  std::array<Tile, std::size_t{kRow} * (kMaxSize + 2)> tiles_;
  std::array<std::uint16_t, kRing> path_{};
  std::uint16_t head_ = kRow + 1;
  std::size_t moves_ = 0;
  std::size_t tail_ = 0;  // The second in which the head entered the tail's cell.
  std::size_t way_ = 0;
  bool dead_ = false;
  mutable State state_;  // Kept so that `state` seldom allocates.
};

}  // namespace lockstep::snake::optimized
