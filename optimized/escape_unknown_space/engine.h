// Escape from the Unknown Space on one flat array, which holds each surface with a margin round it.
// A table takes a step into a face's margin on to the cell across the seam, so the search treats
// all cells alike. Its queue is never overwritten, and says when each cell was reached.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <lockstep/games/escape_unknown_space.h>

namespace lockstep::escape_unknown_space::optimized {

/// The surfaces lie one under another in their order, so the floor is the last.
inline constexpr int kStride = kMaxSize + 2;
inline constexpr int kFaceSpan = (kMaxCubeSize + 2) * kStride;
inline constexpr std::size_t kSlots = 5 * kFaceSpan + (kMaxSize + 2) * kStride;

/// For each slot, the one on which a step to it ends.
using Landings = std::array<std::uint16_t, kSlots>;

class Engine {
 public:
  using Board = escape_unknown_space::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return has_escaped() || ends_[turn_] == ends_[turn_ + 1]; }
  [[nodiscard]] int answer() const { return has_escaped() ? static_cast<int>(turn_) : -1; }
  [[nodiscard]] State state() const;

 private:
  /// Every cell is queued at most once, and the search writes one entry past the last.
  static constexpr std::size_t kQueued = 5 * kMaxCubeSize * kMaxCubeSize + kMaxSize * kMaxSize + 1;

  struct Ray {
    Cell tip;
    std::size_t due = 0;  // The turn of its next spread.
  };

  [[nodiscard]] bool has_escaped() const { return tiles_[exit_] != Tile::empty; }
  void find_door();
  void spread();

  const Board& board_;
  const Landings& landings_;
  std::array<Tile, kSlots> tiles_;  // Only a cell that is still to be entered is empty.
  std::array<std::uint16_t, kQueued> queue_;
  std::array<std::uint16_t, kQueued + 2> ends_;  // Turn t has queued from ends_[t] to ends_[t + 1].
  std::array<Ray, kMaxAnomalies> rays_;
  std::size_t exit_ = 0;
  std::size_t door_ = 0;
  std::size_t above_door_ = 0;
  std::size_t turn_ = 0;
  std::size_t next_spread_ = 1;
};

}  // namespace lockstep::escape_unknown_space::optimized
