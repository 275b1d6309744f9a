// The board and the state of Escape from the Unknown Space. An engine is made from a Board, gives a
// State, and answers with an int: the turn on which the machine enters the exit, or -1.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <lockstep/grid.h>

namespace lockstep::escape_unknown_space {

inline constexpr int kMinSize = 5;
inline constexpr int kMaxSize = 20;
inline constexpr int kMinCubeSize = 2;
inline constexpr int kMaxCubeSize = 10;
inline constexpr int kMaxAnomalies = 10;
inline constexpr int kMaxPeriod = 1000;

enum class Tile : std::uint8_t { empty, obstacle, machine, cube, exit };
enum class Direction : std::uint8_t { east, west, south, north };

/// The faces come in the order of the input.
enum class Surface : std::uint8_t { east, west, south, north, top, floor };

inline constexpr std::array kSides{Surface::east, Surface::west, Surface::south, Surface::north};
inline constexpr std::array kSurfaces{Surface::east,  Surface::west, Surface::south,
                                      Surface::north, Surface::top,  Surface::floor};

/// A cell of a face or of the floor. Cells count from (1, 1), and in the text from (0, 0).
struct Place {
  Surface surface = Surface::top;
  Cell cell;

  friend bool operator==(const Place&, const Place&) = default;
};

/// A value for each place.
template <class T>
struct Surfaces {
  std::array<Grid<T>, kSurfaces.size()> grids{};

  Grid<T>& operator[](Surface surface) { return grids[static_cast<std::size_t>(surface)]; }
  const Grid<T>& operator[](Surface surface) const {
    return grids[static_cast<std::size_t>(surface)];
  }
  T& operator[](Place place) { return (*this)[place.surface][place.cell]; }
  const T& operator[](Place place) const { return (*this)[place.surface][place.cell]; }

  friend bool operator==(const Surfaces&, const Surfaces&) = default;
};

struct Anomaly {
  Cell source;
  Direction direction = Direction::east;
  int period = 1;

  friend bool operator==(const Anomaly&, const Anomaly&) = default;
};

struct Board {
  int size = kMinSize;
  int cube_size = kMinCubeSize;
  Surfaces<Tile> tiles{};
  std::vector<Anomaly> anomalies{};

  [[nodiscard]] const Grid<Tile>& floor() const { return tiles[Surface::floor]; }

  friend bool operator==(const Board&, const Board&) = default;
};

/// The cell that an anomaly has covered last.
struct Tip {
  Cell cell;
  bool has_stopped = false;

  friend bool operator==(const Tip&, const Tip&) = default;
};

/// In place of the turn of something that has not happened.
inline constexpr int kNotYet = -1;

/// The turns of a square of cells to which nothing has happened.
inline Grid<int> no_turns_yet(int size) {
  Grid<int> turns(size, size);
  for (const Cell cell : turns.cells()) turns[cell] = kNotYet;
  return turns;
}

struct State {
  Surfaces<int> reached_in{};  ///< The first turn after which the machine can be on each place.
  Grid<int> covered_in{};      ///< The turn in which an anomaly covered each cell of the floor.
  std::vector<Tip> tips{};     ///< Anomaly 1's first.

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace lockstep::escape_unknown_space
