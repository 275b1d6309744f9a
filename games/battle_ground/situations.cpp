// The subtle things that a game of Battle Ground can contain.

#include <algorithm>

#include "games/battle_ground/game.h"

namespace lockstep::battle_ground {
namespace {

struct Arrival : Situations::After<Stepped> {
  const Player& player = state.players[event.player];
  const Pile& pile = state.piles[player.cell];
  bool is_alone = !reference::rival_of(state, event.player);
};

struct Duel : Situations::After<Fought> {
  const Player& winner = state.players[event.fight.winner];
  const Player& loser = state.players[event.fight.loser];
  bool mover_wins = event.fight.winner == event.mover;
  bool is_tie = reference::margin_of(winner, loser) == 0;
};

struct Flight : Situations::After<Retreated> {
  const Player& loser = state.players[event.player];
  int quarters = (loser.direction - event.faced + 4) % 4;
  bool faced_the_edge = !board.guns.contains(reference::next_cell(event.from, event.faced));
};

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on_board({
    {"no-guns", "pick-up", "there is no gun at all", [](auto& b) { return std::ranges::max(b.guns.values()) == kNoGun; }},
    {"full-house", "retreat", "every cell holds a player", [](auto& b) { return std::ssize(b.players) == b.size * b.size; }},
    {"strongest-gun", "limits", "a gun has a power of 100,000", [](auto& b) { return std::ranges::max(b.guns.values()) == kMaxPower; }},
    {"thirty-players", "limits", "there are 30 players", [](auto& b) { return b.players.size() == kMaxPlayers; }},
  });
  all.on<Stepped, Arrival>({
    {"turns-round", "step", "a player turns round at the edge", [](auto& a) { return a.event.turned; }},
    {"turns-round-into-a-fight", "step", "a player turns round and steps into a fight",
     [](auto& a) { return a.event.turned && !a.is_alone; }},
    {"passes-a-weaker-gun", "pick-up", "a player steps onto a gun that is weaker than his own",
     [](auto& a) { return a.is_alone && !a.pile.empty() && a.pile.back() < a.player.gun; }},
    {"meets-an-equal-gun", "pick-up", "a player steps onto a gun that is as strong as his own",
     [](auto& a) { return a.is_alone && !a.pile.empty() && a.pile.back() == a.player.gun; }},
    {"chooses-from-a-pile", "pick-up", "a player takes one of several different guns",
     [](auto& a) { return a.is_alone && reference::offers_better(a.pile, a.player.gun) && a.pile.front() != a.pile.back(); }},
    {"equal-guns-in-a-pile", "pick-up", "a player steps onto two guns of equal power",
     [](auto& a) { return std::ranges::adjacent_find(a.pile) != a.pile.end(); }},
    {"pile-of-four", "pick-up", "a player steps onto four guns or more", [](auto& a) { return a.pile.size() >= 4; }},
    {"fights-over-a-better-gun", "fight", "a better gun than the mover's lies on the cell of a fight",
     [](auto& a) { return !a.is_alone && reference::offers_better(a.pile, a.player.gun); }},
  });
  all.on<PickedUp>({
    {"swaps-guns", "pick-up", "a player leaves his gun for a better one", [](auto& p) { return p.event.left != kNoGun; }},
  });
  all.on<Fought, Duel>({
    {"beaten-before-his-turn", "order", "a player is driven off before his own turn in the round",
     [](auto& d) { return d.event.fight.loser > d.event.mover; }},
    {"beaten-twice-in-a-round", "order", "a player loses two fights in one round",
     [](auto& d) {
       return d.template count<Retreated>(0, [&](const Retreated& r) { return r.player == d.event.fight.loser; }) > 0;
     }},
    {"mover-loses", "fight", "the mover loses a fight", [](auto& d) { return !d.mover_wins; }},
    {"gun-beats-skill", "fight", "the player with less skill wins", [](auto& d) { return d.winner.skill < d.loser.skill; }},
    {"mover-wins-a-tie", "tie", "the mover wins at equal strength", [](auto& d) { return d.is_tie && d.mover_wins; }},
    {"mover-loses-a-tie", "tie", "the mover loses at equal strength", [](auto& d) { return d.is_tie && !d.mover_wins; }},
    {"scores-again", "points", "a player who has points gains more", [](auto& d) { return !d.is_tie && d.winner.points > 0; }},
    {"ten-million-points", "limits", "a winner has over 10,000,000 points", [](auto& d) { return d.winner.points > 10'000'000; }},
    {"unarmed-loser", "drop", "the loser has no gun to drop", [](auto& d) { return d.loser.gun == kNoGun; }},
    {"unarmed-winner", "spoils", "a player with no gun beats one who has a gun",
     [](auto& d) { return d.winner.gun == kNoGun && d.loser.gun != kNoGun; }},
    {"armed-winner-swaps", "spoils", "the winner has a gun, and the loser a better one",
     [](auto& d) { return d.winner.gun != kNoGun && d.loser.gun > d.winner.gun; }},
  });
  all.on<Retreated, Flight>({
    {"loser-faces-the-edge", "retreat", "the edge is ahead of a loser", [](auto& f) { return f.faced_the_edge; }},
    {"loser-faces-a-player", "retreat", "another player is ahead of a loser",
     [](auto& f) { return f.quarters > 0 && !f.faced_the_edge; }},
    {"loser-turns-twice", "retreat", "a loser has to turn twice", [](auto& f) { return f.quarters == 2; }},
    {"loser-turns-three-times", "retreat", "a loser has to turn three times", [](auto& f) { return f.quarters == 3; }},
  });
  all.on<Rearmed>({
    {"rearms-from-a-pile", "rearm", "a loser finds several guns on his new cell",
     [](auto& r) { return !r.state.piles[r.state.players[r.event.player].cell].empty(); }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::battle_ground
