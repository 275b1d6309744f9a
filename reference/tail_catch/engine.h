// Tail Catch as the rulebook has it (docs/rules/tail-catch.md).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>

#include "reference/tail_catch/events.h"

namespace lockstep::tail_catch::reference {

/// A game in progress.
struct Match {
  const Board& board;
  State state{};
  int round = 0;
};

inline Tile tile_on(const Board& board, Cell cell) {
  return board.tiles.contains(cell) ? board.tiles[cell] : Tile::empty;
}

/// Where the track goes on from a cell, for one who has come from the cell before it.
inline Cell cell_beyond(const Board& board, Cell before, Cell cell) {
  return cell + *std::ranges::find_if(kClockwise, [&](Offset way) {
           return cell + way != before && tile_on(board, cell + way) != Tile::empty;
         });
}

// full-loop: the tail may be beside the head, but the second person is always a 2.
inline Team team_behind(const Board& board, Cell head) {
  const Offset back = *std::ranges::find_if(
      kClockwise, [&](Offset way) { return tile_on(board, head + way) == Tile::middle; });
  std::vector<Cell> people{head, head + back};
  while (board.tiles[people.back()] != Tile::tail)
    people.push_back(cell_beyond(board, people[people.size() - 2], people.back()));
  return {people};
}

// order
enum class Phase : std::uint8_t { move, throw_ball };
inline std::array<Phase, 2> phases() { return {Phase::move, Phase::throw_ball}; }
inline bool is_finished(const Match& match) { return match.round >= match.board.rounds; }

// move, full-loop: the cell ahead is free track, or else the one that the tail leaves.
inline Cell cell_ahead(const Board& board, const Team& team) {
  return cell_beyond(board, team.people[1], team.people[0]);
}
inline void step_forward(const Board& board, Team& team) {
  const Cell ahead = cell_ahead(board, team);
  team.people.pop_back();
  team.people.insert(team.people.begin(), ahead);
}

// wrap: a lap is 4n throws, numbered from 1.
inline int throw_in_lap(int size, int round) { return wrapped(round, 4 * size); }

// throw
struct Throw {
  Cell start;
  Offset way;
};
inline Throw throw_numbered(int size, int number) {
  const int i = wrapped(number, size);
  if (number <= size) return {{i, 1}, kRight};
  if (number <= 2 * size) return {{size, i}, kUp};
  if (number <= 3 * size) return {{size + 1 - i, size}, kLeft};
  return {{1, size + 1 - i}, kDown};
}
inline std::vector<Cell> line_of(const Board& board, Throw ball) {
  std::vector<Cell> line;
  for (Cell cell = ball.start; board.tiles.contains(cell); cell = cell + ball.way)
    line.push_back(cell);
  return line;
}

// first-hit
inline std::optional<TeamId> team_on(const State& state, Cell cell) {
  for (TeamId id = 0; id < state.teams.size(); ++id) {
    if (std::ranges::count(state.teams[id].people, cell) > 0) return id;
  }
  return std::nullopt;
}

// score: the head is number 1.
inline int number_in(const Team& team, Cell cell) {
  return static_cast<int>(std::ranges::find(team.people, cell) - team.people.begin()) + 1;
}
inline int points_for(int number) { return number * number; }
inline void award(Team& team, int points) { team.points += points; }
inline int points_in_all(const State& state) {
  int points = 0;
  for (const Team& team : state.teams) points += team.points;
  return points;
}

// reverse: nobody changes cell.
inline void turn_round(Team& team) { std::ranges::reverse(team.people); }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = tail_catch::Board;

  explicit Engine(const Board& board, Rules rules = {}) : ask_(std::move(rules)), match_{board} {
    for (const Cell head : board.tiles.cells_with(Tile::head))
      match_.state.teams.push_back(ask_(team_behind, board, head));
  }

  void play_turn() {
    ++match_.round;
    match_.state.ball.clear();
    for (const Phase phase : ask_(phases)) phase == Phase::move ? move_teams() : throw_ball();
  }

  [[nodiscard]] bool over() const { return ask_(is_finished, match_); }
  [[nodiscard]] const State& state() const { return match_.state; }
  [[nodiscard]] int answer() const { return ask_(points_in_all, state()); }
  Match& position() { return match_; }

 private:
  void move_teams() {
    for (TeamId id = 0; id < state().teams.size(); ++id) {
      ask_(step_forward, match_.board, match_.state.teams[id]);
      report(Moved{id}, state());
    }
  }

  void throw_ball() {
    const int size = match_.board.size;
    const Throw ball = ask_(throw_numbered, size, ask_(throw_in_lap, size, match_.round));
    match_.state.ball = ask_(line_of, match_.board, ball);
    report(Thrown{}, state());
    for (const Cell cell : state().ball) {
      if (const std::optional<TeamId> id = ask_(team_on, state(), cell))
        return catch_ball(*id, cell);
    }
    report(Missed{}, state());
  }

  void catch_ball(TeamId id, Cell cell) {
    Team& team = match_.state.teams[id];
    const int number = ask_(number_in, team, cell);
    const int points = ask_(points_for, number);
    ask_(award, team, points);
    report(Caught{id, cell, number, points}, state());
    ask_(turn_round, team);
    report(Reversed{id}, state());
  }

  Rules ask_;
  Match match_;
};

}  // namespace lockstep::tail_catch::reference
