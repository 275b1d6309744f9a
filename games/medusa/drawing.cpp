// Medusa in pictures and in words.

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/medusa/game.h"

namespace lockstep::medusa {
namespace {

/// A cell has one paint, so there is one for each view of each kind of ground.
std::vector<Paint> paints_of(const Board& board, const Sight& sight) {
  std::vector<Paint> paints{{say("in her sight"), '*', Tint::yellow},
                            {say("in a shadow"), '~', Tint::green},
                            {say("not road"), '#', Tint::blue},
                            {say("not road, in her sight"), '%', Tint::yellow},
                            {say("not road, in a shadow"), '=', Tint::green}};
  for (const Cell cell : board.tiles.cells()) {
    const bool is_road = board.tiles[cell] == Tile::road;
    if (sight[cell] == View::seen) {
      paints[is_road ? 0 : 3].cells.push_back(cell);
    } else if (sight[cell] == View::hidden) {
      paints[is_road ? 1 : 4].cells.push_back(cell);
    } else if (!is_road) {
      paints[2].cells.push_back(cell);
    }
  }
  return paints;
}

Figure figure_of(WarriorId id, const Warrior& warrior) {
  return {.name = say("warrior {warrior}", id + 1),
          .label = std::to_string(id + 1),
          .cell = warrior.cell,
          .resting = warrior.is_stone,
          .facts = {{"stone", warrior.is_stone ? 1 : 0}}};
}

std::vector<Total> totals_of(const State& state) {
  return {{"warriors' steps", state.tally.steps},
          {"turned to stone", state.tally.stones},
          {"warriors who attacked", state.tally.attackers}};
}

std::string name_of_way(Offset way) { return to_string(facing_of(way)); }

const char* rule_of(Step step) { return step == Step::first ? "first-step" : "second-step"; }

Narration narrate_step(const Stepped& event) {
  const std::string way = name_of_way(event.way);
  const Cell to = from_zero(event.from + event.way);
  return {Stepped::kKind.name, rule_of(event.step),
          event.step == Step::first
              ? say("warrior {warrior} steps {way} to {cell}", event.warrior + 1, way, to)
              : say("warrior {warrior} takes a second step {way} to {cell}", event.warrior + 1, way,
                    to)};
}

Narration narrate_stay(const Stayed& event) {
  return {Stayed::kKind.name, rule_of(event.step),
          event.step == Step::first
              ? say("warrior {warrior} can get no nearer outside her sight, and stays",
                    event.warrior + 1)
              : say("warrior {warrior} has no second step outside her sight", event.warrior + 1)};
}

}  // namespace

Scene scene(const Board& board, const State& state) {
  Scene picture{
      {.rows = board.size,
       .columns = board.size,
       .paints = paints_of(board, state.sight),
       .numbering = Numbering::from_zero},
      {{.name = say("Medusa"), .label = "M", .cell = state.medusa, .facing = facing_of(state.gaze)},
       {say("the park"), "P", board.park}},
      totals_of(state)};
  for (WarriorId id = 0; id < state.warriors.size(); ++id)
    picture.figures.push_back(figure_of(id, state.warriors[id]));
  return picture;
}

std::optional<SceneChange> scene_change(const Board& /*board*/, const Event& event,
                                        const State& state) {
  const auto warrior_in = [](const auto& e) -> std::optional<WarriorId> {
    if constexpr (requires { e.warrior; }) return e.warrior;
    return std::nullopt;
  };
  const std::optional<WarriorId> id = std::visit(warrior_in, event);
  if (!id) return std::nullopt;
  return SceneChange{.figures = {figure_of(*id, state.warriors[*id])}, .totals = totals_of(state)};
}

Narration narrate(const Board& /*board*/, const Event& event, const State& state) {
  return tell(
      event, [](FoundNoRoad) { return say("Medusa finds no road from her home to the park"); },
      [&](const Walked& e) {
        return say("Medusa walks {way} to {cell}", name_of_way(state.medusa - e.from),
                   from_zero(state.medusa));
      },
      [](Arrived) { return say("Medusa has reached the park, and the game ends"); },
      [](const Crushed& e) {
        return say("warrior {warrior} is stepped on, and vanishes", e.warrior + 1);
      },
      [&](const Gazed& e) {
        const auto [up, down, left, right] = e.counts;
        return say(
            "Medusa would see {up} up, {down} down, {left} left and {right} right, so she looks "
            "{way}",
            up, down, left, right, name_of_way(state.gaze));
      },
      [](const Petrified& e) {
        return say("warrior {warrior} turns to stone on {cell}", e.warrior + 1, from_zero(e.cell));
      },
      [](const Hid& e) {
        return say("warrior {warrior} is hidden in a shadow on {cell}", e.warrior + 1,
                   from_zero(e.cell));
      },
      [](const Stepped& e) { return narrate_step(e); },
      [](const Stayed& e) { return narrate_stay(e); },
      [](const Attacked& e) {
        return say("warrior {warrior} attacks her, and vanishes", e.warrior + 1);
      });
}

}  // namespace lockstep::medusa
