// Known mistakes in Battle Ground.

#include <algorithm>
#include <bitset>
#include <iterator>
#include <utility>

#include "games/battle_ground/game.h"

namespace lockstep::battle_ground {
namespace {

using namespace reference;

/// The rule under which a player comes to a pile.
enum class Occasion : std::uint8_t { pick_up, rearm, spoils };

Occasion occasion_at(const Pile& pile, const Match& match) {
  if (!match.fight) return Occasion::pick_up;
  const Cell fought_on = match[match.fight->winner].cell;
  return &pile == &match.state.piles[fought_on] ? Occasion::spoils : Occasion::rearm;
}

ChangedRules passes_over_guns(Occasion occasion, bool (*when)(Gun held)) {
  return adjust(offers_better, [=](bool does, const Pile& pile, Gun held, const Match& match) {
    return does && !(occasion_at(pile, match) == occasion && when(held));
  });
}

ChangedRules leaves_a_copy(Occasion occasion) {
  return wrap(take_strongest, [=](auto right, Pile& pile, const Match& match) {
    return occasion_at(pile, match) == occasion ? pile.back() : right(pile);
  });
}

/// A player picks up at a moment when he should not.
void snatch(Player& player, Match& match) {
  Pile& pile = match.state.piles[player.cell];
  if (!offers_better(pile, player.gun)) return;
  const Gun old = std::exchange(player.gun, take_strongest(pile));
  if (old != kNoGun) put_down(pile, old);
}

/// The ways out in another order, as places in the right one.
ChangedRules tries_ways(std::array<std::size_t, 4> order) {
  return adjust(ways_out, [=](std::array<int, 4> ways, const Player&) {
    return std::array{ways[order[0]], ways[order[1]], ways[order[2]], ways[order[3]]};
  });
}

bool faces_the_edge(const Board& board, const Player& player) {
  return !board.guns.contains(next_cell(player.cell, player.direction));
}

ChangedRules losers_miss_their_turns() {
  return adjust(next_mover, [beaten = std::bitset<kMaxPlayers>()](PlayerId next, PlayerId mover,
                                                                  const Match& match) mutable {
    if (mover == 0) beaten.reset();
    if (match.fight) beaten.set(match.fight->loser);
    while (next < beaten.size() && beaten[next]) ++next;
    return next;
  });
}

ChangedRules loser_keeps_a_copy() {
  return wrap(give_up_gun, [](auto right, Player copy) { return right(copy); });
}

/// A winner who has picked up before the drop takes nothing after it.
ChangedRules spoils_come_first() {
  return wrap(score,
              [](auto right, Player& winner, int points, Match& match) {
                right(winner, points);
                snatch(winner, match);
              }) +
         passes_over_guns(Occasion::spoils, [](Gun) { return true; });
}

// clang-format off
Mistakes up_to_the_points() {
  return {
    {"one-round-short", "order", "Only k - 1 rounds are played.",
     wrap(is_finished, [](auto right, int rounds_left) { return right(rounds_left - 1); })},
    {"loser-misses-his-turn", "order", "A player who is driven off before his turn does not move in that round.",
     losers_miss_their_turns()},

    {"right-and-left-swapped", "step", "Direction 1 is read as left, and 3 as right.",
     adjust(start, [](State state, const Board&) {
       for (Player& player : state.players) player.direction = (4 - player.direction) % 4;
       return state;
     })},
    {"turning-costs-a-step", "step", "A player who turns round at the edge stays on his cell.",
     wrap(step, [](auto right, const Board& board, Player& player) {
       const Player before = player;
       right(board, player);
       if (faces_the_edge(board, before)) player.cell = before.cell;
     })},
    {"turning-is-forgotten", "step", "A player steps back from the edge, but keeps his old direction.",
     wrap(step, [](auto right, const Board& board, Player& player) {
       const int direction = player.direction;
       right(board, player);
       player.direction = direction;
     })},
    {"turning-is-forgotten-in-a-fight", "step", "A player who turns round and steps into a fight keeps his old direction.",
     adjust(rival_of, [](std::optional<PlayerId> rival, const State&, PlayerId mover, Match& match) {
       if (rival) match[mover].direction = match.before_step.direction;
       return rival;
     })},

    {"taken-gun-stays", "pick-up", "A gun that is picked up after a step also stays on its cell.",
     leaves_a_copy(Occasion::pick_up)},
    {"old-gun-vanishes", "pick-up", "A player who takes a better gun after a step does not leave his old one.",
     wrap(put_down, [](auto right, Pile& pile, Gun gun, const Match& match) {
       if (match.fight) right(pile, gun);
     })},
    {"swaps-for-a-weaker-gun", "pick-up", "After a step, a player takes the cell's best gun even if his own is better.",
     adjust(offers_better, [](bool does, const Pile& pile, Gun, const Match& match) {
       return does || (!match.fight && !pile.empty());
     })},
    {"armed-never-swaps", "pick-up", "A player who has a gun takes no other after a step.",
     passes_over_guns(Occasion::pick_up, [](Gun held) { return held != kNoGun; })},
    {"takes-the-last-gun", "pick-up", "The gun that was put down last is taken for the best of its pile.",
     replace(put_down, [](Pile& pile, Gun gun) { pile.push_back(gun); })},
    {"equal-guns-merge", "pick-up", "A pile is a set, so two guns of equal power become one.",
     wrap(put_down, [](auto right, Pile& pile, Gun gun) {
       if (std::ranges::count(pile, gun) == 0) right(pile, gun);
     })},
    {"one-gun-to-a-cell", "pick-up", "A cell keeps only its best gun.",
     wrap(put_down, [](auto right, Pile& pile, Gun gun) {
       right(pile, gun);
       if (pile.size() > 1) pile = {std::ranges::max(pile)};
     })},

    {"picks-up-before-the-fight", "fight", "The mover picks up a gun before he fights.",
     adjust(rival_of, [](std::optional<PlayerId> rival, const State&, PlayerId mover, Match& match) {
       if (rival) snatch(match[mover], match);
       return rival;
     })},
    {"guns-alone-decide", "fight", "The better gun wins a fight, and skill counts only between equal guns.",
     replace(strength_of, [](const Player& player) { return player.gun; })},

    {"tie-to-the-mover", "tie", "At equal strength the mover wins.", always(wins_tie, true)},
    {"tie-against-the-mover", "tie", "At equal strength the player who stood on the cell wins.", always(wins_tie, false)},
    {"tie-to-the-lower-skill", "tie", "At equal strength the lower skill wins, which is the better gun.",
     adjust(wins_tie, [](bool does, const Player&, const Player&) { return !does; })},
    {"tie-by-skill-against-gun", "tie", "At equal strength the mover's skill is compared with the other's gun.",
     replace(wins_tie, [](const Player& mover, const Player& rival) { return mover.skill > rival.gun; })},

    {"points-are-overwritten", "points", "A win's points replace the winner's earlier ones.",
     replace(score, [](Player& winner, int points) { winner.points = points; })},
    {"loser-pays-the-points", "points", "The loser's points fall by what the winner gains.",
     wrap(score, [](auto right, Player& winner, int points, Match& match) {
       right(winner, points);
       if (match.fight) match[match.fight->loser].points -= points;
     })},
    {"points-after-the-drop", "points", "The points are worked out after the loser has dropped his gun.",
     adjust(margin_of, [](int margin, const Player&, const Player& loser) { return margin + loser.gun; })},
    {"points-have-the-movers-sign", "points", "The points are the mover's strength less the other's, even if the other wins.",
     adjust(margin_of, [](int margin, const Player& winner, const Player&, const Match& match) {
       return &winner == &match[match.mover] ? margin : -margin;
     })},
  };
}

Mistakes after_the_points() {
  return {
    {"dropped-gun-is-kept-too", "drop", "The loser leaves his gun on the cell, and still holds it.",
     loser_keeps_a_copy()},
    {"dropped-gun-is-kept-among-guns", "drop", "The loser leaves his gun, but has it again if his new cell holds any gun.",
     loser_keeps_a_copy() + wrap(leave, [](auto right, Player& loser, int direction, const Match& match) {
       right(loser, direction);
       if (match.state.piles[loser.cell].empty()) loser.gun = kNoGun;
     })},
    {"dropped-gun-vanishes", "drop", "The loser's gun leaves the game.",
     adjust(give_up_gun, [](Gun, Player&) { return kNoGun; })},
    {"mover-drops-on-his-old-cell", "drop", "A mover who loses leaves his gun on the cell that he came from.",
     adjust(drop_cell, [](Cell cell, const Player& loser, const Match& match) {
       return &loser == &match[match.mover] ? match.before_step.cell : cell;
     })},

    {"loser-turns-left", "retreat", "A loser who is blocked turns anticlockwise.", tries_ways({0, 3, 2, 1})},
    {"losers-turns-add-up", "retreat", "0, 1, 2 and 3 are added to a direction that has turned already, so the loser tries ahead, right, left, back.",
     tries_ways({0, 1, 3, 2})},
    {"loser-turns-before-trying", "retreat", "The loser turns once even if the cell ahead is free.", tries_ways({1, 2, 3, 0})},
    {"loser-turns-round-at-the-edge", "retreat", "A loser who faces the edge turns round, as in an ordinary step.",
     wrap(ways_out, [](auto right, Player loser, const Match& match) {
       if (faces_the_edge(match.board, loser)) loser.direction = turned(loser.direction, 2);
       return right(loser);
     })},
    {"loser-turns-round-after-a-turn", "retreat", "A loser who has turned clockwise, and then faces the edge, turns round.",
     adjust(ways_out, [](std::array<int, 4> ways, Player loser, const Match& match) {
       if (faces_the_edge(match.board, loser)) ways[0] = ways[1];
       for (std::size_t i = 1; i < ways.size(); ++i) {
         loser.direction = turned(ways[i - 1], 1);
         ways[i] = turned(loser.direction, faces_the_edge(match.board, loser) ? 2 : 0);
       }
       return ways;
     })},
    {"losers-turn-is-forgotten", "retreat", "A loser who turns to get away keeps his old direction.",
     wrap(leave, [](auto right, Player& loser, int direction) {
       const int faced = loser.direction;
       right(loser, direction);
       loser.direction = faced;
     })},
    {"movers-old-cell-blocks", "retreat", "The cell that the mover came from still counts as taken.",
     adjust(is_free, [](bool is, const State&, Cell cell, const Match& match) {
       return is && cell != match.before_step.cell;
     })},

    {"loser-picks-up-nothing", "rearm", "The loser takes no gun on his new cell.",
     passes_over_guns(Occasion::rearm, [](Gun) { return true; })},
    {"losers-new-gun-stays", "rearm", "The gun that the loser picks up also stays on its cell.", leaves_a_copy(Occasion::rearm)},

    {"spoils-before-the-drop", "spoils", "The winner picks up before the loser has dropped his gun.", spoils_come_first()},
    {"winner-picks-up-nothing", "spoils", "The winner takes no gun after the fight.",
     passes_over_guns(Occasion::spoils, [](Gun) { return true; })},
    {"unarmed-winner-stays-unarmed", "spoils", "A winner who has no gun picks up none.",
     passes_over_guns(Occasion::spoils, [](Gun held) { return held == kNoGun; })},

    {"no-room-for-player-30", "limits", "An array is too small for player 30, who never takes a turn.",
     adjust(next_mover, [](PlayerId next, PlayerId) { return next + 1 == kMaxPlayers ? next + 1 : next; })},
    {"no-room-for-row-20", "limits", "An array is too small for n = 20, so the guns of row 20 are lost.",
     adjust(start, [](State state, const Board& board) {
       if (board.size == kMaxSize) std::ranges::fill(state.piles.row(kMaxSize), Pile());
       return state;
     })},
  };
}
// clang-format on

}  // namespace

Mistakes mistakes() {
  Mistakes all = up_to_the_points();
  std::ranges::move(after_the_points(), std::back_inserter(all));
  return all;
}

}  // namespace lockstep::battle_ground
