// Known mistakes in Turrets.

#include <algorithm>

#include "games/turrets/game.h"

namespace lockstep::turrets {
namespace {

using namespace reference;

/// The places in a Rank.
enum Key : std::uint8_t { kPower, kLastAttack, kSum, kColumn };

ChangedRules reversed(Rank (*rank)(const Battle&, Cell), Key key) {
  return adjust(rank, [=](Rank keys, const Battle&, Cell) {
    keys[key] = -keys[key];
    return keys;
  });
}

ChangedRules steps_go(std::array<Offset, 4> order) { return always(step_order, order); }

ChangedRules also_repairs(bool (*is)(const Turret&)) {
  return adjust(is_repaired, [=](bool right, const Turret& turret) { return right || is(turret); });
}

}  // namespace

// clang-format off
Mistakes mistakes() {
  return {
    {"last-turret-shoots-itself", "stop", "The game goes on with one turret, which is its own target.",
     wrap(is_finished, [](auto right, int turns_left, std::size_t standing) {
       return right(turns_left, standing == 1 ? 2 : standing);
     })},
    {"last-turret-is-boosted", "stop", "The end is noticed only after the last turret has been boosted once more.",
     adjust(final_power, [](int power, const State&, const Battle& battle) {
       return power + (battle.standing.size() == 1 && battle.turn < battle.board.turns ? boost_on(battle.board) : 0);
     })},

    {"attacker-tie-to-older-attack", "attacker", "Of the weakest, the one whose last attack is oldest attacks.",
     reversed(attacker_rank, kLastAttack)},
    {"attacker-tie-to-smaller-sum", "attacker", "An attacker's tie goes to the smaller row + column.",
     reversed(attacker_rank, kSum)},
    {"attacker-tie-to-larger-row", "attacker", "An attacker's last tie goes to the larger row, not column.",
     reversed(attacker_rank, kColumn)},

    {"target-tie-to-recent-attack", "target", "Of the strongest, the one whose last attack is latest is the target.",
     reversed(target_rank, kLastAttack)},
    {"target-tie-to-larger-sum", "target", "A target's tie goes to the larger row + column.",
     reversed(target_rank, kSum)},
    {"target-tie-to-smaller-row", "target", "A target's last tie goes to the smaller row, not column.",
     reversed(target_rank, kColumn)},
    {"target-chosen-after-boost", "target", "The target is chosen after the boost, so it may be the attacker.",
     adjust(target_rank, [](Rank rank, const Battle& battle, Cell cell) {
       if (battle[cell].role == Role::attacker) rank[kPower] += boost_on(battle.board);
       return rank;
     })},

    {"boost-is-2n", "boost", "N is used for M, so the boost is N + N.",
     replace(boost_on, [](const Board& board) { return 2 * board.rows; })},
    {"target-counts-as-attacking", "boost", "The target is recorded as having attacked too.",
     wrap(note_attack, [](auto right, Turret& attacker, int turn, Battle& battle) {
       right(attacker, turn);
       right(battle[battle.shot.target], turn);
     })},
    {"every-attack-is-in-turn-k", "boost", "K is recorded as the last attack, not the turn's number.",
     replace(note_attack, [](Turret& attacker, int, const Battle& battle) { attacker.last_attack = battle.board.turns; })},

    // In these two, a step that cannot be made leaves the laser where it is.
    {"laser-does-not-wrap", "laser", "A laser cannot cross the edge.",
     adjust(laser_step, [](Cell to, const Board& board, Cell from, Offset way) {
       return board.powers.contains(from + way) ? to : from;
     })},
    {"columns-wrap-at-n", "laser", "N is used for M, so a laser's columns wrap after column N.",
     adjust(laser_step, [](Cell to, const Board& board, Cell from, Offset way) {
       if (to == from || way.right == 0) return to;
       to.column = wrapped(from.column + way.right, board.rows);
       return board.powers.contains(to) ? to : from;
     })},
    {"neighbour-is-shelled", "laser", "A path with no cell between its ends is taken for none, so a shell is fired.",
     adjust(carries_laser, [](bool does, const Turret&, const Battle& battle) {
       return does && std::ranges::none_of(kClockwise, [&](Offset way) {
         return wrapped_onto(battle.board, battle.shot.attacker + way) == battle.shot.target;
       });
     })},
    {"damage-before-path", "laser", "The target is hit first, and no path is found to one left at exactly 0.",
     adjust(carries_laser, [](bool does, const Turret& turret, const Battle& battle) {
       return does && (turret.role != Role::target || turret.power != battle[battle.shot.attacker].power);
     })},

    {"path-goes-down-first", "path-tie", "A path's ties go down, right, left, up.",
     steps_go({kDown, kRight, kLeft, kUp})},
    {"path-goes-left-before-down", "path-tie", "A path's ties go right, left, down, up.",
     steps_go({kRight, kLeft, kDown, kUp})},
    {"path-goes-up-before-left", "path-tie", "A path's ties go right, down, up, left.",
     steps_go({kRight, kDown, kUp, kLeft})},
    {"path-goes-up-first", "path-tie", "A path's ties go up, right, down, left.", steps_go(kClockwise)},
    {"path-from-the-target", "path-tie", "A path's ties are settled from the target's end.",
     replace(path_ends, [](Shot shot) { return std::pair(shot.target, shot.attacker); })},

    {"shell-grazes-attacker", "shell", "A shell grazes the attacker too, if it is next to the target.",
     always(shell_grazes, true)},
    {"shell-around-attacker", "shell", "A shell grazes the cells around the attacker.",
     wrap(blast_of, [](auto right, Shot shot) { return right({shot.target, shot.attacker}); })},
    {"shell-does-not-wrap", "shell", "A shell grazes nothing across the edge.",
     adjust(shell_grazes, [](bool does, const Board& board, Shot, Cell cell) {
       return does && board.powers.contains(cell);
     })},
    {"shell-misses-corners", "shell", "A shell grazes only the four cells beside the target.",
     adjust(shell_grazes, [](bool does, const Board&, Shot shot, Cell cell) {
       return does && steps_between(cell, shot.target) == 1;
     })},

    {"graze-rounds-up", "damage", "Half of an odd power is rounded up.",
     replace(graze_of, [](int power) { return (power + 1) / 2; })},
    {"point-blank-grazes-attacker", "damage", "A laser at a neighbour grazes the attacker.",
     adjust(grazed_on, [](std::vector<Cell> grazed, const std::vector<Cell>& path) {
       if (path.size() == 2) grazed.push_back(path.front());
       return grazed;
     })},
    {"negative-power-carries-laser", "damage", "Only a power of exactly 0 stops a laser.",
     adjust(carries_laser, [](bool does, const Turret& turret) { return does || turret.power < 0; })},

    {"attacker-is-repaired", "repair", "The attacker is repaired too.",
     also_repairs([](const Turret& turret) { return turret.role == Role::attacker; })},
    {"grazed-are-repaired", "repair", "A turret that was grazed is repaired too.",
     also_repairs([](const Turret& turret) { return turret.role == Role::grazed && turret.power > 0; })},
    {"broken-are-repaired", "repair", "A turret with a power of 0 is repaired, and stands again.",
     also_repairs([](const Turret& turret) { return turret.role == Role::none && turret.power == 0; })},

    {"loops-end-at-column-n", "limits", "N is used for M, so no turret past column N attacks, is aimed at or is repaired.",
     adjust(turret_cells, [](Rectangle cells, const Board&) {
       cells.columns = std::min(cells.rows, cells.columns);
       return cells;
     })},
  };
}
// clang-format on

}  // namespace lockstep::turrets
