// How a game shows itself, in a form that knows no game. The terminal, the page and the JSON
// output draw these types and nothing else.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <lockstep/grid.h>

namespace lockstep {

enum class Tint : std::uint8_t { red, blue, green, yellow };

/// Cells of one kind. The symbol tells the kinds apart where there is no colour.
struct Paint {
  std::string name;
  char symbol = '#';
  Tint tint = Tint::blue;
  std::vector<Cell> cells{};

  friend bool operator==(const Paint&, const Paint&) = default;
};

/// A number that is written on a cell, such as a wall's strength.
struct CellNumber {
  Cell cell;
  int value = 0;

  friend bool operator==(const CellNumber&, const CellNumber&) = default;
};

/// The numbers of a grid that are not 0.
template <class T>
std::vector<CellNumber> numbers_on(const Grid<T>& grid) {
  std::vector<CellNumber> numbers;
  for (const Cell cell : grid.cells()) {
    if (grid[cell] != 0) numbers.push_back({cell, grid[cell]});
  }
  return numbers;
}

/// What the puzzle's statement calls a cell. In a Scene, as everywhere, cells count from (1, 1).
enum class Numbering : std::uint8_t {
  from_one,
  from_zero,
  x_and_y,  ///< From 0 too. The row is x, which is drawn rightward, and the column is y, upward.
};

/// A part of the board that numbers its cells by itself, such as a face of a cube.
struct Panel {
  std::string name;
  Rectangle area;

  friend bool operator==(const Panel&, const Panel&) = default;
};

/// The ground. A cell that no paint lists is plain.
struct Terrain {
  int rows = 0;
  int columns = 0;
  std::vector<Paint> paints{};
  std::vector<CellNumber> numbers{};
  int rows_above = 0;  ///< Room for figures over row 1, as for those that fall onto the board.
  Numbering numbering = Numbering::from_one;
  std::vector<Panel> panels{};  ///< If there are any, the cells outside them are not drawn.

  friend bool operator==(const Terrain&, const Terrain&) = default;
};

enum class Facing : std::uint8_t {
  none,
  right,
  left,
  up,
  down,
  up_right,
  up_left,
  down_right,
  down_left
};

/// The way that an offset points.
constexpr Facing facing_of(Offset way) {
  using enum Facing;
  if (way.down < 0) return way.right < 0 ? up_left : way.right > 0 ? up_right : up;
  if (way.down > 0) return way.right < 0 ? down_left : way.right > 0 ? down_right : down;
  return way.right < 0 ? left : way.right > 0 ? right : none;
}

/// For sentences: "right", "up-left", "nowhere".
std::string to_string(Facing facing);

/// A number that belongs to a figure, such as its score.
struct Fact {
  std::string name;  ///< A literal and no message, since it is also a key in JSON.
  int value = 0;

  friend bool operator==(const Fact&, const Fact&) = default;
};

/// Something that moves. It is known by its name from one scene to the next, and may come and go.
struct Figure {
  std::string name;            ///< For sentences: "Santa 3".
  std::string label;           ///< For the board, one or two characters: "3".
  std::optional<Cell> cell{};  ///< None for one that is off the board but still of interest.
  int level = 0;               ///< How many figures lie under it.
  Facing facing = Facing::none;
  bool resting = false;  ///< Drawn asleep.
  std::vector<Fact> facts{};
  std::vector<Cell> body{};  ///< The other cells that it covers.
  bool is_chain = false;     ///< The body trails behind it in order, and is not one solid shape.

  friend bool operator==(const Figure&, const Figure&) = default;
};

/// A number that belongs to the whole game, such as the score so far.
struct Total {
  std::string name;  ///< As a Fact's. With `number` it has a place: "score of turn {turn}".
  std::int64_t value = 0;
  int number = 0;      ///< From 1, for one of a series.
  std::string text{};  ///< To show in place of the value's digits, such as a mask in hexadecimal.

  [[nodiscard]] std::string shown() const { return text.empty() ? std::to_string(value) : text; }

  /// The name with its number: in English for programs, and in the spoken language for people.
  [[nodiscard]] std::string key() const;
  [[nodiscard]] std::string title() const;

  friend bool operator==(const Total&, const Total&) = default;
};

/// One state of a game.
struct Scene {
  Terrain terrain;
  std::vector<Figure> figures{};
  std::vector<Total> totals{};
};

/// All that one event changes of a scene. What it does not list stays as it was. It knows a
/// figure by its name, so no two may share one.
struct SceneChange {
  std::vector<Figure> figures{};    ///< Those that came, and those that changed.
  std::vector<std::string> gone{};  ///< The names of those that vanished.
  std::optional<std::vector<Total>> totals{};
  std::optional<Terrain> terrain{};
};

/// One event of a game, in words.
struct Narration {
  std::string kind;  ///< A stable word for programs: "bounced".
  std::string rule;  ///< The name of the rule at work.
  std::string sentence;
  std::optional<Rectangle> area{};  ///< Cells that the page outlines, such as a block that turns.

  friend bool operator==(const Narration&, const Narration&) = default;
};

}  // namespace lockstep
