// The board and the state of Hide and Seek. An engine is made from a Board, gives a State, and
// answers with an int: the seeker's score.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <lockstep/grid.h>

namespace lockstep::hide_and_seek {

inline constexpr int kMinSize = 5;
inline constexpr int kMaxSize = 99;
inline constexpr int kMaxTurns = 100;

enum class Kind : std::uint8_t { along_row = 1, along_column };

/// A runner as the input has him.
struct Entrant {
  Cell cell;
  Kind kind = Kind::along_row;

  friend bool operator==(const Entrant&, const Entrant&) = default;
};

struct Board {
  int size = kMinSize;
  int turns = 1;
  std::vector<Entrant> runners;
  std::vector<Cell> trees;

  [[nodiscard]] Cell centre() const { return {size / 2 + 1, size / 2 + 1}; }

  friend bool operator==(const Board&, const Board&) = default;
};

struct Runner {
  Cell cell;
  Offset heading;

  friend bool operator==(const Runner&, const Runner&) = default;
};

struct State {
  Cell seeker;
  Offset facing;
  std::vector<std::optional<Runner>> runners{};  ///< In the input's order. The caught are empty.
  int score = 0;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::hide_and_seek
