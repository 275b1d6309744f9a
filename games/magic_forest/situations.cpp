// The subtle things that a game of Magic Forest can contain.

#include <algorithm>
#include <cstdlib>

#include "games/magic_forest/game.h"

namespace lockstep::magic_forest {
namespace {

using reference::door_of;

/// A moment of the golem whose turn it is.
template <class E>
struct Falling : Situations::After<E> {
  const Golem& golem = this->state.golems.back();

  [[nodiscard]] std::span<const Golem> others() const {
    return std::span(this->state.golems).first(this->state.golems.size() - 1);
  }

  /// Whether it would fit with its centre this far from where it is.
  [[nodiscard]] bool fits(Offset away) const {
    const Cell centre = golem.centre + away;
    const auto is_near = [&](const Golem& other) {
      return steps_between(other.centre, centre) <= 2;
    };
    return centre.column > 1 && centre.column < this->board.columns &&
           centre.row < this->board.rows && std::ranges::none_of(others(), is_near);
  }

  [[nodiscard]] bool has_rolled() const {
    return this->template count<RolledLeft>(0) + this->template count<RolledRight>(0) > 0;
  }
};

bool touches(const Golem& golem, Cell cell) { return steps_between(golem.centre, cell) == 2; }

/// The golem that has an arm on the cell.
const Golem& golem_on(const State& state, Cell cell) {
  return *std::ranges::find_if(
      state.golems, [&](const Golem& golem) { return steps_between(golem.centre, cell) == 1; });
}

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on<Entered, Falling<Entered>>({
    {"cannot-drop-in", "entry", "a golem cannot drop from where it starts",
     [](auto& e) { return !e.fits(kDown); }},
  });
  all.on<Dropped, Falling<Dropped>>({
    {"drops-after-a-roll", "drop", "a golem drops on after a roll",
     [](auto& d) { return d.has_rolled(); }},
    {"side-arm-stops-a-drop", "drop", "only a side arm keeps a golem from dropping on",
     [](auto& d) {
       const Cell under = d.golem.centre + kDown * 2;
       return under.row <= d.board.rows && std::ranges::none_of(d.others(), [&](const Golem& other) {
         return steps_between(other.centre, under) <= 1;
       });
     }},
  });
  all.on<RolledLeft, Falling<RolledLeft>>({
    {"rolls-left-above-the-board", "entry", "a golem rolls left with its centre above the board",
     [](auto& r) { return r.golem.centre.row <= 1; }},
    {"could-roll-either-way", "entry", "a golem rolls left and could have rolled right",
     [](auto& r) { return r.fits({-1, 2}) && r.fits({0, 2}); }},
    {"door-turns-from-up-to-left", "roll-left", "a roll turns a door from up to left",
     [](auto& r) { return r.golem.door == 3; }},
    {"rolls-to-left-edge", "roll-left", "a roll brings an arm into column 1",
     [](auto& r) { return r.golem.centre.column == 2; }},
  });
  all.on<RolledRight, Falling<RolledRight>>({
    {"rolls-right-above-the-board", "entry", "a golem rolls right with its centre above the board",
     [](auto& r) { return r.golem.centre.row <= 1; }},
    {"door-turns-from-left-to-up", "roll-right", "a roll turns a door from left to up",
     [](auto& r) { return r.golem.door == 0; }},
    {"rolls-to-right-edge", "roll-right", "a roll brings an arm into column C",
     [](auto& r) { return r.golem.centre.column == r.board.columns - 1; }},
    {"rolls-past-column-r", "roll-right", "a roll to the right takes an arm past column R",
     [](auto& r) { return r.golem.centre.column >= r.board.rows; }},
  });
  all.on<Overflowed>({
    {"only-top-arm-sticks-out", "overflow", "a golem stops with its centre in row 1",
     [](auto& o) { return o.event.golem.centre.row == 1; }},
  });
  all.on<Settled, Falling<Settled>>({
    {"left-roll-has-no-way-in", "roll-left", "a golem would fit below to the left, but not beside itself",
     [](auto& s) { return s.fits({1, -1}); }},
    {"right-roll-has-no-way-in", "roll-right", "a golem would fit below to the right, but not beside itself",
     [](auto& s) { return s.fits({1, 1}); }},
    {"settles-in-the-top-row", "overflow", "a golem settles with its top arm in row 1",
     [](auto& s) { return s.golem.centre.row == 2; }},
    {"settles-after-an-overflow", "overflow", "a golem meets another on a board that has been emptied",
     [](auto& s) { return s.state.golems.front().number > 1 && s.golem.centre.row < s.board.rows - 1; }},
    {"door-leads-nowhere", "walk", "a golem rests on others, but its door touches none",
     [](auto& s) {
       return s.golem.centre.row < s.board.rows - 1 &&
              std::ranges::none_of(s.others(), [&](const Golem& other) { return touches(other, door_of(s.golem)); });
     }},
    {"touches-only-anothers-door", "walk", "another golem's door touches a golem whose own door does not touch it",
     [](auto& s) {
       return std::ranges::any_of(s.others(), [&](const Golem& other) {
         return touches(s.golem, door_of(other)) && !touches(other, door_of(s.golem));
       });
     }},
    {"three-hundred-golems", "limits", "300 golems are on the board",
     [](auto& s) { return s.state.golems.size() >= 300; }},
  });
  all.on<Crossed>({
    {"crosses-twice", "walk", "a rider needs two crossings", [](auto& c) { return c.template count<Crossed>(0) > 0; }},
    {"crosses-ten-times", "walk", "a rider needs ten crossings",
     [](auto& c) { return c.template count<Crossed>(0) >= 9; }},
    {"crosses-upward", "walk", "a rider must climb to a higher golem on his way down",
     [](auto& c) { return golem_on(c.state, c.event.to).centre.row < golem_on(c.state, c.event.from).centre.row; }},
    {"crosses-to-a-later-golem", "walk", "a rider crosses to a golem that came after the one he leaves",
     [](auto& c) { return golem_on(c.state, c.event.to).number > golem_on(c.state, c.event.from).number; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::magic_forest
