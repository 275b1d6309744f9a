// Known mistakes in Tail Catch.

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "games/tail_catch/game.h"

namespace lockstep::tail_catch {
namespace {

using namespace reference;

int people_in(const Team& team) { return static_cast<int>(team.people.size()); }

/// Something that a mistake remembers of each team.
struct TeamFlags {
  bool& of(const Team& team, const Match& match) {
    return flags[static_cast<TeamId>(&team - match.state.teams.data())];
  }

  std::array<bool, kMaxTeams> flags{};
};

/// The throws that go this way start from the far end of the side.
ChangedRules lines_swapped(Offset way) {
  return adjust(throw_numbered, [=](Throw ball, int size, int) {
    int& line = way.down == 0 ? ball.start.row : ball.start.column;
    if (ball.way == way) line = size + 1 - line;
    return ball;
  });
}

/// The throws that should go this way go the opposite way, along the right line.
ChangedRules thrown_backward(Offset way) {
  return adjust(throw_numbered, [=](Throw ball, int size, int) {
    return ball.way == way ? Throw{ball.start + way * (size - 1), way * -1} : ball;
  });
}

/// The ball runs only along the part of its line that is left by `cut`.
ChangedRules line_is_cut(void (*cut)(std::vector<Cell>& line, const Match&)) {
  return adjust(line_of, [=](std::vector<Cell> line, const Board&, Throw, const Match& match) {
    if (!line.empty()) cut(line, match);
    return line;
  });
}

ChangedRules ball_passes(Cell (*person)(const Team&)) {
  return adjust(team_on, [=](std::optional<TeamId> id, const State& state, Cell cell) {
    return id && person(state.teams[*id]) == cell ? std::nullopt : id;
  });
}

/// Each other team on the ball's line scores too, and reverses.
void others_catch(const Team& catchers, Match& match) {
  for (Team& team : match.state.teams) {
    const auto cell = std::ranges::find_first_of(match.state.ball, team.people);
    if (&team == &catchers || cell == match.state.ball.end()) continue;
    award(team, points_for(number_in(team, *cell)));
    turn_round(team);
  }
}

bool runs_clockwise(const Board& board, const Team& team) {
  const std::vector<Cell> loop = loop_from(board, team.people[1], team.people[0]);
  const auto corner = std::ranges::min_element(loop);
  return (corner + 1 == loop.end() ? loop.front() : corner[1]) == *corner + kRight;
}

}  // namespace

// clang-format off
Mistakes mistakes() {  // NOLINT(readability-function-cognitive-complexity): a table
  return {
    {"throws-before-moving", "order", "The ball is thrown before the teams move.",
     always(phases, std::array{Phase::throw_ball, Phase::move})},
    {"one-round-short", "order", "Only k - 1 rounds are played.",
     replace(is_finished, [](const Match& match) { return match.round >= match.board.rounds - 1; })},
    {"one-round-more", "order", "k + 1 rounds are played.",
     replace(is_finished, [](const Match& match) { return match.round > match.board.rounds; })},

    {"all-start-clockwise", "move", "Every team starts clockwise, whichever end its head is at.",
     adjust(team_behind, [](Team team, const Board& board, Cell) {
       if (!runs_clockwise(board, team)) turn_round(team);
       return team;
     })},
    {"tail-stays", "move", "The tail does not leave its cell, so a team grows until it fills its loop.",
     wrap(step_forward, [](auto right, const Board& board, Team& team) {
       const Cell tail = team.people.back();
       right(board, team);
       if (std::ranges::count(team.people, tail) == 0) team.people.push_back(tail);
     })},
    {"one-free-cell-blocks", "move", "A team does not move if only one cell of its loop is free.",
     wrap(step_forward, [](auto right, const Board& board, Team& team) {
       const Cell ahead = cell_ahead(board, team);
       if (cell_beyond(board, team.people.front(), ahead) != team.people.back()) right(board, team);
     })},

    {"full-loop-stands-still", "full-loop", "A team that fills its loop does not move, as its head finds no 4.",
     wrap(step_forward, [](auto right, const Board& board, Team& team) {
       if (!fills_its_loop(board, team)) right(board, team);
     })},
    {"full-loop-moves-backward", "full-loop", "In a team that fills its loop, the head steps to the second person's cell.",
     wrap(step_forward, [](auto right, const Board& board, Team& team) {
       if (!fills_its_loop(board, team)) return right(board, team);
       std::ranges::rotate(team.people, team.people.begin() + 1);
     })},
    {"full-loop-ends-the-moves", "full-loop", "After a team that fills its loop has moved, the later teams do not.",
     wrap(step_forward, [](auto right, const Board& board, Team& team, const Match& match) {
       const auto is_full = [&](const Team& earlier) { return fills_its_loop(board, earlier); };
       if (std::none_of(match.state.teams.data(), &std::as_const(team), is_full)) right(board, team);
     })},
    {"tail-taken-for-second", "full-loop", "If the tail is beside the head, it is taken for the second person.",
     adjust(team_behind, [](Team team, const Board& board, Cell) {
       if (fills_its_loop(board, team)) std::reverse(team.people.begin() + 1, team.people.end());
       return team;
     })},

    {"second-side-from-the-right", "throw", "Rounds n + 1 to 2n take the columns from right to left.", lines_swapped(kUp)},
    {"third-side-from-the-top", "throw", "Rounds 2n + 1 to 3n take the rows from top to bottom.", lines_swapped(kLeft)},
    {"fourth-side-from-the-left", "throw", "Rounds 3n + 1 to 4n take the columns from left to right.", lines_swapped(kDown)},
    {"second-side-throws-down", "throw", "In rounds n + 1 to 2n the ball runs from top to bottom.", thrown_backward(kUp)},
    {"third-side-throws-right", "throw", "In rounds 2n + 1 to 3n the ball runs from left to right.", thrown_backward(kLeft)},
    {"fourth-side-throws-up", "throw", "In rounds 3n + 1 to 4n the ball runs from bottom to top.", thrown_backward(kDown)},
    {"side-changes-early", "throw", "The side is the round divided by n, so rounds n, 2n, 3n and 4n get the next side's last line.",
     wrap(throw_numbered, [](auto right, int size, int number) {
       return right(size, number % size == 0 ? throw_in_lap(size, number + size) : number);
     })},
    {"line-is-round-modulo-4", "throw", "The line on a side is the round modulo 4, not modulo n.",
     wrap(throw_numbered, [](auto right, int size, int number) {
       return right(size, number - wrapped(number, size) + wrapped(wrapped(number, 4), size));
     })},
    {"starts-in-row-2", "throw", "Every throw is that of the round after, so the first is along row 2.",
     wrap(throw_numbered, [](auto right, int size, int number) { return right(size, throw_in_lap(size, number + 1)); })},

    {"no-ball-after-4n", "wrap", "No ball is thrown after round 4n.",
     line_is_cut([](std::vector<Cell>& line, const Match& match) {
       if (match.round > 4 * match.board.size) line.clear();
     })},
    {"no-ball-after-8n", "wrap", "4n is taken from the round only once, so no ball is thrown after round 8n.",
     line_is_cut([](std::vector<Cell>& line, const Match& match) {
       if (match.round > 8 * match.board.size) line.clear();
     })},
    {"round-4n-is-missed", "wrap", "The round is taken modulo 4n, and no ball is thrown when that is 0.",
     line_is_cut([](std::vector<Cell>& line, const Match& match) {
       if (match.round % (4 * match.board.size) == 0) line.clear();
     })},
    {"stays-on-fourth-side", "wrap", "After round 4n every ball comes from the top.",
     adjust(throw_in_lap, [](int number, int size, int round) {
       return round > 4 * size ? 3 * size + wrapped(round, size) : number;
     })},
    {"lap-is-one-short", "wrap", "The throws start again after 4n - 1 rounds.",
     replace(throw_in_lap, [](int size, int round) { return wrapped(round, 4 * size - 1); })},
    {"lap-is-n-squared", "wrap", "The throws start again after n * n rounds.",
     replace(throw_in_lap, [](int size, int round) { return throw_in_lap(size, wrapped(round, size * size)); })},

    {"first-cell-is-skipped", "first-hit", "The ball passes a person on the first cell of its line.",
     line_is_cut([](std::vector<Cell>& line, const Match&) { line.erase(line.begin()); })},
    {"last-cell-is-skipped", "first-hit", "The ball does not reach the last cell of its line.",
     line_is_cut([](std::vector<Cell>& line, const Match&) { line.pop_back(); })},
    {"track-stops-the-ball", "first-hit", "The ball stops at the first cell of track, even if nobody is on it.",
     line_is_cut([](std::vector<Cell>& line, const Match& match) {
       const auto track = std::ranges::find_if(line, [&](Cell cell) { return match.board.tiles[cell] != Tile::empty; });
       if (track != line.end()) line.erase(track + 1, line.end());
     })},
    {"head-never-catches", "first-hit", "The ball passes a head.",
     ball_passes([](const Team& team) { return team.people.front(); })},
    {"tail-never-catches", "first-hit", "The ball passes a tail.",
     ball_passes([](const Team& team) { return team.people.back(); })},
    {"every-team-catches", "first-hit", "The ball goes on after a catch, and each team on its line catches it once.",
     wrap(award, [](auto right, Team& team, int points, Match& match) {
       right(team, points);
       others_catch(team, match);
     })},
    {"teams-catch-in-order", "first-hit", "Of the teams on the ball's line, the one that is listed first catches it, not the nearest.",
     adjust(team_on, [](std::optional<TeamId> id, const State& state, Cell) -> std::optional<TeamId> {
       for (TeamId earlier = 0; id && earlier < *id; ++earlier) {
         if (std::ranges::find_first_of(state.ball, state.teams[earlier].people) != state.ball.end()) return std::nullopt;
       }
       return id;
     })},

    {"head-is-number-0", "score", "The people are numbered from 0.",
     adjust(number_in, [](int number, const Team&, Cell) { return number - 1; })},
    {"number-is-not-squared", "score", "A catch scores the catcher's number, not its square.",
     replace(points_for, [](int number) { return number; })},
    {"counts-the-short-way", "score", "In a team that fills its loop, the count takes the shorter way from the head.",
     adjust(number_in, [](int number, const Team& team, Cell, const Match& match) {
       return fills_its_loop(match.board, team) ? std::min(number, people_in(team) + 2 - number) : number;
     })},
    {"tail-beside-head-is-second", "score", "A tail that is beside its head scores as number 2.",
     adjust(number_in, [](int number, const Team& team, Cell cell, const Match& match) {
       return cell == team.people.back() && fills_its_loop(match.board, team) ? 2 : number;
     })},
    {"number-is-distance", "score", "The catcher's number comes from his distance to the head across the grid.",
     replace(number_in, [](const Team& team, Cell cell) { return steps_between(team.people.front(), cell) + 1; })},
    {"only-last-catch-counts", "score", "A team's points are overwritten by each catch.",
     wrap(award, [](auto right, Team& team, int points) {
       team.points = 0;
       right(team, points);
     })},
    {"best-team-only", "score", "The answer is the points of the best team.",
     replace(points_in_all, [](const State& state) { return std::ranges::max_element(state.teams, {}, &Team::points)->points; })},

    {"never-reverses", "reverse", "The reversal is lost, as when the 1 and the 3 on the grid are not swapped.",
     replace(turn_round, [](Team&) {})},
    {"reverses-before-scoring", "reverse", "The team reverses before it scores, so the count runs from the tail.",
     adjust(number_in, [](int number, const Team& team, Cell) { return people_in(team) + 1 - number; })},
    {"all-teams-reverse", "reverse", "Every team reverses after a catch.",
     replace(turn_round, [](Team&, Match& match) {
       for (Team& team : match.state.teams) turn_round(team);
     })},
    {"reverses-only-once", "reverse", "A team that has reversed never turns back.",
     wrap(turn_round, [has_reversed = TeamFlags()](auto right, Team& team, const Match& match) mutable {
       if (!std::exchange(has_reversed.of(team, match), true)) right(team);
     })},
    {"numbers-never-reverse", "reverse", "A team goes the other way, but its people keep their first numbers.",
     adjust(number_in, [is_reversed = TeamFlags()](int number, const Team& team, Cell, const Match& match) mutable {
       bool& is = is_reversed.of(team, match);
       return std::exchange(is, !is) ? people_in(team) + 1 - number : number;
     })},

    {"line-20-is-lost", "limits", "The arrays are too small, so the ball meets nobody in row 20 or column 20.",
     adjust(team_on, [](std::optional<TeamId> id, const State&, Cell cell) {
       return cell.row == kMaxSize || cell.column == kMaxSize ? std::nullopt : id;
     })},
  };
}
// clang-format on

}  // namespace lockstep::tail_catch
