// The subtle things that a game of Turrets can contain.

#include <algorithm>

#include "games/turrets/game.h"

namespace lockstep::turrets {
namespace {

using reference::stands;
using reference::wrapped_onto;

struct Aim : Situations::After<Aimed> {
  /// How many keys of the order a turret shares with its closest rival: the power, the last attack,
  /// and row + column.
  [[nodiscard]] int keys_tied(Cell cell) const {
    int most = 0;
    for (const Cell other : state.turrets.cells()) {
      if (other == cell || state.turrets[other].power != state.turrets[cell].power) continue;
      const bool same_attack = state.turrets[other].last_attack == state.turrets[cell].last_attack;
      const bool same_sum = other.row + other.column == cell.row + cell.column;
      most = std::max(most, !same_attack ? 1 : !same_sum ? 2 : 3);
    }
    return most;
  }

  int attacker_ties = keys_tied(event.shot.attacker);
  int target_ties = keys_tied(event.shot.target);
};

struct Beam : Situations::After<Lasered> {
  /// Whether the path takes the one way where the other would have been as short.
  [[nodiscard]] bool prefers(Offset taken, Offset other) const {
    const auto step = [&](Cell from, Offset way) {
      const Cell to = wrapped_onto(board, from + way);
      return stands(state.turrets[to]) ? std::optional(to) : std::nullopt;
    };
    const std::vector<Cell>& path = event.path;
    if (path.size() <= 2) return false;
    const Walks walks(board.rows, board.columns, path.back(), kClockwise, step);
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
      if (path[i + 1] == wrapped_onto(board, path[i] + taken) &&
          walks.steps_to(wrapped_onto(board, path[i] + other)) == walks.steps_to(path[i + 1]))
        return true;
    }
    return false;
  }

  [[nodiscard]] bool wraps(int Cell::* line) const {
    return std::ranges::adjacent_find(event.path, [&](Cell a, Cell b) {
             return a.*line != b.*line && steps_between(a, b) > 1;
           }) != event.path.end();
  }
};

struct Blast : Situations::After<Shelled> {
  [[nodiscard]] bool reaches(bool (*test)(const Turret&, bool wraps)) const {
    return std::ranges::any_of(reference::blast_of(event.shot), [&](Cell cell) {
      return test(state.turrets[wrapped_onto(board, cell)], !board.powers.contains(cell));
    });
  }
};

struct Hit : Situations::After<Damaged> {
  const Turret& turret = state.turrets[event.cell];
};

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on_board({
    {"wider-than-high", "limits", "M is greater than N", [](auto& b) { return b.columns > b.rows; }},
    {"higher-than-wide", "limits", "N is greater than M", [](auto& b) { return b.rows > b.columns; }},
  });
  all.on<Aimed, Aim>({
    {"attacker-by-last-attack", "attacker", "the last attack decides who attacks",
     [](auto& a) { return a.attacker_ties == 1; }},
    {"attacker-by-sum", "attacker", "row + column decides who attacks", [](auto& a) { return a.attacker_ties == 2; }},
    {"attacker-by-column", "attacker", "the column decides who attacks", [](auto& a) { return a.attacker_ties == 3; }},
    {"target-by-last-attack", "target", "the last attack decides the target", [](auto& a) { return a.target_ties == 1; }},
    {"target-by-sum", "target", "row + column decides the target", [](auto& a) { return a.target_ties == 2; }},
    {"target-by-column", "target", "the column decides the target", [](auto& a) { return a.target_ties == 3; }},
    {"lasts-300-turns", "limits", "turn 300 is played", [](auto& a) { return a.turn == 300; }},
  });
  all.on<Boosted>({
    {"attacker-becomes-strongest", "target", "the boost makes the attacker stronger than the target",
     [](auto& b) { return b.state.turrets[b.event.shot.attacker].power > b.state.turrets[b.event.shot.target].power; }},
    {"power-over-5000", "limits", "a boost takes a power over 5000",
     [](auto& b) { return b.state.turrets[b.event.shot.attacker].power > kMaxPower; }},
  });
  all.on<Lasered, Beam>({
    {"laser-wraps-rows", "laser", "a laser crosses the top or bottom edge", [](auto& b) { return b.wraps(&Cell::row); }},
    {"laser-wraps-columns", "laser", "a laser crosses a side edge", [](auto& b) { return b.wraps(&Cell::column); }},
    {"long-laser", "laser", "a laser takes 20 steps or more", [](auto& b) { return b.event.path.size() > 20; }},
    {"laser-leaves-target-at-zero", "laser", "a laser's target has exactly the attacker's power",
     [](auto& b) { return b.state.turrets[b.event.path.front()].power == b.state.turrets[b.event.path.back()].power; }},
    {"right-before-down", "path-tie", "a laser goes right where down is as short",
     [](auto& b) { return b.prefers(kRight, kDown); }},
    {"down-before-left", "path-tie", "a laser goes down where left is as short",
     [](auto& b) { return b.prefers(kDown, kLeft); }},
    {"left-before-up", "path-tie", "a laser goes left where up is as short",
     [](auto& b) { return b.prefers(kLeft, kUp); }},
    {"right-before-up", "path-tie", "a laser goes right where up is as short",
     [](auto& b) { return b.prefers(kRight, kUp); }},
    {"point-blank", "damage", "the target is next to the attacker", [](auto& b) { return b.event.path.size() == 2; }},
  });
  all.on<Shelled, Blast>({
    {"attacker-in-the-blast", "shell", "the attacker is diagonal to a shell's target",
     [](auto& b) { return b.reaches([](const Turret& t, bool) { return t.role == Role::attacker; }); }},
    {"shell-grazes", "shell", "a shell grazes a turret",
     [](auto& b) { return b.reaches([](const Turret& t, bool) { return t.role == Role::grazed; }); }},
    {"shell-wraps", "shell", "a shell grazes a turret across the edge",
     [](auto& b) { return b.reaches([](const Turret& t, bool wraps) { return wraps && t.role == Role::grazed; }); }},
  });
  all.on<Damaged, Hit>({
    {"breaks-at-exactly-zero", "damage", "a turret is left with exactly 0", [](auto& h) { return h.turret.power == 0; }},
    {"plays-on-past-a-wreck", "damage", "a turret falls below 0 with turns left",
     [](auto& h) { return h.turret.power < 0 && h.turn < h.board.turns; }},
    {"odd-power-grazes", "damage", "a turret survives a graze by an odd power",
     [](auto& h) {
       return h.turret.role == Role::grazed && stands(h.turret) &&
              h.template count<Damaged>(0, [&](const Damaged& d) { return d.damage == 2 * h.event.damage + 1; }) > 0;
     }},
    {"grazed-turret-survives", "repair", "a grazed turret still stands",
     [](auto& h) { return h.turret.role == Role::grazed && stands(h.turret); }},
  });
  all.on<OneIsLeft>({
    {"stops-early", "stop", "one turret is left before turn K", [](auto& o) { return o.turn < o.board.turns; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::turrets
