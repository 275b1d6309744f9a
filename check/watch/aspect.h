// The things about a scene that a program may keep in a variable, such as the row of each figure.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <lockstep/scene.h>

#include "check/watch/value.h"

namespace lockstep::check {

/// What an aspect has in the game. A program holds a quantity with some offset, as when it counts
/// rows from 0. For a code, such as a direction, it may choose any value.
struct GameValue {
  std::int64_t value = 0;
  bool is_code = false;

  friend bool operator==(const GameValue&, const GameValue&) = default;
};

/// The code of an empty cell, of a figure that is out, and of a count that has run down.
inline constexpr GameValue kBlank{0, true};

using GameValues = std::map<Index, GameValue>;

struct Aspect {
  enum class Kind : std::uint8_t {
    // Of figures. Rows and columns count within the figure's panel.
    row,
    column,
    presence,
    facing,
    fact,
    expiry,  ///< The turn in which a fact that counts down will be 0.
    // Of the game.
    total,
    // Of cells.
    number,
    occupant,
    look,  ///< Its paint, and whether a figure covers it.
  };

  Kind kind = Kind::row;
  /// Of the one figure that it is about. If empty, it is about all that have numbers.
  std::string label{};
  std::string name{};  ///< Of the fact or the total.
  /// Figures count by their place among those on the board, as in a list that drops the others.
  bool is_packed = false;
  /// For one of cells, the name of their panel. Programs keep each panel in a grid of its own.
  std::string panel{};

  [[nodiscard]] int dimensions() const;
  [[nodiscard]] GameValues values_in(const Scene& scene, int turn) const;
  /// Null unless it is about figures, or about a cell that one covers.
  [[nodiscard]] const Figure* figure_at(const Scene& scene, Index index) const;
  /// What is true at that index, as a clause: "Santa 1 should be on (3, 2)".
  [[nodiscard]] std::string state(const Scene& scene, Index index) const;
  /// The one number that this clause gives, if it gives one.
  [[nodiscard]] std::optional<std::int64_t> number_stated(const Scene& scene, Index index) const;
  /// Makes a copy of `right` show another value, as far as a scene can.
  void draw(const Scene& right, Index index, GameValue game_value, Scene& copy) const;

  friend bool operator==(const Aspect&, const Aspect&) = default;
};

/// Every aspect that one of these scenes has.
std::vector<Aspect> aspects_of(std::span<const Scene> scenes);

}  // namespace lockstep::check
