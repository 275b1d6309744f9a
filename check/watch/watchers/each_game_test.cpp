// The first wrong turn is found in every built-in game.

#include <nlohmann/json.hpp>

#include "check/solution.h"
#include "check/watch/locate.h"
#include "fuzz/trace/panels.h"
#include "fuzz/trace/replay.h"
#include "testing/checking.h"

namespace lockstep::test {
namespace {

constexpr std::size_t kMostPanels = 6;

/// A program that knows the games on some boards by heart, and goes through their turns.
constexpr std::string_view kReplayer = R"(
import json, sys
__states, __answer = json.loads('GAMES')[" ".join(sys.stdin.read().split())]
rows, columns, (a, b, c, d, e, f) = __states[0]
for __state in __states[1:]:
    __next = list(__state)
    rows, columns, (a, b, c, d, e, f) = __next
print(__answer)
)";

/// As a person might keep it: the figures' places by their labels, and for each cell of a panel its
/// number or else whether a figure covers it.
nlohmann::json state_of(const Scene& scene) {
  std::map<std::string, int> rows;
  std::map<std::string, int> columns;
  Grid<int> values(scene.terrain.rows, scene.terrain.columns);
  const auto set = [&](Cell cell, int value) {
    if (values.contains(cell)) values[cell] = value;
  };
  for (const Figure& figure : scene.figures) {
    if (!figure.cell) continue;
    rows[figure.label] = fuzz::within_panel(scene.terrain, *figure.cell).row;
    columns[figure.label] = fuzz::within_panel(scene.terrain, *figure.cell).column;
    set(*figure.cell, -1);
    for (const Cell cell : figure.body) set(cell, -1);
  }
  for (const auto& [cell, value] : scene.terrain.numbers) set(cell, value);
  nlohmann::json panels = nlohmann::json::array();
  for (const Panel& panel : fuzz::panels_of(scene.terrain)) {
    std::vector<std::vector<int>> cells(static_cast<std::size_t>(panel.area.rows));
    for (const Cell cell : panel.area)
      cells[static_cast<std::size_t>(cell.row - panel.area.corner.row)].push_back(values[cell]);
    panels.push_back(cells);
  }
  while (panels.size() < kMostPanels) panels.push_back(0);
  return nlohmann::json::array({rows, columns, panels});
}

nlohmann::json states_of(const Rules& rules, const AnyBoard& board) {
  const fuzz::Playthrough game = fuzz::playthrough_of(rules, rules.reference, board);
  nlohmann::json states = nlohmann::json::array();
  for (int turn = 0; turn <= game.turn_count; ++turn)
    states.push_back(state_of(game.scene_after(turn)));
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
      const nlohmann::json states = states_of(rules, board);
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
    games[single_spaced(game.input.write(board))] = {
        states_of(rules, board), single_spaced(fuzz::right_answer(rules, board))};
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
