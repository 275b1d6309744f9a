// New Game on flat arrays, one game at a time.
//
// A cell is the byte row * 16 + column, so a direction is an offset. Rows and columns 0 and
// size + 1 are a blue border, and no step needs a bounds check.
// A piece's place is its direction (from 0) * 256 + its cell.
// A stack is one word of 4-bit piece numbers (from 1), the bottom piece lowest. It is at most 3
// high while the game goes on, and at most 6 at the end.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <lockstep/game.h>
#include <lockstep/games/new_game.h>

namespace lockstep::new_game::optimized {

enum class Movers : std::uint8_t { bottom_only, all };

inline constexpr int kLastTurn = 1000;

using NewGameShortcut = WatchedShortcut<Board, int, State>;

template <Movers kMovers>
class Engine {
 public:
  using Board = new_game::Board;

  /// Only the guided search looks beyond turn 1000.
  explicit Engine(const Board& board, int last_turn = kLastTurn);

  void play_turn();
  [[nodiscard]] bool over() const { return ended_ || turn_ == last_turn_; }
  [[nodiscard]] const State& state() const;
  [[nodiscard]] int answer() const { return ended_ ? turn_ : kNeverEnds; }

  static std::vector<NewGameShortcut> shortcuts();

 private:
  static constexpr std::size_t kCells = 256;

  void chart_moves(std::size_t size);
  /// Returns whether the move ends the game.
  bool move(std::uint32_t number);

  std::array<Colour, kCells> colours_{};
  /// For each place, the place of a piece after its move. This is the bounce rule, worked out once.
  std::array<std::uint16_t, 4 * kCells> next_{};
  std::array<std::uint32_t, kCells> stacks_{};
  std::array<std::uint32_t, kMaxPieces + 1> places_{};  // By piece number.
  std::uint32_t pieces_;
  int last_turn_;
  int turn_ = 0;
  bool ended_ = false;
  mutable State state_;  // Kept so that `state` allocates once a game.
};

}  // namespace lockstep::new_game::optimized
