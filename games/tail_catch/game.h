#pragma once

#include <string>
#include <vector>

#include <lockstep/kit.h>

#include "reference/tail_catch/engine.h"

namespace lockstep::tail_catch {

using Situations = lockstep::Situations<Board, State, Event>;

/// Boards whose loops keep the promises, which no change of single tiles would.
struct Boards {
  static void format(auto& text, Board& board) {
    text.side(board.size, {"the board size n", kMinSize, kMaxSize});
    text.number(board.teams, {"the number of teams m", 1, kMaxTeams});
    text.turns(board.rounds, {"the number of rounds k", 1, kMaxRounds}).end_line();
    text.grid(board.tiles, {"a cell in row {row}", 0, 4,
                            "0 (empty), 1 (head), 2 (middle), 3 (tail) or 4 (track)"});
  }

  static std::string broken_promise(const Board& board);

  static Board generate(Random& random, int size);
  static Board generate_uniform(Random& random);
  static Board vary(const Board& board, Random& random);
  static std::vector<Board> shrinks(const Board& board);
};

/// How many of the four cells beside this one are track, with or without a person.
int track_beside(const Grid<Tile>& tiles, Cell cell);

/// The cells of a loop in order, starting with these two.
std::vector<Cell> loop_from(const Board& board, Cell first, Cell second);

inline bool fills_its_loop(const Board& board, const Team& team) {
  return reference::cell_ahead(board, team) == team.people.back();
}

Scene draw(const Board& board, const State& state);
Narration tell_of(const Board& board, const Event& event, const State& state);
Mistakes mistakes();
Situations situations();

}  // namespace lockstep::tail_catch
