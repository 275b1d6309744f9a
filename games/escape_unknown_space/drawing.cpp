// Escape from the Unknown Space in pictures and in words.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "games/escape_unknown_space/game.h"

namespace lockstep::escape_unknown_space {
namespace {

std::string title_of(Surface surface) {
  constexpr std::array<Pattern<0>, kSurfaces.size()> kTitles{
      "east face", "west face", "south face", "north face", "top face", "floor"};
  return say(kTitles[static_cast<std::size_t>(surface)]);
}

/// As the harness names a cell of a panel: "north face (0, 2)".
std::string name_of(Place place) {
  return title_of(place.surface) + ' ' + say("{cell}", from_zero(place.cell));
}

std::string name_on_floor(Cell cell) { return name_of({Surface::floor, cell}); }

/// The cube is unfolded with no face turned: the sides in a strip in the order in which they meet,
/// and the top over the south side, which is the one whose seam with it is straight. The floor is
/// under them.
Rectangle panel_of(const Board& board, Surface surface) {
  const int size = board.cube_size;
  if (surface == Surface::floor) return {{2 * size + 2, 1}, board.size, board.size};
  constexpr std::array<Offset, 5> kInNet{{{1, 2}, {1, 0}, {1, 1}, {1, 3}, {0, 1}}};
  return {Cell{1, 1} + kInNet[static_cast<std::size_t>(surface)] * size, size, size};
}

Cell drawn_at(const Board& board, Place place) {
  return panel_of(board, place.surface).corner + (place.cell - Cell{1, 1});
}

/// Where the machine can be: on the exit once it has got there, or on the places reached last.
std::vector<Place> places_of_machine(const Board& board, const State& state) {
  const Place exit = reference::exit_of(board);
  if (state.reached_in[exit] != kNotYet) return {exit};
  int turn = 0;
  for (const Grid<int>& turns : state.reached_in.grids)
    turn = std::max(turn, std::ranges::max(turns.values()));
  return reference::places_reached_in(state, turn);
}

/// The number on a cell is the turn on which the search reached it.
Terrain terrain_of(const Board& board, const State& state) {
  Terrain terrain{.rows = panel_of(board, Surface::floor).far_corner().row,
                  .columns = std::max(4 * board.cube_size, board.size),
                  .numbering = Numbering::from_zero};
  Paint obstacles{say("an obstacle"), '#', Tint::blue};
  Paint base{say("under the cube"), '=', Tint::yellow};
  Paint exit{say("the way out"), 'E', Tint::green};
  Paint covered{say("covered by an anomaly"), '~', Tint::red};
  Paint way{say("a shortest way"), '*', Tint::green};
  const std::vector<Place> route = route_of(board, state);
  for (const Surface surface : kSurfaces) {
    terrain.panels.push_back({title_of(surface), panel_of(board, surface)});
    for (const Cell cell : board.tiles[surface].cells()) {
      const Place place{surface, cell};
      const Cell drawn = drawn_at(board, place);
      const Tile tile = board.tiles[place];
      if (state.reached_in[place] != kNotYet)
        terrain.numbers.push_back({drawn, state.reached_in[place]});
      if (tile == Tile::obstacle) {
        obstacles.cells.push_back(drawn);
      } else if (tile == Tile::cube) {
        base.cells.push_back(drawn);
      } else if (reference::is_covered(state, place)) {
        covered.cells.push_back(drawn);
      } else if (tile == Tile::exit) {
        exit.cells.push_back(drawn);
      } else if (std::ranges::count(route, place) > 0) {
        way.cells.push_back(drawn);
      }
    }
  }
  terrain.paints = {obstacles, base, exit, covered, way};
  return terrain;
}

std::string tell_stop(const Board& board, const Stopped& event) {
  const AnomalyId number = event.anomaly + 1;
  if (!board.floor().contains(event.before))
    return say("anomaly {anomaly} stops for good at the edge of the floor", number);
  const Tile tile = board.floor()[event.before];
  const std::string cell = name_on_floor(event.before);
  if (tile == Tile::exit)
    return say("anomaly {anomaly} stops for good before the exit on {cell}", number, cell);
  if (tile == Tile::cube)
    return say("anomaly {anomaly} stops for good before the cube on {cell}", number, cell);
  return say("anomaly {anomaly} stops for good, as {cell} is blocked", number, cell);
}

Narration tell_crossing(const Crossed& event) {
  const auto [from, to] = event;
  const char* rule = "side-seams";
  if (from.surface == Surface::top || to.surface == Surface::top) rule = "top-seams";
  if (to.surface == Surface::floor) rule = "floor-seams";
  return {Crossed::kKind.name, rule,
          say("the time machine can cross from {from} to {to}", name_of(from), name_of(to))};
}

/// Each surface is named once: "top face (0, 1), (1, 0); north face (0, 2)".
std::string tell_advance(const Advanced& event, const State& state) {
  std::string cells;
  for (const Surface surface : kSurfaces) {
    std::vector<Cell> reached = state.reached_in[surface].cells_with(event.turn);
    if (reached.empty()) continue;
    for (Cell& cell : reached) cell = from_zero(cell);
    if (!cells.empty()) cells += {';', ' '};
    cells += title_of(surface) + ' ' + listed(reached);
  }
  return say("the time machine can now reach {cells}", cells);
}

}  // namespace

Scene scene_of(const Board& board, const State& state) {
  Scene scene{terrain_of(board, state)};
  for (AnomalyId id = 0; id < state.tips.size(); ++id) {
    const Anomaly& anomaly = board.anomalies[id];
    scene.figures.push_back({.name = say("anomaly {anomaly}", id + 1),
                             .label = std::to_string(id + 1),
                             .cell = drawn_at(board, {Surface::floor, state.tips[id].cell}),
                             .facing = facing_of(reference::way_of(anomaly.direction)),
                             .facts = {{"period", anomaly.period}}});
  }
  for (const Place place : places_of_machine(board, state))
    scene.figures.push_back({say("the time machine"), "T", drawn_at(board, place)});
  scene.totals = {{"turns to the door", std::max(0, state.reached_in[door_of(board)])}};
  return scene;
}

Narration narration_of(const Board& board, const Event& event, const State& state) {
  return tell(
      event,
      [&](const Spread& e) {
        return say("anomaly {anomaly} spreads to {cell}", e.anomaly + 1,
                   name_on_floor(state.tips[e.anomaly].cell));
      },
      [&](const Stopped& e) { return tell_stop(board, e); },
      [](const Crossed& e) { return tell_crossing(e); },
      [](const Barred& e) {
        return say("the time machine cannot go from {from} to {cell}, which is covered",
                   name_of(e.from), name_on_floor(e.cell));
      },
      [&](const Advanced& e) { return tell_advance(e, state); },
      [](const Escaped& e) {
        return say("the time machine escapes through the exit on {cell}", name_on_floor(e.exit));
      },
      [](const Trapped&) {
        return say("the time machine has nowhere new to go, so it cannot escape");
      });
}

}  // namespace lockstep::escape_unknown_space
