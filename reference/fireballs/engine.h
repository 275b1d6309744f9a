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
inline bool merges(const Board& /*board*/, int /*turn*/, int on_the_cell) {
  return on_the_cell >= 2;
}
inline void sweep_up(State& state, std::size_t flown) {
  const auto first = state.fireballs.begin();
  const auto newest = first + static_cast<std::ptrdiff_t>(flown);
  state.fireballs.erase(std::remove_if(first, newest, [](auto& each) { return each.is_merged; }),
                        newest);
}

// mass
inline int new_mass(const Group& group) { return total_of(group, &Fireball::mass) / 5; }

// speed: of the true speeds.
inline int new_speed(const Board& /*board*/, const Group& group) {
  return total_of(group, &Fireball::speed) / static_cast<int>(group.size());
}

// spread
inline bool is_mixed(const Group& group) {
  const auto is_odd = [](const Fireball& fireball) { return fireball.direction % 2 != 0; };
  return std::ranges::any_of(group, is_odd) && !std::ranges::all_of(group, is_odd);
}

// burn-out
inline bool burns_out(int mass) { return mass == 0; }

// stay: until the next turn's flight.
inline Cell birthplace(const Board& /*board*/, const Fireball& made) { return made.cell; }

inline int mass_left(const State& state) { return total_of(state.fireballs, &Fireball::mass); }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = fireballs::Board;

  explicit Engine(const Board& board, Rules rules = {}) : ask_(std::move(rules)), board_(board) {
    for (const Fireball& fireball : board.fireballs) add(fireball);
  }

  void play_turn() {
    ++turn_;
    for (Numbered& fireball : state_.fireballs) fly(fireball);
    const std::size_t flown = state_.fireballs.size();
    for (const auto& [cell, members] : groups()) merge(cell, members);
    ask_(sweep_up, state_, flown);
    if (state_.fireballs.empty()) report(NoneLeft{}, state_);
  }

  /// With none left, the other turns would change nothing.
  [[nodiscard]] bool over() const {
    return turn_ == board_.turns || (turn_ > 0 && state_.fireballs.empty());
  }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] int answer() const { return ask_(mass_left, state_); }

 private:
  using Members = std::vector<std::size_t>;  // Indices into the state.

  void add(const Fireball& fireball) { state_.fireballs.push_back({fireball, ++made_}); }

  void fly(Numbered& fireball) {
    const Cell from = fireball.cell;
    fireball.cell = ask_(landing, board_, from, ask_(way_of, fireball.direction) * fireball.speed);
    report(Flew{fireball, from}, state_);
  }

  [[nodiscard]] std::map<Cell, Members> groups() const {
    Grid<int> counts(board_.size, board_.size);
    for (const Fireball& fireball : state_.fireballs) ++counts[fireball.cell];
    std::map<Cell, Members> groups;
    for (std::size_t index = 0; index < state_.fireballs.size(); ++index) {
      const Cell cell = state_.fireballs[index].cell;
      if (ask_(merges, board_, turn_, counts[cell])) groups[cell].push_back(index);
    }
    return groups;
  }

  void merge(Cell cell, const Members& members) {
    Group group;
    for (const std::size_t index : members) {
      group.push_back(state_.fireballs[index]);
      state_.fireballs[index].is_merged = true;
    }
    const int mass = ask_(new_mass, group);
    if (ask_(burns_out, mass)) return report(BurntOut{std::move(group)}, state_);
    const int speed = ask_(new_speed, board_, group);
    for (int direction = ask_(is_mixed, group) ? 1 : 0; direction < 8; direction += 2) {
      Fireball made{cell, mass, speed, direction};
      made.cell = ask_(birthplace, board_, made);
      add(made);
    }
    report(Split{std::move(group)}, state_);
  }

  Rules ask_;
  const Board& board_;
  State state_;
  int turn_ = 0;
  int made_ = 0;
};

}  // namespace lockstep::fireballs::reference
