// Learns which of a program's variables follow the right game, and finds where they stop doing so.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "check/watch/aspect.h"
#include "check/watch/watcher.h"
#include "fuzz/trace/recording.h"
#include "fuzz/trace/trace.h"

namespace lockstep::check {

/// One board, as the reference and the program played it.
struct Watched {
  AnyBoard board;
  fuzz::Recording right;
  std::vector<Scene> scenes;  ///< At the start, and after each turn that is recorded.
  Log log{};
  /// Where the program's known mistake leaves the right game, if there is such a mistake.
  std::optional<fuzz::Divergence> parting{};

  /// The last turn after which both are known, or less than 1.
  [[nodiscard]] int turns_seen() const;
  [[nodiscard]] const Scene& scene_after(int turn) const;
  [[nodiscard]] const Variables& variables_after(int turn) const;
};

/// What a variable should hold.
struct Expected {
  enum class Relation : std::uint8_t { is, is_not, at_most };

  std::int64_t value = 0;
  Relation relation = Relation::is;

  [[nodiscard]] bool is_exact() const { return relation == Relation::is; }
  [[nodiscard]] bool fits(std::int64_t reading) const {
    return relation == Relation::at_most ? reading <= value : (reading == value) == is_exact();
  }
};

/// A table of the program's that holds an aspect of the game.
struct Binding {
  Aspect aspect;
  Table table;
  Index shift{};                         ///< From the game's indices to the program's.
  std::optional<std::int64_t> offset{};  ///< From the game's quantities to the program's.
  std::map<std::int64_t, Expected> codes{};

  [[nodiscard]] Path path_to(Index index) const;
  [[nodiscard]] std::int64_t read(const Variables& variables, Index index) const;
  /// Nothing where the program follows no rule that could be learnt.
  [[nodiscard]] std::optional<Expected> expected_for(GameValue game_value) const;
  /// What the program means by a value.
  [[nodiscard]] GameValue meaning_of(std::int64_t reading) const;
};

/// One entry of a bound table.
struct Item {
  const Binding* binding = nullptr;
  Index index{};

  friend bool operator==(const Item&, const Item&) = default;
};

/// The first turn after which some bound variables are wrong.
struct Departure {
  int turn = 0;
  std::vector<Item> items;
};

std::vector<Binding> learn_bindings(std::span<const Watched> boards);

std::optional<Departure> first_departure(const Watched& board, std::span<const Binding> bindings);

}  // namespace lockstep::check
