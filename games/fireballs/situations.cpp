// The subtle things that a game of Fireballs can contain.

#include <algorithm>

#include "games/fireballs/game.h"

namespace lockstep::fireballs {
namespace {

using reference::total_of;

struct Flight : Situations::After<Flew> {
  Offset way = reference::way_of(event.fireball.direction);
  Cell beyond = event.from + way * event.fireball.speed;

  [[nodiscard]] bool leaves_by_a_corner() const {
    const auto room = [&](int line, int step) { return step > 0 ? board.size - line : line - 1; };
    const int to_edge = room(event.from.row, way.down);
    return way.down != 0 && way.right != 0 && to_edge == room(event.from.column, way.right) &&
           event.fireball.speed > to_edge;
  }
};

struct Merger : Situations::After<Split> {
  const Group& group = event.group;
  std::ptrdiff_t size = std::ssize(group);
  std::ptrdiff_t odd =
      std::ranges::count_if(group, [](const Fireball& each) { return each.direction % 2 != 0; });
  const Fireball& made = state.fireballs.back();
  /// New speeds and directions show only in a later turn.
  bool flies_on = turn < board.turns;

  [[nodiscard]] bool is_new(const Numbered& fireball) const {
    return fireball.number > std::ssize(board.fireballs);
  }
};

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on_board({
    {"largest-board-is-full", "limits", "there are 2,500 fireballs",
     [](auto& b) { return b.fireballs.size() == std::size_t{kMaxSize} * kMaxSize; }},
  });
  all.on<Flew, Flight>({
    {"flies-diagonally", "fly", "a fireball flies along a diagonal", [](auto& f) { return f.event.fireball.direction % 2 != 0; }},
    {"wraps-past-the-end", "wrap", "a fireball leaves by the bottom or the right",
     [](auto& f) { return std::max(f.beyond.row, f.beyond.column) > f.board.size; }},
    {"wraps-past-the-start", "wrap", "a fireball leaves by the top or the left",
     [](auto& f) { return std::min(f.beyond.row, f.beyond.column) < 1; }},
    {"wraps-twice", "wrap", "a fireball wraps more than once in a flight",
     [](auto& f) {
       return std::min(f.beyond.row, f.beyond.column) <= -f.board.size ||
              std::max(f.beyond.row, f.beyond.column) > 2 * f.board.size;
     }},
    {"leaves-by-a-corner", "wrap", "a diagonal step leaves the board by a corner", [](auto& f) { return f.leaves_by_a_corner(); }},
    {"flies-in-turn-1000", "limits", "a fireball is left in turn 1000", [](auto& f) { return f.turn == kMaxTurns; }},
  });
  all.on<Split, Merger>({
    {"three-merge", "merge", "three fireballs or more merge", [](auto& m) { return m.size >= 3; }},
    {"eight-merge", "merge", "eight fireballs or more merge", [](auto& m) { return m.size >= 8; }},
    {"merge-in-turn-k", "merge", "fireballs merge in the last turn", [](auto& m) { return !m.flies_on; }},
    {"new-one-meets-old", "merge", "a new fireball merges with one of the input",
     [](auto& m) { return !m.is_new(m.group.front()) && m.is_new(m.group.back()); }},
    {"mass-is-rounded", "mass", "a total mass is 3 or 4 over a multiple of 5",
     [](auto& m) { return total_of(m.group, &Fireball::mass) % 5 >= 3; }},
    {"mass-over-1000", "limits", "a new fireball is heavier than 1000", [](auto& m) { return m.made.mass > kMaxMass; }},
    {"speed-is-rounded", "speed", "a total speed does not divide evenly",
     [](auto& m) { return m.flies_on && total_of(m.group, &Fireball::speed) % m.size != 0; }},
    {"fast-fireball-merges", "speed", "a fireball with a speed of N or more merges",
     [](auto& m) { return m.flies_on && std::ranges::max(m.group, {}, &Fireball::speed).speed >= m.board.size; }},
    {"all-even", "spread", "a group's directions are all even", [](auto& m) { return m.flies_on && m.odd == 0; }},
    {"all-odd", "spread", "a group's directions are all odd", [](auto& m) { return m.flies_on && m.odd == m.size; }},
    {"mixed", "spread", "a group's directions are mixed", [](auto& m) { return m.flies_on && m.odd % m.size != 0; }},
    {"sum-misleads", "spread", "a group's directions are mixed with an even sum, or all odd with an odd one",
     [](auto& m) { return m.flies_on && (m.odd % m.size != 0) == (m.odd % 2 == 0); }},
    {"third-makes-it-mixed", "spread", "the first two of a mixed group are alike",
     [](auto& m) {
       return m.flies_on && m.odd % m.size != 0 && m.group[0].direction % 2 == m.group[1].direction % 2;
     }},
    {"mass-of-1-survives", "burn-out", "the new mass is 1", [](auto& m) { return m.made.mass == 1; }},
    {"four-fly-on", "stay", "new fireballs fly in the next turn", [](auto& m) { return m.flies_on; }},
    {"four-land-together", "stay", "a new speed is a multiple of N",
     [](auto& m) { return m.flies_on && m.made.speed % m.board.size == 0; }},
  });
  all.on<BurntOut>({
    {"burns-out-with-turns-left", "burn-out", "a group burns out before turn K", [](auto& b) { return b.turn < b.board.turns; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::fireballs
