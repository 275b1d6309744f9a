// The subtle things that a game of Escape from the Unknown Space can contain.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "games/escape_unknown_space/game.h"

namespace lockstep::escape_unknown_space {
namespace {

struct Escape : Situations::After<Escaped> {
  std::vector<Place> route = route_of(board, state);

  /// How many of the route's steps lead from the one surface to the other.
  [[nodiscard]] int crossings(Surface from, Surface to) const {
    int steps = 0;
    for (std::size_t step = 1; step < route.size(); ++step)
      steps += route[step - 1].surface == from && route[step].surface == to ? 1 : 0;
    return steps;
  }

  [[nodiscard]] bool joins(Surface one, Surface other) const {
    return crossings(one, other) + crossings(other, one) > 0;
  }

  [[nodiscard]] bool visits(Surface surface) const {
    return std::ranges::count(route, surface, &Place::surface) > 0;
  }

  [[nodiscard]] bool has_close_call() const {
    return std::ranges::any_of(route, [&](Place place) {
      return place.surface == Surface::floor &&
             state.covered_in[place.cell] == state.reached_in[place] + 1;
    });
  }
};

struct Spreading : Situations::After<Spread> {
  Cell to = state.tips[event.anomaly].cell;
  Cell source = board.anomalies[event.anomaly].source;
};

bool stops_before(const Situations::After<Stopped>& stop, Tile tile) {
  const Grid<Tile>& floor = stop.board.floor();
  return floor.contains(stop.event.before) && floor[stop.event.before] == tile;
}

bool has_left_cube(const Situations::Moment& now) {
  return now.state.reached_in[door_of(now.board)] != kNotYet;
}

}  // namespace

// clang-format off
Situations situations() {
  using enum Surface;
  Situations all;
  all.on_board({
    {"obstacle-above-door", "floor-seams", "the cell above the door is an obstacle",
     [](auto& b) { return b.tiles[above_door(b)] == Tile::obstacle; }},
    {"anomaly-starts-on-door", "source", "an anomaly starts on the door",
     [](auto& b) { return std::ranges::count(b.anomalies, door_of(b).cell, &Anomaly::source) > 0; }},
  });
  all.on<Spread, Spreading>({
    {"third-spread", "spread", "an anomaly spreads for the third time",
     [](auto& s) { return steps_between(s.source, s.to) == 3; }},
    {"spreads-while-on-cube", "spread", "an anomaly spreads while the machine is still on the cube",
     [](auto& s) { return !has_left_cube(s); }},
    {"anomalies-overlap", "independent", "an anomaly spreads to a cell that another has covered before",
     [](auto& s) { return s.state.covered_in[s.to] < s.turn; }},
  });
  all.on<Stopped>({
    {"stops-at-obstacle", "stop", "an anomaly stops before an obstacle",
     [](auto& s) { return stops_before(s, Tile::obstacle); }},
    {"stops-at-exit", "stop", "an anomaly stops before the exit",
     [](auto& s) { return stops_before(s, Tile::exit); }},
    {"stops-at-cube", "stop", "an anomaly stops before the cube",
     [](auto& s) { return stops_before(s, Tile::cube); }},
    {"stops-at-edge", "stop", "an anomaly stops at the edge of the floor",
     [](auto& s) { return !s.board.floor().contains(s.event.before); }},
  });
  all.on<Barred>({
    {"barred-by-source", "source", "the cell that an anomaly starts on bars the machine's way",
     [](auto& b) { return b.state.covered_in[b.event.cell] == 0; }},
    {"barred-on-same-turn", "same-turn", "a cell is covered on the very turn on which the machine would enter it",
     [](auto& b) { return b.state.covered_in[b.event.cell] == b.turn; }},
    {"door-is-covered", "same-turn", "the door is covered when the machine would step down to it",
     [](auto& b) { return b.event.from.surface != floor; }},
    {"door-covered-on-same-turn", "same-turn", "the door is covered on the very turn on which the machine would step down to it",
     [](auto& b) { return b.event.from.surface != floor && b.state.covered_in[b.event.cell] == b.turn; }},
  });
  all.on<Escaped, Escape>({
    {"top-to-east", "top-seams", "a shortest way goes from the top down to the east face", [](auto& e) { return e.crossings(top, east) > 0; }},
    {"top-to-west", "top-seams", "a shortest way goes from the top down to the west face", [](auto& e) { return e.crossings(top, west) > 0; }},
    {"top-to-south", "top-seams", "a shortest way goes from the top down to the south face", [](auto& e) { return e.crossings(top, south) > 0; }},
    {"top-to-north", "top-seams", "a shortest way goes from the top down to the north face", [](auto& e) { return e.crossings(top, north) > 0; }},
    {"east-to-top", "top-seams", "a shortest way goes from the east face back up to the top", [](auto& e) { return e.crossings(east, top) > 0; }},
    {"west-to-top", "top-seams", "a shortest way goes from the west face back up to the top", [](auto& e) { return e.crossings(west, top) > 0; }},
    {"south-to-top", "top-seams", "a shortest way goes from the south face back up to the top", [](auto& e) { return e.crossings(south, top) > 0; }},
    {"north-to-top", "top-seams", "a shortest way goes from the north face back up to the top", [](auto& e) { return e.crossings(north, top) > 0; }},
    {"south-east-corner", "side-seams", "a shortest way crosses between the south and east faces", [](auto& e) { return e.joins(south, east); }},
    {"north-east-corner", "side-seams", "a shortest way crosses between the north and east faces", [](auto& e) { return e.joins(north, east); }},
    {"north-west-corner", "side-seams", "a shortest way crosses between the north and west faces", [](auto& e) { return e.joins(north, west); }},
    {"south-west-corner", "side-seams", "a shortest way crosses between the south and west faces", [](auto& e) { return e.joins(south, west); }},
    {"all-four-sides", "side-seams", "a shortest way leads over all four sides",
     [](auto& e) { return std::ranges::all_of(kSides, [&](Surface side) { return e.visits(side); }); }},
    {"door-in-the-east", "floor-seams", "the machine leaves the cube by the east face", [](auto& e) { return e.joins(east, floor); }},
    {"door-in-the-west", "floor-seams", "the machine leaves the cube by the west face", [](auto& e) { return e.joins(west, floor); }},
    {"door-in-the-south", "floor-seams", "the machine leaves the cube by the south face", [](auto& e) { return e.joins(south, floor); }},
    {"door-in-the-north", "floor-seams", "the machine leaves the cube by the north face", [](auto& e) { return e.joins(north, floor); }},
    {"just-in-time", "same-turn", "a shortest way enters a cell on the turn before it is covered",
     [](auto& e) { return e.has_close_call(); }},
    {"exit-behind-the-door", "escape", "the exit is one step from the door",
     [](auto& e) { return steps_between(door_of(e.board).cell, e.event.exit) == 1; }},
    {"over-n-squared-turns", "limits", "the way out takes more than N * N turns",
     [](auto& e) { return e.turn > e.board.size * e.board.size; }},
  });
  all.on<Trapped>({
    {"cannot-move", "escape", "the machine cannot make a single move", [](auto& t) { return t.turn == 1; }},
    {"trapped-on-cube", "escape", "the machine cannot get off the cube", [](auto& t) { return !has_left_cube(t); }},
    {"trapped-on-floor", "escape", "the machine gets to the floor, but not to the exit", [](auto& t) { return has_left_cube(t); }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::escape_unknown_space
