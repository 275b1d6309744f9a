// Hide and Seek in pictures and in words.

#include <optional>
#include <string>
#include <vector>

#include "games/hide_and_seek/game.h"

namespace lockstep::hide_and_seek {
namespace {

Figure figure_of(RunnerId id, const State& state) {
  // The place's name keeps this message apart from Maze Runner's, which translates otherwise.
  Figure figure{say("runner {number}", id + 1), std::to_string(id + 1)};
  if (const std::optional<Runner>& runner = state.runners[id]) {
    figure.cell = runner->cell;
    figure.facing = facing_of(runner->heading);
  }
  return figure;
}

std::vector<Total> totals_of(const State& state) { return {{"score", state.score}}; }

/// A mutant's runner wipes out those whom he steps on. The state does not say where they were, but
/// they must have started in that cell's row or column.
SceneChange change_by_run(const Board& board, const Ran& run, const State& state) {
  SceneChange change{{figure_of(run.runner, state)}};
  for (RunnerId id = 0; id < state.runners.size(); ++id) {
    if (state.runners[id]) continue;
    const Offset apart = board.runners[id].cell - run.after.cell;
    if (apart.down == 0 || apart.right == 0) change.figures.push_back(figure_of(id, state));
  }
  return change;
}

Narration narrate_run(const Ran& run) {
  const RunnerId number = run.runner + 1;
  const std::string way = to_string(facing_of(run.after.heading));
  if (run.stayed() && run.turned()) {
    return {"blocked", "blocked",
            say("runner {runner} turns to face {way}, but the seeker is in his way", number, way)};
  }
  if (run.stayed())
    return {"blocked", "blocked",
            say("runner {runner} has the seeker in his way, and stays", number)};
  if (run.turned()) {
    return {"bounced", "bounce",
            say("runner {runner} turns round at the edge and steps {way} to {cell}", number, way,
                run.after.cell)};
  }
  return {"ran", "range", say("runner {runner} runs {way} to {cell}", number, way, run.after.cell)};
}

}  // namespace

Scene scene(const Board& board, const State& state) {
  Paint sight{say("in the seeker's sight"), '*', Tint::yellow};
  for (const Cell cell : reference::sight_of(board, state)) {
    if (!reference::has_tree(board, cell)) sight.cells.push_back(cell);
  }
  Scene drawn{{board.size, board.size, {{say("a tree"), '#', Tint::green, board.trees}, sight}}};
  drawn.figures.push_back({.name = say("the seeker"),
                           .label = "S",
                           .cell = state.seeker,
                           .facing = facing_of(state.facing)});
  for (RunnerId id = 0; id < state.runners.size(); ++id)
    drawn.figures.push_back(figure_of(id, state));
  drawn.totals = totals_of(state);
  return drawn;
}

std::optional<SceneChange> scene_change(const Board& board, const Event& event,
                                        const State& state) {
  if (const auto* e = std::get_if<Ran>(&event)) return change_by_run(board, *e, state);
  if (const auto* e = std::get_if<Caught>(&event))
    return SceneChange{.figures = {figure_of(e->runner, state)}, .totals = totals_of(state)};
  if (std::holds_alternative<Hidden>(event)) return SceneChange{};
  return std::nullopt;
}

Narration narrate(const Board& /*board*/, const Event& event, const State& state) {
  return tell(
      event, [](const Ran& e) { return narrate_run(e); },
      [&](const Walked& e) {
        return Narration{"walked", e.is_returning ? "return" : "spiral",
                         say("the seeker walks to {cell} and faces {way}", state.seeker,
                             to_string(facing_of(state.facing)))};
      },
      [](const Hidden& e) {
        return say("runner {runner} is hidden by the tree on {cell}", e.runner + 1, e.cell);
      },
      [](const Caught& e) {
        return say("runner {runner} is caught on {cell}, which adds {points} to the score",
                   e.runner + 1, e.cell, e.points);
      });
}

}  // namespace lockstep::hide_and_seek
