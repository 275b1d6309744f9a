// The board and the state of New Game and New Game 2. An engine for either is made from a Board,
// gives a State, and answers with an int: the turn in which the game ends, or kNeverEnds.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <lockstep/scene.h>

namespace lockstep::new_game {

inline constexpr int kMinSize = 4;
inline constexpr int kMaxSize = 12;
inline constexpr int kMinPieces = 4;
inline constexpr int kMaxPieces = 10;
inline constexpr int kNeverEnds = -1;

// Both are numbered as in the input.
enum class Colour : std::uint8_t { white = 0, red = 1, blue = 2 };
enum class Direction : std::uint8_t { right = 1, left = 2, up = 3, down = 4 };

struct Piece {
  Cell cell;
  Direction direction = Direction::right;
  int level = 0;  ///< How many pieces lie under it.

  friend bool operator==(const Piece&, const Piece&) = default;
};

struct Board {
  int size = kMinSize;
  /// From 0, unlike a Cell. The tiles beyond `size` are white.
  std::array<std::array<Colour, kMaxSize>, kMaxSize> tiles{};
  std::vector<Piece> pieces;  ///< Piece 1 first.

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 1 && cell.row <= size && cell.column >= 1 && cell.column <= size;
  }
  [[nodiscard]] Colour colour(Cell cell) const { return tiles[at(cell.row)][at(cell.column)]; }
  void paint(Cell cell, Colour colour) { tiles[at(cell.row)][at(cell.column)] = colour; }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  static std::size_t at(int coordinate) { return static_cast<std::size_t>(coordinate - 1); }
};

/// Where the pieces are after a turn, or at the moment in which the game ended.
struct State {
  std::vector<Piece> pieces;  ///< Piece 1 first.

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::new_game
