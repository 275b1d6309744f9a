// How a game shows itself, in a form that knows no game. The terminal, the page and the JSON
// output draw these types and nothing else.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lockstep {

/// Rows and columns count from 1, and rows grow downward.
struct Cell {
  int row = 0;
  int column = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
};

/// The way from one cell to another.
struct Offset {
  int down = 0;
  int right = 0;

  friend constexpr bool operator==(Offset, Offset) = default;
};

constexpr Cell operator+(Cell cell, Offset by) {
  return {cell.row + by.down, cell.column + by.right};
}
constexpr Offset operator-(Cell to, Cell from) {
  return {to.row - from.row, to.column - from.column};
}
constexpr Offset operator*(Offset offset, int times) {
  return {offset.down * times, offset.right * times};
}

enum class Tint : std::uint8_t { red, blue, green, yellow };

/// Cells of one kind. The symbol tells the kinds apart where there is no colour.
struct Paint {
  std::string name;
  char symbol = '#';
  Tint tint = Tint::blue;
  std::vector<Cell> cells{};
};

/// What stays the same all through a game. A cell that no paint lists is plain.
struct Terrain {
  int rows = 0;
  int columns = 0;
  std::vector<Paint> paints{};
};

enum class Facing : std::uint8_t { none, right, left, up, down };

/// A number that belongs to a figure, such as its score.
struct Fact {
  std::string name;
  int value = 0;

  friend bool operator==(const Fact&, const Fact&) = default;
};

/// Something that moves. A game lists the same figures in the same order in every state.
struct Figure {
  std::string name;            ///< For sentences: "Santa 3".
  std::string label;           ///< For the board, one or two characters: "3".
  std::optional<Cell> cell{};  ///< None once it has left the board.
  int level = 0;               ///< How many figures lie under it.
  Facing facing = Facing::none;
  bool resting = false;  ///< Drawn asleep.
  std::vector<Fact> facts{};

  friend bool operator==(const Figure&, const Figure&) = default;
};

/// One event of a game, in words.
struct Narration {
  std::string kind;  ///< A stable word for programs: "bounced".
  std::string rule;  ///< The name of the rule at work.
  std::string sentence;

  friend bool operator==(const Narration&, const Narration&) = default;
};

}  // namespace lockstep
