// Turrets as the rulebook has it (docs/rules/turrets.md).
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>
#include <lockstep/walks.h>

#include "reference/turrets/events.h"

namespace lockstep::turrets::reference {

/// A game in progress.
struct Battle {
  const Board& board;
  State state;
  int turn = 0;
  Shot shot{};                   ///< That of this turn.
  std::vector<Cell> standing{};  ///< The turrets that stood when the last turn ended.

  Turret& operator[](Cell cell) { return state.turrets[cell]; }
  const Turret& operator[](Cell cell) const { return state.turrets[cell]; }
};

inline State start(const Board& board) {
  State state{{board.rows, board.columns}};
  for (const Cell cell : board.powers.cells()) state.turrets[cell].power = board.powers[cell];
  return state;
}

inline Cell wrapped_onto(const Board& board, Cell cell) {
  return {wrapped(cell.row, board.rows), wrapped(cell.column, board.columns)};
}

inline bool stands(const Turret& turret) { return turret.power > 0; }
inline Rectangle turret_cells(const Board& board) { return board.powers.cells(); }

// stop: the last turret gains nothing more.
inline bool is_finished(int turns_left, std::size_t standing) {
  return turns_left == 0 || standing <= 1;
}
inline int final_power(const State& state) {
  return std::ranges::max(state.turrets.values(), {}, &Turret::power).power;
}

// attacker, target: the first and the last in one order, both taken before the boost.
using Rank = std::array<int, 4>;
inline Rank rank_of(const Battle& battle, Cell cell) {
  return {battle[cell].power, -battle[cell].last_attack, -(cell.row + cell.column), -cell.column};
}
inline Rank attacker_rank(const Battle& battle, Cell cell) { return rank_of(battle, cell); }
inline Rank target_rank(const Battle& battle, Cell cell) { return rank_of(battle, cell); }

// boost: being hit is no attack.
inline int boost_on(const Board& board) { return board.rows + board.columns; }
inline void note_attack(Turret& attacker, int turn) { attacker.last_attack = turn; }

// laser: over standing turrets, before any damage is done.
inline Cell laser_step(const Board& board, Cell from, Offset way) {
  return wrapped_onto(board, from + way);
}
inline bool carries_laser(const Turret& turret) { return stands(turret); }

// path-tie: the earliest steps in this order, from the attacker's end.
inline std::array<Offset, 4> step_order() { return {kRight, kDown, kLeft, kUp}; }
inline std::pair<Cell, Cell> path_ends(Shot shot) { return {shot.attacker, shot.target}; }

// shell: the 8 cells around the target, but never the attacker.
inline Rectangle blast_of(Shot shot) { return {shot.target + Offset{-1, -1}, 3, 3}; }
inline bool shell_grazes(const Board& board, Shot shot, Cell in_blast) {
  return wrapped_onto(board, in_blast) != shot.attacker;
}

// damage: the turrets strictly between the ends of a path are grazed.
inline std::vector<Cell> grazed_on(const std::vector<Cell>& path) {
  return path.size() > 2 ? std::vector(path.begin() + 1, path.end() - 1) : std::vector<Cell>();
}
inline int graze_of(int power) { return power / 2; }

// repair
inline bool is_repaired(const Turret& turret) {
  return stands(turret) && turret.role == Role::none;
}

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = turrets::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), battle_{board, start(board)} {
    take_stock();
  }

  void play_turn() {
    ++battle_.turn;
    aim();
    const Shot shot = battle_.shot;
    const int power = boost(shot);
    const std::vector<Cell> path = laser_path(shot);
    const std::vector<Cell> grazed = path.empty() ? grazed_by_shell(shot) : ask_(grazed_on, path);
    for (const Cell cell : grazed) battle_[cell].role = Role::grazed;
    if (is_heard()) path.empty() ? report(Shelled{shot}, state()) : report(Lasered{path}, state());
    damage(shot.target, power);
    for (const Cell cell : grazed) damage(cell, ask_(graze_of, power));
    repair();
    take_stock();
    if (battle_.standing.size() == 1) report(OneIsLeft{}, state());
  }

  [[nodiscard]] bool over() const {
    return ask_(is_finished, battle_.board.turns - battle_.turn, battle_.standing.size());
  }
  [[nodiscard]] const State& state() const { return battle_.state; }
  [[nodiscard]] int answer() const { return ask_(final_power, state()); }
  Battle& position() { return battle_; }

 private:
  void take_stock() {
    battle_.standing.clear();
    for (const Cell cell : ask_(turret_cells, battle_.board)) {
      if (stands(battle_[cell])) battle_.standing.push_back(cell);
    }
  }

  void aim() {
    for (const Cell cell : state().turrets.cells()) battle_[cell].role = Role::none;
    Shot& shot = battle_.shot;
    shot.attacker = std::ranges::min(battle_.standing, {},
                                     [&](Cell cell) { return ask_(attacker_rank, battle_, cell); });
    battle_[shot.attacker].role = Role::attacker;
    shot.target = std::ranges::max(battle_.standing, {},
                                   [&](Cell cell) { return ask_(target_rank, battle_, cell); });
    battle_[shot.target].role = Role::target;
    report(Aimed{shot}, state());
  }

  int boost(Shot shot) {
    battle_[shot.attacker].power += ask_(boost_on, battle_.board);
    ask_(note_attack, battle_[shot.attacker], battle_.turn);
    report(Boosted{shot}, state());
    return battle_[shot.attacker].power;
  }

  /// The path is empty if the laser cannot reach the target.
  [[nodiscard]] std::vector<Cell> laser_path(Shot shot) const {
    const Board& board = battle_.board;
    const auto step = [&](Cell from, Offset way) {
      const Cell to = ask_(laser_step, board, from, way);
      return ask_(carries_laser, battle_[to]) ? std::optional(to) : std::nullopt;
    };
    const auto [from, to] = ask_(path_ends, shot);
    return Walks(board.rows, board.columns, from, ask_(step_order), step).path_to(to);
  }

  [[nodiscard]] std::vector<Cell> grazed_by_shell(Shot shot) const {
    std::vector<Cell> grazed;
    for (const Cell in_blast : ask_(blast_of, shot)) {
      const Cell cell = wrapped_onto(battle_.board, in_blast);
      if (cell != shot.target && stands(battle_[cell]) &&
          ask_(shell_grazes, battle_.board, shot, in_blast))
        grazed.push_back(cell);
    }
    return grazed;
  }

  void damage(Cell cell, int amount) {
    battle_[cell].power -= amount;
    report(Damaged{cell, amount}, state());
  }

  void repair() {
    std::size_t repaired = 0;
    for (const Cell cell : ask_(turret_cells, battle_.board)) {
      if (!ask_(is_repaired, battle_[cell])) continue;
      ++battle_[cell].power;
      ++repaired;
    }
    if (repaired > 0) report(Repaired{repaired}, state());
  }

  Rules ask_;
  Battle battle_;
};

}  // namespace lockstep::turrets::reference
