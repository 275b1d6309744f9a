// The board and the state of Ancient Ruins. An engine is made from a Board, gives a State, and
// answers with a std::vector<int>: the score of each turn that was played.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <lockstep/grid.h>

namespace lockstep::ancient_ruins {

inline constexpr int kSize = 5;
inline constexpr int kMaxTurns = 10;
inline constexpr int kMinSpares = 10;
inline constexpr int kMaxSpares = 300;

/// From 1 to kKinds.
using Piece = std::uint8_t;
inline constexpr Piece kKinds = 7;
inline constexpr Piece kHole = 0;

struct Board {
  int turns = 1;
  Grid<Piece> pieces;
  std::vector<Piece> spares;

  friend bool operator==(const Board&, const Board&) = default;
};

struct State {
  Grid<Piece> pieces;
  std::size_t spares_used = 0;
  std::vector<int> scores{};

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::ancient_ruins
