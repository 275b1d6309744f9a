// Medusa as the rulebook has it (docs/rules/medusa.md).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>
#include <lockstep/walks.h>

#include "reference/medusa/events.h"

namespace lockstep::medusa::reference {

using Ways = std::array<Offset, 4>;
using Lines = std::vector<std::vector<int>>;

inline constexpr Ways kVerticalFirst{kUp, kDown, kLeft, kRight};
inline constexpr Ways kSidewaysFirst{kLeft, kRight, kUp, kDown};

struct Town : State {
  const Board& board;
  Step step = Step::first;  ///< The one that a warrior is trying.
};

inline State start(const Board& board) {
  State state{board.home, {}, {board.size, board.size}};
  for (const Cell cell : board.warriors) state.warriors.push_back({cell});
  return state;
}

// stone: it lasts for one turn, as do her sight and the three numbers.
inline void begin_turn(State& state) {
  for (Warrior& warrior : state.warriors) warrior.is_stone = false;
  state.sight = {state.sight.rows(), state.sight.columns()};
  state.gaze = {};
  state.tally = {};
}

// walk: distances go by road, whoever stands on it.
inline Walks roads_from_park(const Board& board) {
  return {board.size, board.size, board.park, kVerticalFirst, [&](Cell from, Offset way) {
            const Cell to = from + way;
            const bool is_road = board.tiles.contains(to) && board.tiles[to] == Tile::road;
            return is_road ? std::optional(to) : std::nullopt;
          }};
}
inline bool has_road(const Walks& roads, Cell medusa) { return roads.steps_to(medusa).has_value(); }
inline bool is_nearer_by_road(const Walks& roads, Cell from, Cell to) {
  return has_road(roads, to) && roads.steps_to(to) < roads.steps_to(from);
}
inline Cell first_nearer(const Walks& roads, Cell from, const Ways& ways) {
  return from + *std::ranges::find_if(
                    ways, [&](Offset way) { return is_nearer_by_road(roads, from, from + way); });
}
inline Cell next_cell(const Walks& roads, Cell medusa) {
  return first_nearer(roads, medusa, kVerticalFirst);
}

// arrive: every turn before it prints its three numbers.
inline bool has_arrived(const Town& town) { return town.medusa == town.board.park; }
inline void print_tally(Lines& lines, Tally tally) {
  lines.push_back({tally.steps, tally.stones, tally.attackers});
}
inline void print_ending(Lines& lines, bool found_road) { lines.push_back({found_road ? 0 : -1}); }

// crush: it counts in none of the three numbers.
inline void crush(State& state, WarriorId warrior) { state.warriors[warrior].cell.reset(); }

/// A wedge is the cells that are k ahead of its tip and j to its side, with k ≥ 1 and 0 ≤ j ≤ k.
inline void paint_wedge(Sight& sight, Cell tip, Offset ahead, Offset side, View view) {
  for (int k = 1; sight.contains(tip + ahead * k); ++k) {
    for (int j = 0; j <= k && sight.contains(tip + ahead * k + side * j); ++j)
      sight[tip + ahead * k + side * j] = view;
  }
}

constexpr Offset right_of(Offset way) { return {way.right, -way.down}; }

// cone: a wedge to either side, whatever the ground.
inline void add_cone(Sight& sight, Cell medusa, Offset gaze) {
  paint_wedge(sight, medusa, gaze, right_of(gaze), View::seen);
  paint_wedge(sight, medusa, gaze, right_of(gaze) * -1, View::seen);
}

// shadow: a wedge that widens away from the line that she looks along. On that line it has no side.
inline Offset outward(Cell medusa, Offset gaze, Cell warrior) {
  const auto [down, right] = warrior - medusa;
  return gaze.down == 0 ? Offset{std::clamp(down, -1, 1), 0} : Offset{0, std::clamp(right, -1, 1)};
}
inline void add_shadow(Sight& sight, Cell medusa, Offset gaze, Cell warrior) {
  paint_wedge(sight, warrior, gaze, outward(medusa, gaze, warrior), View::hidden);
}

// gaze: each warrior on a shared cell counts, and the first of equal ways wins.
inline int warriors_in(const Sight& sight, const std::vector<Warrior>& warriors) {
  return static_cast<int>(std::ranges::count_if(warriors, [&](const Warrior& warrior) {
    return warrior.cell && sight[*warrior.cell] == View::seen;
  }));
}
inline Offset best_gaze(const Counts& counts) {
  return kVerticalFirst[static_cast<std::size_t>(std::ranges::max_element(counts) -
                                                 counts.begin())];
}

// free-ground: her sight then stays as it is while the warriors move.
inline void fix_gaze(State& state, Offset gaze, const Sight& sight) {
  state.gaze = gaze;
  state.sight = sight;
}

// stone: every warrior in her sight.
inline bool turns_to_stone(const Sight& sight, Cell cell) { return sight[cell] == View::seen; }
inline void petrify(State& state, WarriorId warrior) {
  state.warriors[warrior].is_stone = true;
  ++state.tally.stones;
}

// first-step, second-step: they differ only in the order of the ways.
inline Ways preferences(Step step) { return step == Step::first ? kVerticalFirst : kSidewaysFirst; }

// free-ground: nothing but her sight is in a warrior's way. No step toward her leaves the board.
inline bool is_nearer(Cell medusa, Cell from, Cell to) {
  return steps_between(to, medusa) < steps_between(from, medusa);
}
inline bool can_step(const Town& town, Cell from, Cell to) {
  return is_nearer(town.medusa, from, to) && town.sight[to] != View::seen;
}

// attack: the step onto her cell counts like any other.
inline void take_step(Town& town, WarriorId warrior, Cell to) {
  town.warriors[warrior].cell = to;
  ++town.tally.steps;
}
inline void attack(Town& town, WarriorId warrior) {
  town.warriors[warrior].cell.reset();
  ++town.tally.attackers;
}

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = medusa::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)),
        town_{ask_(start, board), board},
        roads_(ask_(roads_from_park, board)) {}

  void play_turn() {
    if (!ask_(has_road, roads_, town_.medusa)) return finish(FoundNoRoad{}, false);
    ask_(begin_turn, town_);
    walk();
    if (ask_(has_arrived, town_)) return finish(Arrived{}, true);
    crush_warriors();
    look();
    petrify_warriors();
    for (WarriorId warrior = 0; warrior < town_.warriors.size(); ++warrior) {
      if (!town_.warriors[warrior].is_stone && try_step(warrior, Step::first))
        try_step(warrior, Step::second);
    }
    ask_(print_tally, lines_, town_.tally);
  }

  [[nodiscard]] bool over() const { return is_over_; }
  [[nodiscard]] const State& state() const { return town_; }
  [[nodiscard]] Lines answer() const { return lines_; }
  Town& position() { return town_; }

 private:
  void finish(const Event& ending, bool found_road) {
    ask_(print_ending, lines_, found_road);
    is_over_ = true;
    report(ending, town_);
  }

  void walk() {
    const Cell from = town_.medusa;
    town_.medusa = ask_(next_cell, roads_, from);
    report(Walked{from}, town_);
  }

  void crush_warriors() {
    for (WarriorId warrior = 0; warrior < town_.warriors.size(); ++warrior) {
      if (town_.warriors[warrior].cell != town_.medusa) continue;
      ask_(crush, town_, warrior);
      if (!town_.warriors[warrior].cell) report(Crushed{warrior}, town_);
    }
  }

  /// The shadow of a hidden warrior lies within the one that hides him.
  [[nodiscard]] Sight sight_toward(Offset gaze) const {
    Sight sight(town_.board.size, town_.board.size);
    ask_(add_cone, sight, town_.medusa, gaze);
    for (const Warrior& warrior : town_.warriors) {
      if (warrior.cell && sight[*warrior.cell] == View::seen)
        ask_(add_shadow, sight, town_.medusa, gaze, *warrior.cell);
    }
    return sight;
  }

  void look() {
    Counts counts{};
    for (std::size_t way = 0; way < counts.size(); ++way)
      counts[way] = ask_(warriors_in, sight_toward(kVerticalFirst[way]), town_.warriors);
    const Offset gaze = ask_(best_gaze, counts);
    ask_(fix_gaze, town_, gaze, sight_toward(gaze));
    report(Gazed{counts}, town_);
  }

  void petrify_warriors() {
    for (WarriorId warrior = 0; warrior < town_.warriors.size(); ++warrior) {
      const std::optional<Cell> cell = town_.warriors[warrior].cell;
      if (!cell) continue;
      if (ask_(turns_to_stone, town_.sight, *cell)) {
        ask_(petrify, town_, warrior);
        report(Petrified{warrior, *cell}, town_);
      } else if (town_.sight[*cell] == View::hidden) {
        report(Hid{warrior, *cell}, town_);
      }
    }
  }

  /// Returns whether he stepped. One who has no first step has no second either.
  bool try_step(WarriorId warrior, Step step) {
    const std::optional<Cell> from = town_.warriors[warrior].cell;
    if (!from) return false;
    town_.step = step;
    for (const Offset way : ask_(preferences, step)) {
      if (!ask_(can_step, town_, *from, *from + way)) continue;
      ask_(take_step, town_, warrior, *from + way);
      report(Stepped{warrior, step, *from, way}, town_);
      if (*from + way == town_.medusa) {
        ask_(attack, town_, warrior);
        report(Attacked{warrior, step}, town_);
      }
      return true;
    }
    report(Stayed{warrior, step}, town_);
    return false;
  }

  Rules ask_;
  Town town_;
  Walks roads_;
  Lines lines_;
  bool is_over_ = false;
};

}  // namespace lockstep::medusa::reference
