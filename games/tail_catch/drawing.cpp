// Tail Catch in pictures and in words.

#include <algorithm>
#include <string>
#include <vector>

#include "games/tail_catch/game.h"

namespace lockstep::tail_catch {
namespace {

/// The grid as an input would have it now, which is what most programs keep.
Grid<int> codes_of(const Board& board, const State& state) {
  Grid<int> codes(board.size, board.size);
  const auto mark = [&](Cell cell, Tile tile) { codes[cell] = static_cast<int>(tile); };
  for (const Cell cell : codes.cells()) {
    if (board.tiles[cell] != Tile::empty) mark(cell, Tile::track);
  }
  for (const Team& team : state.teams) {
    for (const Cell cell : team.people) mark(cell, Tile::middle);
    mark(team.people.front(), Tile::head);
    mark(team.people.back(), Tile::tail);
  }
  return codes;
}

}  // namespace

Scene draw(const Board& board, const State& state) {
  const Grid<int> codes = codes_of(board, state);
  Paint track{say("free track"), '+', Tint::green, codes.cells_with(static_cast<int>(Tile::track))};
  std::erase_if(track.cells, [&](Cell cell) { return std::ranges::count(state.ball, cell) > 0; });
  const Paint ball{say("the ball's line"), '~', Tint::yellow, state.ball};
  Scene scene{{board.size, board.size, {track, ball}, numbers_on(codes)},
              {},
              {{"points in all", reference::points_in_all(state)}}};
  for (const Team& team : state.teams) {
    const std::size_t number = scene.figures.size() + 1;
    const Cell head = team.people.front();
    scene.figures.push_back({.name = say("team {team}", number),
                             .label = std::to_string(number),
                             .cell = head,
                             .facing = facing_of(reference::cell_ahead(board, team) - head),
                             .facts = {{"score", team.points}},
                             .body = {team.people.begin() + 1, team.people.end()},
                             .is_chain = true});
  }
  return scene;
}

Narration tell_of(const Board& board, const Event& event, const State& state) {
  return tell(
      event,
      [&](const Moved& e) -> Narration {
        const Team& team = state.teams[e.team];
        if (fills_its_loop(board, team)) {
          return {"moved", "full-loop",
                  say("team {team} fills its loop, and moves: its head is on {head}, and its tail "
                      "on {tail}",
                      e.team + 1, team.people.front(), team.people.back())};
        }
        return {"moved", "move",
                say("team {team} moves: its head is on {head}, and its tail on {tail}", e.team + 1,
                    team.people.front(), team.people.back())};
      },
      [&](Thrown) {
        if (state.ball.empty()) return say("no ball is thrown");
        return say("the ball is thrown from {first} toward {last}", state.ball.front(),
                   state.ball.back());
      },
      [](Missed) { return say("nobody catches the ball"); },
      [](const Caught& e) {
        return say("number {number} of team {team} catches the ball on {cell}, and scores {points}",
                   e.number, e.team + 1, e.cell, e.points);
      },
      [&](const Reversed& e) {
        return say("team {team} reverses: its head is on {head}", e.team + 1,
                   state.teams[e.team].people.front());
      });
}

}  // namespace lockstep::tail_catch
