// Fireballs as the rulebook has it (docs/rules/fireballs.md).
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

#include <lockstep/grid.h>
#include <lockstep/mistakes.h>

#include "reference/fireballs/events.h"

namespace lockstep::fireballs::reference {

/// A game in progress.
struct Position {
  const Board& board;
  State state{};
  int turn = 0;
};

inline int total_of(const Group& group, int Fireball::* quantity) {
  int total = 0;
  for (const Fireball& fireball : group) total += fireball.*quantity;
  return total;
}

// fly
inline Offset way_of(int direction) {
  constexpr std::array<Offset, 8> kWays{
      {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  return kWays[static_cast<std::size_t>(direction)];
}

// wrap: in both rows and columns, and any number of times.
inline Cell landing(const Board& board, Cell from, Offset flight) {
  const Cell beyond = from + flight;
  return {wrapped(beyond.row, board.size), wrapped(beyond.column, board.size)};
}

// merge: two or more, in every turn. One that is alone is unchanged.
inline bool merges(int on_the_cell) { return on_the_cell >= 2; }
inline void sweep_up(State& state) {
  std::erase_if(state.fireballs, [](const Numbered& fireball) { return fireball.is_merged; });
}

// mass
inline int new_mass(const Group& group) { return total_of(group, &Fireball::mass) / 5; }

// speed: of the true speeds.
inline int new_speed(const Group& group) {
  return total_of(group, &Fireball::speed) / static_cast<int>(group.size());
}

// spread
inline bool is_mixed(const Group& group) {
  const auto is_odd = [](const Fireball& fireball) { return fireball.direction % 2 != 0; };
  return std::ranges::any_of(group, is_odd) && !std::ranges::all_of(group, is_odd);
}

// burn-out
inline bool burns_out(int mass) { return mass == 0; }

// spread, stay: mixed directions give the four diagonals, and others the straight four. The new
// fireballs stay on the group's cell until the next turn's flight.
inline std::array<Fireball, 4> split(Cell cell, int mass, int speed, bool mixed) {
  const auto heading = [&](int straight) {
    return Fireball{cell, mass, speed, straight + (mixed ? 1 : 0)};
  };
  return {heading(0), heading(2), heading(4), heading(6)};
}

inline int mass_left(const State& state) { return total_of(state.fireballs, &Fireball::mass); }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = fireballs::Board;

  explicit Engine(const Board& board, Rules rules = {}) : ask_(std::move(rules)), game_{board} {
    for (const Fireball& fireball : board.fireballs) add(fireball);
  }

  void play_turn() {
    ++game_.turn;
    for (Numbered& fireball : game_.state.fireballs) fly(fireball);
    for (const auto& [cell, members] : groups()) merge(cell, members);
    ask_(sweep_up, game_.state);
    if (game_.state.fireballs.empty()) report(NoneLeft{}, state());
  }

  /// With none left, the other turns would change nothing.
  [[nodiscard]] bool over() const {
    return game_.turn == game_.board.turns || (game_.turn > 0 && game_.state.fireballs.empty());
  }
  [[nodiscard]] const State& state() const { return game_.state; }
  [[nodiscard]] int answer() const { return ask_(mass_left, state()); }
  Position& position() { return game_; }

 private:
  using Members = std::vector<std::size_t>;  // Indices into the state.

  void add(const Fireball& fireball) { game_.state.fireballs.push_back({fireball, ++made_}); }

  void fly(Numbered& fireball) {
    const Cell from = fireball.cell;
    fireball.cell =
        ask_(landing, game_.board, from, ask_(way_of, fireball.direction) * fireball.speed);
    report(Flew{fireball, from}, state());
  }

  [[nodiscard]] std::map<Cell, Members> groups() const {
    Grid<int> counts(game_.board.size, game_.board.size);
    for (const Fireball& fireball : game_.state.fireballs) ++counts[fireball.cell];
    std::map<Cell, Members> groups;
    for (std::size_t index = 0; index < game_.state.fireballs.size(); ++index) {
      const Cell cell = game_.state.fireballs[index].cell;
      if (ask_(merges, counts[cell])) groups[cell].push_back(index);
    }
    return groups;
  }

  void merge(Cell cell, const Members& members) {
    Group group;
    for (const std::size_t index : members) {
      group.push_back(game_.state.fireballs[index]);
      game_.state.fireballs[index].is_merged = true;
    }
    const int mass = ask_(new_mass, group);
    if (ask_(burns_out, mass)) return report(BurntOut{std::move(group)}, state());
    const int speed = ask_(new_speed, group);
    for (const Fireball& made : ask_(split, cell, mass, speed, ask_(is_mixed, group))) add(made);
    report(Split{std::move(group)}, state());
  }

  Rules ask_;
  Position game_;
  int made_ = 0;
};

}  // namespace lockstep::fireballs::reference
