// Known mistakes in Rudolph's Rebellion.

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "games/rudolph/game.h"

namespace lockstep::rudolph {
namespace {

using namespace reference;
using std::pair;

std::vector<SantaId> in_input_order(const Board& board) {
  std::vector<SantaId> ids;
  for (const Entry& entry : board.santas) ids.push_back(id_of(entry));
  return ids;
}

int other_power(const Board& board, const Collision& hit) {
  return hit.by_rudolph ? board.santa_power : board.rudolph_power;
}

/// A search for the nearest Santa that starts from `start(N)` never finds one that far away.
ChangedRules sees_less_than(int (*start)(int size)) {
  return adjust(can_be_target, [start](bool can, const Santa& santa, const Position& game) {
    return can && distance(gap_to(santa, game.state.rudolph)) < start(game.board.size);
  });
}

ChangedRules ties_go(std::array<Offset, 4> order) { return always(santa_steps, order); }

/// `turns(rightly, before, hit)` is the Santa's new stun, where `before` is the one that he had.
ChangedRules stun_becomes(auto turns) {
  return wrap(stun, [turns](auto right, State& state, const Collision& hit) {
    Santa& santa = state.santas[hit.santa];
    const int before = santa.stun;
    right(state, hit);
    santa.stun = turns(santa.stun, before, hit);
  });
}

ChangedRules stun_off_by(int if_hit, int if_he_ran) {
  return stun_becomes([=](int turns, int, const Collision& hit) {
    return turns + (hit.by_rudolph ? if_hit : if_he_ran);
  });
}

ChangedRules flies_farther_by(int (*cells)(const Board&, const Collision&)) {
  return adjust(fly, [cells](Cell to, const Position& game, const Collision& hit) {
    return to + hit.way * cells(game.board, hit);
  });
}

/// Empties a cell by pushing its Santa, and those behind him, one cell along.
void shove(Position& game, Cell cell, Offset way) {
  const std::optional<SantaId> id = game.santa_on(cell);
  if (!id) return;
  shove(game, cell + way, way);
  game.pick_up(*id);
  game.board.contains(cell + way) ? game.put_down(*id, cell + way) : put_out(game.santa(*id));
}

void shove_path(Position& game, const Collision& hit) {
  for (int cells = 1; cells < power(game.board, hit); ++cells) {
    shove(game, game.state.rudolph + hit.way * cells, hit.way);
  }
}

ChangedRules push_also(void (*effect)(Santa&, int power)) {
  return wrap(push, [effect](auto right, const State& state, SantaId id, const Collision& hit,
                             Position& game) {
    effect(game.santa(id), power(game.board, hit));
    return right(state, id, hit);
  });
}

ChangedRules score_when_out(int (*score)(int rightly)) {
  return wrap(put_out, [score](auto right, Santa& santa) {
    right(santa);
    santa.score = score(santa.score);
  });
}

}  // namespace

// The table reads better with a mistake on a few lines than with each field on its own.
// clang-format off
Mistakes mistakes() {
  return {
    {"tie-to-smaller-cell", "target",
     "Rudolph breaks ties toward the smaller row and column, not the larger.",
     replace(wins_tie, [](Cell a, Cell b) { return wins_tie(b, a); })},
    {"tie-to-smaller-column", "target",
     "Between Santas equally near in one row, Rudolph picks the smaller column.",
     replace(wins_tie, [](Cell a, Cell b) {
       return pair(a.row, b.column) > pair(b.row, a.column);
     })},
    {"tie-by-column-first", "target", "Rudolph breaks ties by column first, then by row.",
     replace(wins_tie, [](Cell a, Cell b) {
       return pair(a.column, a.row) > pair(b.column, b.row);
     })},
    {"tie-to-lowest-number", "target",
     "Between Santas equally near, Rudolph picks the lowest number.", always(wins_tie, false)},
    {"target-after-step", "target",
     "Rudolph picks the Santa who would be nearest after his step, not the one who is nearest now.",
     adjust(gap_to, [](Offset gap, const Santa&, Cell) {
       return Offset{gap.down - std::clamp(gap.down, -1, 1),
                     gap.right - std::clamp(gap.right, -1, 1)};
     })},
    {"ignores-stunned-santas", "target", "Rudolph does not pick a stunned Santa.",
     adjust(can_be_target, [](bool can, const Santa& santa) { return can && santa.stun == 0; })},
    {"chases-santas-who-are-out", "target",
     "Rudolph also picks Santas who are out, on the cell where they last stood.",
     adjust(can_be_target, [](bool can, const Santa& santa, const Position& game) {
       return can || (santa.out && santa.cell != game.state.rudolph);
     })},
    {"rudolph-has-four-steps", "rudolph-step", "Rudolph never steps diagonally.",
     replace(rudolph_steps, santa_steps)},

    {"distance-in-steps", "distance",
     "Distance is |r1 - r2| + |c1 - c2|, not the sum of the squares.",
     replace(distance, [](Offset gap) { return std::abs(gap.down) + std::abs(gap.right); })},
    {"distance-rounded-down", "distance",
     "Distance is the square root cut to a whole number, so unequal distances tie.",
     adjust(distance, [](int squares, Offset) { return static_cast<int>(std::sqrt(squares)); })},
    {"minimum-starts-at-100", "distance",
     "The search for the nearest Santa starts from 100, and misses one that far away.",
     sees_less_than([](int) { return 100; })},
    {"minimum-starts-at-2n", "distance",
     "The search for the nearest Santa starts from 2N, and misses one that far away.",
     sees_less_than([](int size) { return 2 * size; })},
    {"minimum-starts-at-4n", "distance",
     "The search for the nearest Santa starts from 4N, and misses one that far away.",
     sees_less_than([](int size) { return 4 * size; })},
    {"minimum-starts-at-n-squared", "distance",
     "The search for the nearest Santa starts from N * N, and misses one that far away.",
     sees_less_than([](int size) { return size * size; })},

    {"moves-in-input-order", "santa-order",
     "The Santas move in the order of the input lines, not by number.",
     replace(move_order, in_input_order)},
    {"last-santa-first", "santa-order", "The Santas move from P down to 1.",
     adjust(move_order, [](auto ids, auto&) { return std::vector(ids.rbegin(), ids.rend()); })},
    {"santa-30-never-moves", "limits",
     "Santa 30 never moves, as if an array or a loop stopped at 29.",
     adjust(move_order, [](std::vector<SantaId> ids, const Board&) {
       std::erase(ids, kMaxSantas - 1);
       return ids;
     })},
    {"ties-down-right-up-left", "santa-step",
     "A Santa breaks ties down, right, up, left, not up, right, down, left.",
     ties_go({kDown, kRight, kUp, kLeft})},
    {"ties-up-down-left-right", "santa-step",
     "A Santa breaks ties up, down, left, right, not up, right, down, left.",
     ties_go({kUp, kDown, kLeft, kRight})},
    {"ties-left-down-right-up", "santa-step",
     "A Santa takes the last of two equally good steps, not the first.",
     ties_go({kLeft, kDown, kRight, kUp})},
    {"santa-steps-diagonally", "santa-step", "A Santa has 8 steps, as Rudolph has, not 4.",
     replace(santa_steps, rudolph_steps)},
    {"blocked-santa-steps-away", "santa-step",
     "A Santa with no nearer cell free steps away from Rudolph instead of staying.",
     always(is_worth_a_step, true)},
    {"out-santa-still-blocks", "out", "A Santa who is out still blocks his last cell.",
     adjust(is_free, [](bool free, const Position& game, Cell cell) {
       const auto left_it = [&](const Santa& santa) { return santa.out && santa.cell == cell; };
       return free && std::ranges::none_of(game.state.santas, left_it);
     })},

    {"one-turn-too-few", "turn-limit", "Only M - 1 turns are played.",
     replace(last_turn, [](const Board& board) { return board.turns - 1; })},
    {"one-turn-too-many", "turn-limit", "M + 1 turns are played.",
     replace(last_turn, [](const Board& board) { return board.turns + 1; })},
    {"stops-at-first-out", "early-stop", "The game stops once any Santa is out.",
     replace(stops_early, [](auto& now) { return std::ranges::any_of(now.santas, &Santa::out); })},
    {"stops-with-one-left", "early-stop",
     "The game stops when Santas have gone out and only one is left.",
     replace(stops_early, [](const State& state) {
       const auto out = std::ranges::count(state.santas, true, &Santa::out);
       return out > 0 && out + 1 >= std::ssize(state.santas);
     })},
    {"prints-in-input-order", "output-order",
     "The scores are printed in the order of the input lines, not by Santa number.",
     replace(output_order, in_input_order)},
    {"santa-lines-taken-as-numbers", "santa-order",
     "The Santas move, and are printed, in the order of the input lines, not by number.",
     replace(move_order, in_input_order) + replace(output_order, in_input_order)},

    {"pushed-off-stays-in", "chain", "A Santa whom a chain pushes off the board stays in.",
     wrap(put_out, [](auto right, Santa& santa, const Position& game) {
       const bool is_pushed = game.santa_on(santa.cell).has_value();
       if (!is_pushed) right(santa);
     })},
    {"first-pushed-jumps-to-end", "chain",
     "In a chain of two or more, the first Santa pushed jumps to the far end.",
     adjust(push, [](Cell to, const State&, SantaId, const Collision& hit, const Position& game) {
       while (game.santa_on(to)) to = to + hit.way;
       return to;
     })},
    {"pushed-flies-as-far", "chain", "A pushed Santa goes C or D cells, not 1.",
     replace(push, [](const State& state, SantaId id, const Collision& hit, const Position& game) {
       return state.santas[id].cell + hit.way * power(game.board, hit);
     })},
    {"pushed-gains-points", "chain", "A pushed Santa gains the collision's points too.",
     push_also([](Santa& santa, int gained) { santa.score += gained; })},
    {"pushed-is-stunned", "chain", "A pushed Santa is stunned too.",
     push_also([](Santa& santa, int) { santa.stun = 2; })},
    {"push-wakes", "chain", "A push wakes a stunned Santa.",
     push_also([](Santa& santa, int) { santa.stun = 0; })},

    {"lands-on-himself", "knock-back",
     "With D = 1 a Santa lands on himself, and is pushed one cell on.",
     flies_farther_by([](auto& b, auto& hit) {
       return int{!hit.by_rudolph && b.santa_power == 1};
     })},
    {"flight-from-own-cell", "knock-back",
     "A Santa who runs into Rudolph flies D cells from his own cell, not from Rudolph's.",
     flies_farther_by([](auto&, auto& hit) { return hit.by_rudolph ? 0 : 1; })},
    {"flights-swap-c-and-d", "knock-back",
     "A Santa flies D cells when Rudolph hits him, and C when he runs into Rudolph.",
     flies_farther_by([](auto& b, auto& hit) { return other_power(b, hit) - power(b, hit); })},
    {"runner-flies-onward", "knock-back",
     "A Santa who runs into Rudolph flies on past him, not back the way he came.",
     wrap(fly, [](auto right, const Position& game, const Collision& hit) {
       return right(game, {hit.santa, hit.way * (hit.by_rudolph ? 1 : -1), hit.by_rudolph});
     })},
    {"flight-shoves-path", "knock-back",
     "A flying Santa shoves those on his path, and does not pass over them.",
     wrap(fly, [](auto right, const Position&, const Collision& hit, Position& game) {
       shove_path(game, hit);
       return right(game, hit);
     })},

    {"stun-adds-up", "stun", "A second hit adds to a stun, and does not start it afresh.",
     stun_becomes([](int turns, int before, auto&) { return before + turns; })},
    {"stun-not-renewed", "stun", "A second hit does not start a Santa's stun afresh.",
     stun_becomes([](int turns, int before, auto&) { return before > 0 ? before : turns; })},
    {"stun-too-short", "stun", "A Santa in a collision in turn k moves again in k + 1.",
     stun_off_by(-1, -1)},
    {"stun-too-long", "stun", "A Santa in a collision in turn k next moves in k + 3.",
     stun_off_by(1, 1)},
    {"runner-wakes-late", "stun", "A Santa who ran into Rudolph wakes a turn late.",
     stun_off_by(0, 1)},
    {"runner-not-stunned", "stun", "A Santa who runs into Rudolph is not stunned.",
     stun_becomes([](int turns, int, auto& hit) { return hit.by_rudolph ? turns : 0; })},
    {"victim-wakes-early", "stun", "A Santa whom Rudolph hit wakes a turn early.",
     stun_off_by(-1, 0)},

    {"last-row-is-off", "out", "A Santa who lands in row N or column N is counted as out.",
     adjust(is_off, [](bool off, const Board& board, Cell to) {
       return off || std::max(to.row, to.column) == board.size;
     })},
    {"board-ends-at-31", "limits",
     "A Santa who lands beyond row or column 31 is counted as out, as if the array ended there.",
     adjust(is_off, [](bool off, auto&, Cell to) { return off || to.row > 31 || to.column > 31; })},
    {"out-loses-points", "out", "A Santa who goes out loses his points.",
     score_when_out([](int) { return 0; })},
    {"point-for-turn-of-going-out", "survival",
     "A Santa gains the survival point for the turn in which he goes out.",
     score_when_out([](int score) { return score + 1; })},

    {"scores-swap-c-and-d", "collision-score",
     "A Santa gains D when Rudolph hits him, and C when he runs into Rudolph.",
     replace(points, other_power)},
    {"no-points-when-flying-off", "collision-score",
     "A Santa who is knocked off the board gains nothing for that collision.",
     adjust(points, [](int gained, const Board& board, const Collision& hit, const Position& game) {
       return is_off(board, fly(game, hit)) ? 0 : gained;
     })},
    {"stunned-gain-no-point", "survival", "A stunned Santa gains no point for the turn.",
     adjust(earns_point, [](bool earns, const Santa& santa) { return earns && santa.stun == 0; })},
    {"out-still-gain-points", "survival", "A Santa who is out still gains a point for every turn.",
     always(earns_point, true)},
  };
}
// clang-format on

}  // namespace lockstep::rudolph
