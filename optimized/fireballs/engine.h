// Fireballs as parallel arrays. A place and a flight are two bytes each, with the flight already
// folded, so flying is a loop over bytes that the compiler vectorizes. Each fireball then stamps
// its cell with the turn. Most turns find no stamp there, and are done.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include <lockstep/games/fireballs.h>

namespace lockstep::fireballs::optimized {

class Engine {
 public:
  using Board = fireballs::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return turn_ == board_.turns || (turn_ > 0 && count_ == 0); }
  [[nodiscard]] int answer() const;
  [[nodiscard]] State state() const;

 private:
  static constexpr std::size_t kRow = 64;
  static constexpr std::size_t kCells = kRow * kMaxSize;
  /// A turn leaves at most four fireballs on a cell. The 16 more let a loop end with a whole
  /// vector.
  static constexpr std::size_t kRoom = 4 * kMaxSize * kMaxSize + 16;

  struct Body {
    std::int32_t number;
    std::int32_t mass;
    std::uint16_t speed;
    std::uint8_t direction;
  };

  struct Sums {
    std::int32_t mass;
    std::int32_t speed;
    std::uint16_t count;
    std::uint16_t odd;
  };

  /// These are on the heap, as they are too large for a small stack. Only the stamps of the board's
  /// rows are ever cleared.
  struct Arrays {
    std::array<std::uint8_t, kRoom> rows;  // From 0, as the columns are.
    std::array<std::uint8_t, kRoom> columns;
    std::array<std::uint8_t, kRoom> down;
    std::array<std::uint8_t, kRoom> right;
    std::array<Body, kRoom> bodies;
    std::array<std::uint16_t, kCells> stamps;
    std::array<Sums, kCells> sums;
  };

  void add(std::size_t cell, int mass, int speed, int direction);
  void merge();

  const Board& board_;
  std::unique_ptr<Arrays> arrays_;
  std::array<std::uint64_t, kMaxSize> crowded_{};  // A word for each row.
  std::size_t count_ = 0;
  int made_ = 0;
  int turn_ = 0;
};

}  // namespace lockstep::fireballs::optimized
