// Medusa with a word of bits for each row and each column. Going away from her, a line's sight
// follows from the line before with a few shifts, however many warriors cast shadows. The warriors
// who are left are packed at the front of a list.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <lockstep/games/medusa.h>

namespace lockstep::medusa::optimized {

/// Rows and columns count from 1, which leaves a border round the board.
inline constexpr int kLines = kMaxSize + 2;

class Engine {
 public:
  using Board = medusa::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return is_over_; }
  [[nodiscard]] std::vector<std::vector<int>> answer() const;
  [[nodiscard]] State state() const;

 private:
  using Masks = std::array<std::uint64_t, kLines>;

  struct Fighter {
    std::uint8_t row;
    std::uint8_t column;
    std::uint16_t id;
  };

  std::uint16_t& distance(int place) { return distances_[static_cast<unsigned>(place)]; }
  [[nodiscard]] bool sees(int row, int column) const;
  void measure_roads();
  void walk();
  int look();
  Cell stepped(Cell cell, bool vertical_first, Tally& tally) const;
  void move_warriors(Tally& tally);

  const Board& board_;
  /// 1 on the park, 1 more with each step by road, and 0 where the search has not been.
  std::array<std::uint16_t, std::size_t{kLines} * kLines> distances_{};
  std::array<Fighter, kMaxWarriors> warriors_{};
  std::size_t count_ = 0;
  /// Her sight: by rows if she looks up or down, and else by columns.
  Masks sight_{};
  Cell medusa_;
  Offset gaze_;
  std::vector<Tally> tallies_;
  bool is_over_ = false;
};

}  // namespace lockstep::medusa::optimized
