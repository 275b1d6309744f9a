// The subtle things that a game of Tail Catch can contain.

#include <algorithm>
#include <array>
#include <vector>

#include "games/tail_catch/game.h"

namespace lockstep::tail_catch {
namespace {

/// A team's first move, which shows its loop.
struct Circuit : Situations::After<Moved> {
  [[nodiscard]] bool has(Cell cell) const { return std::ranges::count(loop, cell) > 0; }

  [[nodiscard]] int corners() const {
    return static_cast<int>(std::ranges::count_if(loop, [&](Cell cell) {
      return (reference::tile_on(board, cell + kLeft) == Tile::empty) !=
             (reference::tile_on(board, cell + kRight) == Tile::empty);
    }));
  }

  /// Whether a cell meets other track at a corner alone, of this loop or of another.
  [[nodiscard]] bool touches(bool itself) const {
    const auto is_empty = [&](Cell cell) { return reference::tile_on(board, cell) == Tile::empty; };
    return std::ranges::any_of(loop, [&](Cell cell) {
      return std::ranges::any_of(std::array{kLeft, kRight}, [&](Offset side) {
        const Cell across = cell + kDown + side;
        return !is_empty(across) && is_empty(cell + kDown) && is_empty(cell + side) &&
               has(across) == itself;
      });
    });
  }

  /// A ray from a point inside a loop crosses it an odd number of times.
  [[nodiscard]] bool surrounds(Cell point) const {
    const auto crossings = std::ranges::count_if(loop, [&](Cell cell) {
      return cell.row == point.row && cell.column < point.column &&
             reference::tile_on(board, cell + kUp) != Tile::empty;
    });
    return crossings % 2 == 1 && !has(point);
  }

  const Team& team = state.teams[event.team];
  /// Empty after round 1, as the loop stays the same.
  std::vector<Cell> loop =
      turn == 1 ? loop_from(board, team.people[0], team.people[1]) : std::vector<Cell>();
};

struct Catch : Situations::After<Caught> {
  [[nodiscard]] bool comes_from(Offset way) const { return state.ball[1] - state.ball[0] == way; }

  [[nodiscard]] bool has_passed_track() const {
    return std::any_of(state.ball.begin(), std::ranges::find(state.ball, event.cell),
                       [&](Cell cell) { return board.tiles[cell] != Tile::empty; });
  }

  [[nodiscard]] bool shields_another_team() const {
    return std::ranges::any_of(state.ball, [&](Cell cell) {
      return reference::team_on(state, cell).value_or(event.team) != event.team;
    });
  }

  const Team& team = state.teams[event.team];
  bool is_full = fills_its_loop(board, team);
  bool is_tail = event.cell == team.people.back();
};

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on<Moved, Circuit>({
    {"loop-of-four", "move", "a loop is 2 by 2 cells", [](auto& c) { return c.loop.size() == 4; }},
    {"winding-loop", "move", "a loop is no rectangle", [](auto& c) { return c.corners() > 4; }},
    {"loop-touches-itself", "move", "a loop touches itself at a corner", [](auto& c) { return c.touches(true); }},
    {"loops-touch", "move", "two loops touch at a corner", [](auto& c) { return c.touches(false); }},
    {"nested-loops", "move", "one loop lies inside another",
     [](auto& c) { return std::ranges::any_of(c.state.teams, [&](const Team& t) { return c.surrounds(t.people[0]); }); }},
    {"team-of-three", "move", "a team has three people", [](auto& c) { return c.team.people.size() == kMinPeople; }},
    {"one-free-cell", "move", "a team fills all but one cell of its loop",
     [](auto& c) { return c.loop.size() == c.team.people.size() + 1; }},
    {"full-loop", "full-loop", "a team fills its loop", [](auto& c) { return c.loop.size() == c.team.people.size(); }},
    {"full-loop-before-another", "full-loop", "a team that fills its loop is listed before another team",
     [](auto& c) { return c.loop.size() == c.team.people.size() && c.event.team + 1 < c.state.teams.size(); }},
    {"long-team", "limits", "a team has 100 people or more", [](auto& c) { return c.team.people.size() >= 100; }},
  });
  all.on<Caught, Catch>({
    {"caught-in-full-loop", "full-loop", "a team that fills its loop catches the ball", [](auto& c) { return c.is_full; }},
    {"caught-from-the-left", "throw", "a ball from the left is caught", [](auto& c) { return c.comes_from(kRight); }},
    {"caught-from-the-bottom", "throw", "a ball from the bottom is caught", [](auto& c) { return c.comes_from(kUp); }},
    {"caught-from-the-right", "throw", "a ball from the right is caught", [](auto& c) { return c.comes_from(kLeft); }},
    {"caught-from-the-top", "throw", "a ball from the top is caught", [](auto& c) { return c.comes_from(kDown); }},
    {"caught-at-end-of-side", "throw", "the last ball from a side is caught",
     [](auto& c) { return c.turn % c.board.size == 0; }},
    {"caught-in-round-4n", "wrap", "the ball of round 4n is caught", [](auto& c) { return c.turn == 4 * c.board.size; }},
    {"caught-in-second-lap", "wrap", "a ball is caught after round 4n", [](auto& c) { return c.turn > 4 * c.board.size; }},
    {"caught-in-third-lap", "wrap", "a ball is caught after round 8n", [](auto& c) { return c.turn > 8 * c.board.size; }},
    {"caught-on-first-cell", "first-hit", "the ball is caught on the first cell of its line",
     [](auto& c) { return c.event.cell == c.state.ball.front(); }},
    {"caught-on-last-cell", "first-hit", "the ball is caught on the last cell of its line",
     [](auto& c) { return c.event.cell == c.state.ball.back(); }},
    {"caught-beyond-track", "first-hit", "the ball crosses free track before it is caught",
     [](auto& c) { return c.has_passed_track(); }},
    {"two-teams-on-the-line", "first-hit", "two teams are on the ball's line", [](auto& c) { return c.shields_another_team(); }},
    {"head-catches", "score", "a head catches the ball", [](auto& c) { return c.event.number == 1; }},
    {"tail-catches", "score", "a tail catches the ball", [](auto& c) { return c.is_tail; }},
    {"tail-beside-head-catches", "score", "a tail that is beside its head catches the ball",
     [](auto& c) { return c.is_full && c.is_tail; }},
    {"nearer-over-the-gap", "score", "the catcher in a full loop is nearer to the head by way of the tail",
     [](auto& c) { return c.is_full && 2 * c.event.number > std::ssize(c.team.people) + 2; }},
    {"two-teams-score", "score", "two teams have points",
     [](auto& c) { return reference::points_in_all(c.state) > c.team.points; }},
    {"catches-after-reversing", "reverse", "a team that has reversed catches the ball again",
     [](auto& c) { return c.team.points > c.event.points; }},
    {"million-points", "limits", "a team has a million points", [](auto& c) { return c.team.points >= 1'000'000; }},
  });
  all.after_turn({
    {"no-points", "first-hit", "the game ends with no points",
     [](auto& t) { return t.turn == t.board.rounds && reference::points_in_all(t.state) == 0; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::tail_catch
