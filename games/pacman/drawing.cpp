// Pacman in pictures and in words.

#include <cstdint>
#include <string>

#include "games/pacman/game.h"

namespace lockstep::pacman {
namespace {

std::string heading_of(const Group& group) {
  return to_string(facing_of(reference::way_of(group.heading)));
}

std::string monsters_in_words(int count) {
  return counted(static_cast<std::uint64_t>(count), "{count} monster", "{count} monsters");
}

std::string eggs_in_words(int count) {
  return counted(static_cast<std::uint64_t>(count), "{count} egg", "{count} eggs");
}

Narration narrate_move(const Group& from, const Group& to) {
  if (to.heading == from.heading) {
    return {"moved", "monster-step",
            say("a group of monsters ({count}) on {from} steps {way} to {to}", from.count,
                from.cell, heading_of(to), to.cell)};
  }
  return {"rotated", "rotate",
          say("a group of monsters ({count}) on {from} cannot go {old}, and turns {way} to {to}",
              from.count, from.cell, heading_of(from), heading_of(to), to.cell)};
}

}  // namespace

Scene scene(const Board& /*board*/, const State& state) {
  Paint fresh{say("a corpse with 2 turns left"), 'X', Tint::red};
  Paint old{say("a corpse with 1 turn left"), 'x', Tint::yellow};
  Scene drawn{{kSize, kSize}, {{say("Pacman"), "P", state.pacman}}};
  for (const Cell cell : reference::kBoard) {
    if (state.corpses[cell] > 0) (state.corpses[cell] > 1 ? fresh : old).cells.push_back(cell);
    if (const int count = reference::count_on(state.monsters, cell); count > 0)
      drawn.terrain.numbers.push_back({cell, count});
  }
  drawn.terrain.paints = {fresh, old};
  for (const Group& group : reference::groups_in(state.monsters)) {
    drawn.figures.push_back({.name = say("a group of monsters"),
                             .label = "m",
                             .cell = group.cell,
                             .facing = facing_of(reference::way_of(group.heading))});
  }
  drawn.totals = {{"monsters alive", reference::count_all(state.monsters)}};
  return drawn;
}

Narration narrate(const Board& /*board*/, const Event& event, const State& state) {
  return tell(
      event, [](const Laid& e) { return say("the monsters lay {eggs}", eggs_in_words(e.eggs)); },
      [](const Moved& e) { return narrate_move(e.from, e.to); },
      [](const Stuck& e) {
        return say("a group of monsters ({count}) on {cell} is stuck, and still faces {way}",
                   e.group.count, e.group.cell, heading_of(e.group));
      },
      [](const Chose& e) {
        return say("Pacman picks the route {cells}, which has {monsters}", listed(e.route.cells),
                   monsters_in_words(e.route.meal));
      },
      [&](const Stepped& e) -> Narration {
        if (e.eaten == 0) return {"stepped", "route", say("Pacman steps to {cell}", state.pacman)};
        return {"ate", "eat",
                say("Pacman steps to {cell}, eats {monsters} and leaves a corpse", state.pacman,
                    monsters_in_words(e.eaten))};
      },
      [](const Decayed& e) { return say("the corpse on {cell} disappears", e.cell); },
      [&](const Hatched& e) {
        return say("with {eggs} hatched, the board has {monsters}", eggs_in_words(e.eggs),
                   monsters_in_words(reference::count_all(state.monsters)));
      });
}

}  // namespace lockstep::pacman
