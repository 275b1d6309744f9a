// Tree Kill in pictures and in words.

#include <algorithm>
#include <climits>
#include <vector>

#include "games/tree_kill/game.h"

namespace lockstep::tree_kill {

Scene scene(const Board& board, const State& state) {
  Paint walls{say("a wall"), '#', Tint::blue};
  Paint poisoned{say("poison"), 'x', Tint::red};
  Paint fading{say("poison that has one year left"), '~', Tint::yellow};
  std::vector<CellNumber> woods;
  for (const Cell cell : state.plots.cells()) {
    const Plot& plot = state.plots[cell];
    if (plot.is_wall) walls.cells.push_back(cell);
    if (plot.poison > 0) (plot.poison == 1 ? fading : poisoned).cells.push_back(cell);
    if (plot.trees > 0)
      woods.push_back({cell, static_cast<int>(std::min<Trees>(plot.trees, INT_MAX))});
  }
  return {.terrain = {board.size, board.size, {walls, poisoned, fading}, woods},
          .totals = {{"trees killed", static_cast<std::int64_t>(state.killed)}}};
}

Narration narrate(const Board& /*board*/, const Event& event, const State& /*state*/) {
  return tell(
      event,
      [](const Grew& e) {
        return e.trees == 0 ? say("no wood has another beside it, so none grows")
                            : counted(e.trees, "the woods grow by {count} tree in all",
                                      "the woods grow by {count} trees in all");
      },
      [](const Seeded& e) {
        return counted(e.trees, "the woods seed {count} tree on the free cells beside them",
                       "the woods seed {count} trees on the free cells beside them");
      },
      [](const Recovered& e) { return say("the poison wears off on {cells}", listed(e.cells)); },
      [](const Aimed& e) {
        return say("a spray on {cell} would kill the most trees: {trees}", e.target, e.trees);
      },
      [](const Sprayed& e) {
        return say("the spray covers {cells}, and kills {trees}", listed(e.covered), e.killed);
      },
      [](LayBare) { return say("no tree is left, so nothing is sprayed"); });
}

}  // namespace lockstep::tree_kill
