// The first wrong turn is found in every built-in game.

#include <nlohmann/json.hpp>

#include "check/solution.h"
#include "check/watch/locate.h"
#include "fuzz/trace/recording.h"
#include "testing/checking.h"

namespace lockstep::test {
namespace {

/// A program that knows the games on some boards by heart, and goes through their turns.
constexpr std::string_view kReplayer = R"(
import json, sys
__states, __answer = json.loads('GAMES')[" ".join(sys.stdin.read().split())]
rows, columns, cells = __states[0]
for __state in __states[1:]:
    __next = list(__state)
    rows, columns, cells = __next
print(__answer)
)";

/// As a person might keep it: the figures' places by their labels, and for each cell its number
/// or else whether a figure covers it.
nlohmann::json state_of(const Scene& scene) {
  std::map<std::string, int> rows;
  std::map<std::string, int> columns;
  std::vector cells(static_cast<std::size_t>(scene.terrain.rows),
                    std::vector(static_cast<std::size_t>(scene.terrain.columns), 0));
  const auto set = [&](Cell cell, int value) {
    if (cell.row > 0)
      cells.at(static_cast<std::size_t>(cell.row - 1))
          .at(static_cast<std::size_t>(cell.column - 1)) = value;
  };
  for (const Figure& figure : scene.figures) {
    if (!figure.cell) continue;
    rows[figure.label] = figure.cell->row;
    columns[figure.label] = figure.cell->column;
    set(*figure.cell, -1);
    for (const Cell cell : figure.body) set(cell, -1);
  }
  for (const auto& [cell, value] : scene.terrain.numbers) set(cell, value);
  return nlohmann::json::array({rows, columns, cells});
}

nlohmann::json states_of(const fuzz::Recording& game) {
  fuzz::Playback playback(game.start);
  nlohmann::json states = nlohmann::json::array({state_of(game.start)});
  for (const fuzz::Turn& turn : game.turns) {
    playback.apply(turn);
    states.push_back(state_of(playback.scene()));
  }
  return states;
}

class EachGameWatched : public Checking, public testing::WithParamInterface<std::string> {
 protected:
  /// Those whose games take a few turns, of which the first changes something.
  static std::vector<AnyBoard> short_boards(const AnyGame& game) {
    constexpr std::size_t kBoards = 16;
    constexpr int kMostTurns = 12;
    const Rules& rules = fuzz::rules_of(game);
    std::vector<AnyBoard> boards;
    for (const AnyBoard& board : check::most_telling_first(game, fuzz::shipped_corpus(game))) {
      const int turns = fuzz::play_out(rules.reference, board).turns;
      if (turns < 2 || turns > kMostTurns) continue;
      const nlohmann::json states = states_of(fuzz::make_trace(rules, board, nullptr).right);
      if (states[0] != states[1]) boards.push_back(board);
      if (boards.size() == kBoards) break;
    }
    return boards;
  }
};

TEST_P(EachGameWatched, ATurnThatChangesNothingIsFound) {
  const AnyGame& game = builtin_game(GetParam());
  const Rules& rules = fuzz::rules_of(game);
  const std::vector<AnyBoard> boards = short_boards(game);
  nlohmann::json games;
  for (const AnyBoard& board : boards) {
    const fuzz::Recording right = fuzz::make_trace(rules, board, nullptr).right;
    games[single_spaced(game.input.write(board))] = {states_of(right), single_spaced(right.answer)};
  }
  nlohmann::json& failing = games[single_spaced(game.input.write(boards.at(0)))];
  failing[0][1] = failing[0][0];
  failing[1] = "wrong";

  request.file = folder.path() / "a.py";
  write_file(request.file, replaced(std::string(kReplayer), "GAMES", games.dump()));
  const check::Workspace workspace;
  const check::Solution solution(request, &game, workspace);
  const check::Judge judge =
      solution.judge(check::build_with_watcher(solution.program), solution.judge(game), 1);
  const std::span passing = std::span(boards).subspan(1);
  const check::Location location =
      check::locate(solution.program.source.value(), {judge, &rules},
                    {boards.front(), {}, passing, passing}, Deadline());
  EXPECT_EQ(location.wrong_turn.value().turn, 1);
  const int line = std::stoi(line_number_of("= __next", std::string(kReplayer)));
  EXPECT_THAT(location.suspicion, Contains(testing::Pair(line, 2)));
}

FOR_EACH_GAME(EachGameWatched);

}  // namespace
}  // namespace lockstep::test
