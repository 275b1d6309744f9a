// The subtle things that a game of Pacman can contain.

#include <algorithm>

#include "games/pacman/game.h"

namespace lockstep::pacman {
namespace {

struct Move : Situations::After<Moved> {
  Cell ahead = event.from.cell + reference::way_of(event.from.heading);
  bool faced_the_edge = !reference::kBoard.contains(ahead);
};

struct Choice : Situations::After<Chose> {
  const Route& route = event.route;

  /// Whether another route eats as much, and parts from this one at that step, from 0.
  [[nodiscard]] bool ties_at(std::ptrdiff_t step) const {
    const reference::Maze maze{state, board};
    const reference::Routes all = reference::routes_from(state.pacman, reference::step_order());
    return route.meal > 0 && std::ranges::any_of(all, [&](const Route& other) {
             return std::ranges::mismatch(route.cells, other.cells).in1 - route.cells.begin() ==
                        step &&
                    reference::meal_of(maze, other) == route.meal;
           });
  }
};

bool has_twins(const std::vector<Monster>& monsters) {
  return std::ranges::any_of(
      monsters, [&](const Monster& monster) { return std::ranges::count(monsters, monster) > 1; });
}

}  // namespace

// clang-format off
Situations situations() {
  using reference::count_on;
  Situations all;
  all.on_board({
    {"twins-at-the-start", "lay", "two monsters start with the same cell and heading",
     [](auto& b) { return has_twins(b.monsters); }},
    {"starts-under-pacman", "monster-step", "a monster starts on Pacman's cell",
     [](auto& b) { return std::ranges::count(b.monsters, b.pacman, &Monster::cell) > 0; }},
  });
  all.on<Moved, Move>({
    {"blocked-by-the-edge", "monster-step", "a monster faces off the board", [](auto& m) { return m.faced_the_edge; }},
    {"blocked-by-pacman", "monster-step", "only Pacman is in a monster's way",
     [](auto& m) { return m.ahead == m.state.pacman && m.state.corpses[m.ahead] == 0; }},
    {"leaves-a-corpse", "monster-step", "a monster steps off a corpse", [](auto& m) { return m.state.corpses[m.event.from.cell] > 0; }},
    {"groups-merge", "monster-step", "two groups arrive on one cell with one heading",
     [](auto& m) {
       return m.template count<Moved>(0, [&](auto& e) { return e.to.cell == m.event.to.cell && e.to.heading == m.event.to.heading; }) > 0;
     }},
    {"rotates-past-8", "rotate", "a monster turns past heading 8", [](auto& m) { return m.event.to.heading < m.event.from.heading; }},
    {"eighth-heading", "rotate", "only a monster's eighth heading is open",
     [](auto& m) { return m.event.to.heading == reference::turned(m.event.from.heading, 7); }},
    {"blocked-by-a-new-corpse", "corpse", "a corpse of the last turn is in a monster's way",
     [](auto& m) { return !m.faced_the_edge && m.ahead != m.state.pacman && m.state.corpses[m.ahead] == 2; }},
    {"blocked-by-an-old-corpse", "corpse", "a corpse of two turns ago is in a monster's way",
     [](auto& m) { return !m.faced_the_edge && m.ahead != m.state.pacman && m.state.corpses[m.ahead] == 1; }},
    {"steps-where-a-corpse-was", "corpse", "a monster steps on a cell whose corpse has just disappeared",
     [](auto& m) { return m.template count<Decayed>(1, [&](auto& e) { return e.cell == m.event.to.cell; }) > 0; }},
  });
  all.on<Chose, Choice>({
    {"back-to-the-start", "route", "Pacman steps back on the cell where he began the turn",
     [](auto& c) { return c.route.cells[1] == c.state.pacman; }},
    {"meal-is-crossed-twice", "eat", "Pacman steps twice on a cell that had monsters",
     [](auto& c) { return c.route.cells[0] == c.route.cells[2] && count_on(c.state.monsters, c.route.cells[0]) > 0; }},
    {"monsters-under-pacman", "eat", "monsters are on Pacman's cell as he sets off",
     [](auto& c) { return count_on(c.state.monsters, c.state.pacman) > 0; }},
    {"nothing-to-eat", "best-route", "no route eats anything", [](auto& c) { return c.route.meal == 0; }},
    {"tie-at-the-first-step", "best-route", "the first step decides between two routes that eat as much", [](auto& c) { return c.ties_at(0); }},
    {"tie-at-the-second-step", "best-route", "the second step decides between two routes that eat as much", [](auto& c) { return c.ties_at(1); }},
    {"tie-at-the-third-step", "best-route", "the third step decides between two routes that eat as much", [](auto& c) { return c.ties_at(2); }},
  });
  all.on<Stepped>({
    {"crosses-a-corpse", "corpse", "Pacman crosses an older corpse and eats nothing there",
     [](auto& s) { return s.event.had_corpse && s.state.corpses[s.state.pacman] < 3; }},
    {"eats-on-a-corpse", "corpse", "Pacman eats on a cell that has a corpse", [](auto& s) { return s.event.had_corpse && s.event.eaten > 0; }},
  });
  all.on<Hatched>({
    {"hatches-under-pacman", "hatch", "an egg hatches on Pacman's cell", [](auto& h) { return count_on(h.state.monsters, h.state.pacman) > 0; }},
    {"hatches-on-a-corpse", "hatch", "an egg hatches on a cell where Pacman has just eaten",
     [](auto& h) {
       return std::ranges::any_of(reference::kBoard, [&](Cell cell) { return h.state.corpses[cell] == 2 && count_on(h.state.monsters, cell) > 0; });
     }},
    {"over-100000-monsters", "limits", "there are more than 100,000 monsters",
     [](auto& h) { return reference::count_all(h.state.monsters) > 100'000; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::pacman
