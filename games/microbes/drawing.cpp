// Microbes in pictures and in words.

#include <string>
#include <vector>

#include "games/microbes/game.h"

namespace lockstep::microbes {
namespace {

using reference::group_of;
using reference::size_of;

Figure figure_of(const Group& group, bool is_in_dish) {
  Figure figure{.name = say("group {group}", group.id),
                .label = std::to_string(group.id),
                .facts = {{"area", size_of(group)}}};
  if (is_in_dish && !group.cells.empty()) {
    figure.cell = group.cells.front();
    figure.body.assign(group.cells.begin() + 1, group.cells.end());
  }
  return figure;
}

/// The statement names a rectangle by two points.
Cell lower_left(const Rectangle& area) { return from_zero(area.corner); }
Cell upper_right(const Rectangle& area) { return area.far_corner(); }

}  // namespace

Scene draw(const Board& board, const State& state) {
  Scene scene{{.rows = board.size, .columns = board.size, .numbering = Numbering::x_and_y}};
  for (const Group& group : state.groups) scene.figures.push_back(figure_of(group, true));
  for (const Group& group : state.waiting) scene.figures.push_back(figure_of(group, false));
  for (int experiment = 0; const int score : state.scores)
    scene.totals.push_back({"score of experiment {experiment}", score, ++experiment});
  return scene;
}

Narration tell_of(const Board& board, const Event& event, const State& state) {
  return tell(
      event,
      [](const Dropped& e) {
        return Narration{Dropped::kKind.name, Dropped::kKind.rule,
                         say("group {group} is dropped on the rectangle from {low} to {high}",
                             e.group, lower_left(e.area), upper_right(e.area)),
                         e.area};
      },
      [&](const Bitten& e) {
        return say("group {group} is partly eaten, and has an area of {area} left", e.group,
                   size_of(group_of(state, e.group)));
      },
      [](const Eaten& e) { return say("group {group} is eaten whole", e.group); },
      [&](const Split& e) {
        const std::size_t pieces = pieces_of(board, e.group.cells).size();
        // Only a mistake lets a group die that is in one piece.
        if (pieces == 1) return say("group {group} is in one piece, and yet dies", e.group.id);
        return say("group {group} is cut into {pieces} pieces, and dies", e.group.id, pieces);
      },
      [&](LinedUp) {
        std::vector<std::string> ids;
        for (const Group& group : state.waiting) ids.push_back(std::to_string(group.id));
        return say("the groups move to a new dish in the order {groups}", listed(ids));
      },
      [&](const Placed& e) {
        const Rectangle box = reference::box_of(group_of(state, e.group));
        return Narration{Placed::kKind.name, Placed::kKind.rule,
                         say("group {group} is put between {low} and {high}", e.group,
                             lower_left(box), upper_right(box)),
                         box};
      },
      [](const LeftBehind& e) { return say("group {group} fits nowhere, and is gone", e.group); },
      [&](const Touched& e) {
        return say(
            "group {group} [area {area}] touches group {other} [area {its_area}], which scores "
            "{points}",
            e.group, size_of(group_of(state, e.group)), e.other, size_of(group_of(state, e.other)),
            e.points);
      },
      [&](Scored) { return say("the experiment scores {score}", state.scores.back()); });
}

}  // namespace lockstep::microbes
