// Bread on bitboards, with each route planned once. Closing a cell off a person's route can only
// take rival routes away, so his stays the shortest and the first among equals. He plans again only
// when a cell that is still ahead of him closes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include <lockstep/games/bread.h>

namespace lockstep::bread::optimized {

/// Cell (row, column) is bit 16 * (row - 1) + column - 1. The spare column parts the rows.
struct Cells {
  std::array<std::uint64_t, 4> words{};

  [[nodiscard]] bool has(std::uint8_t cell) const {
    return (words[cell / 64] >> cell % 64 & 1) != 0;
  }
  void flip(std::uint8_t cell) { words[cell / 64] ^= std::uint64_t{1} << cell % 64; }
};

class Engine {
 public:
  using Board = bread::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const {
    return cut_off_ || (walking_ == 0 && entered_ == board_.stores.size());
  }
  [[nodiscard]] int answer() const { return minute_; }
  [[nodiscard]] State state() const;

  /// The first person who has no way to his store, which ends the game.
  [[nodiscard]] std::optional<std::size_t> cut_off() const { return cut_off_; }
  [[nodiscard]] bool sees_broken_promise() const { return cut_off_.has_value(); }

 private:
  using People = std::uint32_t;  // A bit for each.
  static constexpr std::size_t kCells = std::size_t{kMaxSize} * kMaxSize;

  struct Route {
    std::size_t steps_left;
    std::array<std::uint8_t, kCells> cells;  // By the steps that are left, so the store is first.
    std::uint8_t camp;
    int arrival;
  };

  /// Plans the person's route from whichever of `starts` is nearest his store. Returns false if
  /// none leads there.
  bool plan(std::size_t person, const Cells& starts);
  void close(std::uint8_t cell);

  const Board& board_;
  Cells open_;
  Cells camps_;
  std::array<Route, kMaxPeople> routes_;
  std::array<People, 256> due_{};  // For each cell, the people who have it ahead of them.
  People walking_ = 0;
  People diverted_ = 0;
  std::size_t entered_ = 0;
  int minute_ = 0;
  std::optional<std::size_t> cut_off_;
};

}  // namespace lockstep::bread::optimized
