// The board and the state of Fishing King. An engine is made from a Board, gives a State, and
// answers with a std::int64_t: the total size of the catch.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <lockstep/cell.h>

namespace lockstep::fishing_king {

inline constexpr int kMinSize = 2;
inline constexpr int kMaxSize = 100;
inline constexpr int kMaxSpeed = 1000;
inline constexpr int kLargestShark = 10000;

/// A shark's line of the input.
struct Entry {
  Cell cell;
  int speed = 0;
  int direction = 1;  ///< 1 up, 2 down, 3 right, 4 left.
  int size = 1;

  friend bool operator==(const Entry&, const Entry&) = default;
};

struct Board {
  int rows = kMinSize;
  int columns = kMinSize;
  std::vector<Entry> sharks;

  friend bool operator==(const Board&, const Board&) = default;
};

/// One that ends its swim on an edge has not turned round yet.
struct Shark {
  Cell cell;
  int speed = 0;
  Offset heading;
  int size = 1;

  friend bool operator==(const Shark&, const Shark&) = default;
};

struct State {
  std::vector<std::optional<Shark>> sharks;  ///< Nothing for one that is caught or eaten.
  int angler = 0;                            ///< His column, or 0 before the first turn.
  std::int64_t caught = 0;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::fishing_king
