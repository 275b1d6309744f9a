// The subtle things that a game of Fishing King can contain.

#include <algorithm>

#include "games/fishing_king/game.h"

namespace lockstep::fishing_king {
namespace {

using reference::waters_of;

struct Catch : Situations::After<Caught> {
  [[nodiscard]] bool leaves(bool (*test)(const Shark& left, const Shark& caught)) const {
    return std::ranges::any_of(state.sharks, [&](const std::optional<Shark>& shark) {
      return shark && shark->cell.column == state.angler && test(*shark, event.shark);
    });
  }
};

/// The swim of the last turn cannot change the answer.
struct Swim : Situations::After<Swam> {
  const Shark& before = event.before;
  const Shark& after = *state.sharks[event.id];
  int length = before.heading.down != 0 ? board.rows : board.columns;
  int period = 2 * (length - 1);
  bool bounces = !waters_of(board).contains(before.cell + before.heading * before.speed);

  [[nodiscard]] bool faces_out(const Shark& shark) const {
    return !waters_of(board).contains(shark.cell + shark.heading);
  }

  [[nodiscard]] bool lands_on_one_yet_to_swim() const {
    // A shark that ends where it began had that cell to itself. Returning early matters on a board
    // of 10,000 sharks that do not move, where the search below would take seconds.
    if (after.cell == before.cell) return false;
    return std::ranges::any_of(
        std::span(state.sharks).subspan(event.id + 1),
        [&](const std::optional<Shark>& shark) { return shark && shark->cell == after.cell; });
  }
};

std::optional<Swim> swim_that_matters(const Situations::After<Event>& moment) {
  const Swam* const swam = std::get_if<Swam>(&moment.event);
  if (swam == nullptr || moment.turn == moment.board.columns) return std::nullopt;
  return Swim{{moment, *swam}};
}

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on_board({
    {"wider-than-deep", "limits", "C is greater than R", [](auto& b) { return b.columns > b.rows; }},
    {"deeper-than-wide", "limits", "R is greater than C", [](auto& b) { return b.rows > b.columns; }},
    {"ten-thousand-sharks", "limits", "there are 10,000 sharks", [](auto& b) { return b.sharks.size() == kLargestShark; }},
  });
  all.on<Caught, Catch>({
    {"catch-in-last-column", "sweep", "a shark is caught in column C", [](auto& c) { return c.turn == c.board.columns; }},
    {"catch-past-column-r", "sweep", "a shark is caught past column R", [](auto& c) { return c.turn > c.board.rows; }},
    {"two-in-the-column", "catch", "the angler's column holds several sharks",
     [](auto& c) { return c.leaves([](auto&, auto&) { return true; }); }},
    {"larger-one-lies-deeper", "catch", "a larger shark lies under the one that is caught",
     [](auto& c) { return c.leaves([](auto& left, auto& caught) { return left.size > caught.size; }); }},
    {"catch-in-last-row", "catch", "a shark is caught in row R", [](auto& c) { return c.event.shark.cell.row == c.board.rows; }},
    {"catch-below-row-c", "catch", "a shark is caught deeper than row C",
     [](auto& c) { return c.event.shark.cell.row > c.board.columns; }},
  });
  all.on(swim_that_matters, {
    {"speed-of-0", "swim", "a shark has a speed of 0", [](auto& s) { return s.before.speed == 0; }},
    {"swims-sideways", "swim", "a shark moves along a row", [](auto& s) { return s.after.cell.column != s.before.cell.column; }},
    {"swims-a-whole-period", "swim", "a shark's speed is a multiple of its way there and back",
     [](auto& s) { return s.before.speed > 0 && s.before.speed % s.period == 0; }},
    {"swims-more-than-a-period", "swim", "a shark swims there, back and on", [](auto& s) { return s.before.speed > s.period; }},
    {"bounces", "bounce", "a shark turns round", [](auto& s) { return s.bounces; }},
    {"ends-heading-back", "bounce", "a shark starts a turn in a new direction",
     [](auto& s) { return s.after.heading != s.before.heading; }},
    {"starts-facing-out", "bounce", "a shark of the input faces outward on an edge, and swims",
     [](auto& s) { return s.turn == 1 && s.bounces && s.faces_out(s.before); }},
    {"ends-on-an-edge", "bounce", "a shark's last step takes it to an edge",
     [](auto& s) { return s.after.cell != s.before.cell && s.faces_out(s.after); }},
    {"bounces-on-two-cells", "bounce", "a shark turns round on a line of two cells",
     [](auto& s) { return s.bounces && s.length == 2; }},
    {"lands-on-one-yet-to-swim", "eat", "a shark lands where a later one still is",
     [](auto& s) { return s.lands_on_one_yet_to_swim(); }},
  });
  all.on<Eaten>({
    {"earlier-shark-eats", "eat", "a shark eats one that comes later in the input", [](auto& e) { return e.event.by < e.event.id; }},
    {"later-shark-eats", "eat", "a shark eats one that comes earlier in the input", [](auto& e) { return e.event.by > e.event.id; }},
    {"still-shark-is-eaten", "eat", "a shark of speed 0 is eaten by an earlier one",
     [](auto& e) { return e.event.shark.speed == 0 && e.event.by < e.event.id; }},
    {"three-on-a-cell", "eat", "a shark eats two in one turn",
     [](auto& e) { return e.template count<Eaten>(0, [&](const Eaten& other) { return other.by == e.event.by; }) > 0; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::fishing_king
