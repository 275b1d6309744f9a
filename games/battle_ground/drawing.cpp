// Battle Ground in pictures and in words.

#include <algorithm>
#include <string>

#include "games/battle_ground/game.h"

namespace lockstep::battle_ground {
namespace {

Facing heading_of(const Player& player) { return facing_of(clockwise_from_up(player.direction)); }

std::string tell_step(const Stepped& event, const Player& player) {
  const std::string way = to_string(heading_of(player));
  return event.turned
             ? say("player {player} turns round at the edge, and is now on {cell}, facing {way}",
                   event.player + 1, player.cell, way)
             : say("player {player} steps to {cell}, facing {way}", event.player + 1, player.cell,
                   way);
}

std::string tell_swap(const Swap& swap, const State& state) {
  const Gun taken = state.players[swap.player].gun;
  return swap.left == kNoGun
             ? say("player {player} picks up a gun of power {power}", swap.player + 1, taken)
             : say("player {player} leaves his gun of power {old} for one of power {power}",
                   swap.player + 1, swap.left, taken);
}

// The mover is named first whoever wins, so that a fight is paired with the same one in a game
// where it ends otherwise.
Narration tell_fight(const Fought& event, const State& state) {
  const auto [winner, loser] = event.fight;
  const PlayerId other = winner == event.mover ? loser : winner;
  const Player& mover = state.players[event.mover];
  const Player& rival = state.players[other];
  return {
      Fought::kKind.name,
      reference::strength_of(mover) == reference::strength_of(rival) ? "tie" : "fight",
      say("player {player} [skill {skill} + gun {gun}] fights player {rival} "
          "[skill {his_skill} + gun {his_gun}]: player {winner} wins",
          event.mover + 1, mover.skill, mover.gun, other + 1, rival.skill, rival.gun, winner + 1)};
}

}  // namespace

Scene scene(const Board& board, const State& state) {
  Scene drawn{{board.size,
               board.size,
               {{say("a gun"), '*', Tint::red}, {say("a pile of guns"), '&', Tint::yellow}}}};
  for (const Cell cell : state.piles.cells()) {
    const Pile& pile = state.piles[cell];
    if (pile.empty()) continue;
    drawn.terrain.paints[pile.size() == 1 ? 0 : 1].cells.push_back(cell);
    // Under some mistakes a pile is out of order.
    drawn.terrain.numbers.push_back({cell, std::ranges::max(pile)});
  }
  for (const Player& player : state.players) {
    const std::size_t number = drawn.figures.size() + 1;
    drawn.figures.push_back(
        {.name = say("player {player}", number),
         .label = std::to_string(number),
         .cell = player.cell,
         .facing = heading_of(player),
         .facts = {{"skill", player.skill}, {"gun", player.gun}, {"points", player.points}}});
  }
  return drawn;
}

Narration narrate(const Board& /*board*/, const Event& event, const State& state) {
  return tell(
      event, [&](const Stepped& e) { return tell_step(e, state.players[e.player]); },
      [&](const Swap& e) { return tell_swap(e, state); },
      [&](const Fought& e) { return tell_fight(e, state); },
      [&](const Scored& e) {
        return say("player {player} scores {points}, and has {total}", e.player + 1, e.points,
                   state.players[e.player].points);
      },
      [](const Dropped& e) {
        return say("player {player} drops his gun of power {power}", e.player + 1, e.gun);
      },
      [&](const Retreated& e) {
        const Player& loser = state.players[e.player];
        const std::string way = to_string(heading_of(loser));
        return loser.direction == e.faced
                   ? say("player {player} retreats to {cell}, facing {way}", e.player + 1,
                         loser.cell, way)
                   : say("player {player} is blocked, turns to face {way}, and retreats to {cell}",
                         e.player + 1, way, loser.cell);
      });
}

}  // namespace lockstep::battle_ground
