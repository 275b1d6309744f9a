// Pacman on one array of counts. An egg replaces its monster exactly, so the counts stay as they
// are, and a turn only adds the monsters that moved and were not eaten.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <lockstep/games/pacman.h>

namespace lockstep::pacman::optimized {

/// Cell (row, column) is number 4 * (row - 1) + column - 1.
inline constexpr std::size_t kCells = 16;
/// The monsters of a cell and a heading are group 8 * cell + heading - 1.
inline constexpr std::size_t kGroups = 8 * kCells;

class Engine {
 public:
  using Board = pacman::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return turns_left_ == 0; }
  [[nodiscard]] int answer() const { return alive_; }
  [[nodiscard]] State state() const;

  [[nodiscard]] bool sees_broken_promise() const { return is_overrun_; }

 private:
  void add(std::size_t group, int count);

  std::array<int, kGroups> counts_{};
  /// The groups that have monsters, which they then have for good. `add` may write one past them.
  std::array<std::uint8_t, kGroups + 1> groups_;
  std::size_t group_count_ = 0;
  std::size_t pacman_;
  std::uint32_t new_corpses_ = 0;  // A bit for each cell on which he ate in the last turn.
  std::uint32_t old_corpses_ = 0;  // The same for the turn before.
  int alive_;
  int turns_left_;
  bool is_overrun_ = false;
};

}  // namespace lockstep::pacman::optimized
