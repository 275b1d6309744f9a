// Hide and Seek with the runners in vectors of 16 bytes, and no branch on any of them. However
// large the board is, the seeker stays near its centre, so the runners farther out are never looked
// at again. Rows and columns count from the centre.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <lockstep/games/hide_and_seek.h>

namespace lockstep::hide_and_seek::optimized {

class Engine {
 public:
  using Board = hide_and_seek::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return turn_ == board_.turns; }
  [[nodiscard]] int answer() const { return score_; }
  [[nodiscard]] State state() const;

 private:
  /// In 100 turns the seeker gets 5 lines from the centre, and he stirs runners 3 lines beyond.
  static constexpr int kReach = 8;
  static constexpr std::size_t kSide = 2 * kReach + 1;
  static constexpr std::size_t kLanes = 16;
  static constexpr std::size_t kMostPacks = kSide * kSide / kLanes + 1;

  using Bytes [[gnu::vector_size(kLanes)]] = std::int8_t;

  /// A runner in each lane.
  struct Pack {
    Bytes row;
    Bytes column;
    Bytes down;
    Bytes right;
  };

  [[nodiscard]] bool is_within_reach(Cell cell) const;

  const Board& board_;
  std::array<Pack, kMostPacks> packs_;
  std::array<std::uint16_t, kMostPacks * kLanes> ids_;  // Each lane's index in the input.
  std::size_t runners_ = 0;
  std::array<std::uint32_t, kSide> trees_{};  // A row of bits each.
  int along_ = 0;                             // The seeker's place on the spiral.
  int onward_ = 1;                            // It is -1 on the way back.
  int turn_ = 0;
  int score_ = 0;
};

}  // namespace lockstep::hide_and_seek::optimized
