// Tail Catch with each loop unrolled into a ring of places. A team is its head's place and a
// direction, so a move is one addition. The ball looks only at the track on its line, and a
// subtraction says who stands there.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <lockstep/games/tail_catch.h>

namespace lockstep::tail_catch::optimized {

class Engine {
 public:
  using Board = tail_catch::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return rounds_left_ == 0; }
  [[nodiscard]] bool sees_broken_promise() const { return is_broken_; }
  [[nodiscard]] int answer() const;
  [[nodiscard]] State state() const;

 private:
  // A cell is row * kStride + column, with an empty border all round.
  static constexpr int kStride = kMaxSize + 2;
  static constexpr std::size_t kCells = std::size_t{kStride} * kStride;
  using Tiles = std::array<Tile, kCells>;

  struct Ring {
    int length = 0;
    int people = 0;
    int head = 0;
    int back = 1;  // From a person's place to that of the one behind him: 1 or -1.
    int points = 0;

    [[nodiscard]] int behind_head(int place) const;
  };

  struct Spot {
    std::uint16_t ring = 0;
    std::uint16_t place = 0;
  };

  /// The row or column of a throw.
  struct Lane {
    int line = 0;
    bool is_along_row = false;
    bool is_rising = false;  // The ball starts in row or column 1.
  };

  /// Both return false if the board breaks a promise.
  bool unroll_all(const Board& board);
  bool unroll(const Tiles& tiles, int head);

  [[nodiscard]] Lane lane() const;
  void throw_ball();

  std::array<Ring, kMaxTeams> rings_{};
  std::size_t ring_count_ = 0;
  std::array<Spot, kCells> spots_{};
  // The track in each row and in each column, a bit for each cell.
  std::array<std::uint32_t, kStride> rows_{};
  std::array<std::uint32_t, kStride> columns_{};

  int size_;
  int rounds_left_ = 0;
  bool is_broken_ = false;
  int side_ = 0;    // Of the latest throw: left, bottom, right or top.
  int thrown_ = 0;  // How many balls have come from that side.
};

}  // namespace lockstep::tail_catch::optimized
