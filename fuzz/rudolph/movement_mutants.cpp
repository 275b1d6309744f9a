#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "base/concatenate.h"
#include "fuzz/rudolph/mutants.h"

namespace lockstep::rudolph {
namespace {

using reference::kDown;
using reference::kLeft;
using reference::kRight;
using reference::kUp;
using reference::Table;

std::vector<SantaId> in_input_order(const Board& board) {
  std::vector<SantaId> ids;
  for (const Entry& entry : board.santas) ids.push_back(reference::id_of(entry));
  return ids;
}

Mutants whole_game() {
  return {
      {{"one-turn-too-few", rule::kTurnLimit, "Only M - 1 turns are played."},
       [](Decisions& d) { d.last_turn = [](const Board& board) { return board.turns - 1; }; }},
      {{"one-turn-too-many", rule::kTurnLimit, "M + 1 turns are played."},
       [](Decisions& d) { d.last_turn = [](const Board& board) { return board.turns + 1; }; }},
      {{"stops-at-first-out", rule::kEarlyStop, "The game stops once any Santa is out."},
       [](Decisions& d) {
         d.stops_early = [](const State& state) {
           return std::ranges::any_of(state.santas, &Santa::out);
         };
       }},
      {{"stops-with-one-left", rule::kEarlyStop,
        "The game stops when Santas have gone out and only one is left."},
       [](Decisions& d) {
         d.stops_early = [](const State& state) {
           const auto out = std::ranges::count(state.santas, true, &Santa::out);
           return out > 0 && out + 1 >= std::ssize(state.santas);
         };
       }},
      {{"prints-in-input-order", rule::kOutputOrder,
        "The scores are printed in the order of the input lines, not by Santa number."},
       [](Decisions& d) { d.output_order = in_input_order; }},
      {{"santa-lines-taken-as-numbers", rule::kSantaOrder,
        "The Santas move, and are printed, in the order of the input lines, not by number."},
       [](Decisions& d) { d.move_order = d.output_order = in_input_order; }},
  };
}

/// A search for the nearest Santa that starts from `start(N)` never finds one that far away.
auto sees_less_than(int (*start)(int size)) {
  return [start](Decisions& d) {
    d.can_be_target = [start, right = d.can_be_target](const Table& table, const Santa& santa) {
      const int distance = reference::Rules::distance(santa.cell - table.state.rudolph);
      return right(table, santa) && distance < start(table.board.size);
    };
  };
}

Mutants distances() {
  return {
      {{"distance-in-steps", rule::kDistance,
        "Distance is |r1 - r2| + |c1 - c2|, not the sum of the squares."},
       [](Decisions& d) {
         d.distance = [](Offset gap) { return std::abs(gap.down) + std::abs(gap.right); };
       }},
      {{"distance-rounded-down", rule::kDistance,
        "Distance is the square root cut to a whole number, so unequal distances tie."},
       [](Decisions& d) {
         d.distance = [right = d.distance](Offset gap) {
           return static_cast<int>(std::sqrt(right(gap)));
         };
       }},
      {{"minimum-starts-at-100", rule::kDistance,
        "The search for the nearest Santa starts from 100, and misses one that far away."},
       sees_less_than([](int) { return 100; })},
      {{"minimum-starts-at-2n", rule::kDistance,
        "The search for the nearest Santa starts from 2N, and misses one that far away."},
       sees_less_than([](int size) { return 2 * size; })},
      {{"minimum-starts-at-4n", rule::kDistance,
        "The search for the nearest Santa starts from 4N, and misses one that far away."},
       sees_less_than([](int size) { return 4 * size; })},
      {{"minimum-starts-at-n-squared", rule::kDistance,
        "The search for the nearest Santa starts from N * N, and misses one that far away."},
       sees_less_than([](int size) { return size * size; })},
  };
}

auto tie_goes_to(bool (*wins)(Cell, Cell)) {
  return [wins](Decisions& d) { d.wins_tie = wins; };
}

Mutants rudolph_moves() {
  using std::pair;
  return {
      {{"tie-to-smaller-cell", rule::kTarget,
        "Rudolph breaks ties toward the smaller row and column, not the larger."},
       tie_goes_to([](Cell a, Cell b) { return pair(a.row, a.column) < pair(b.row, b.column); })},
      {{"tie-to-smaller-column", rule::kTarget,
        "Between Santas equally near in one row, Rudolph picks the smaller column."},
       tie_goes_to([](Cell a, Cell b) { return pair(a.row, -a.column) > pair(b.row, -b.column); })},
      {{"tie-by-column-first", rule::kTarget, "Rudolph breaks ties by column first, then by row."},
       tie_goes_to([](Cell a, Cell b) { return pair(a.column, a.row) > pair(b.column, b.row); })},
      {{"tie-to-lowest-number", rule::kTarget,
        "Between Santas equally near, Rudolph picks the lowest number."},
       tie_goes_to([](Cell, Cell) { return false; })},
      {{"ignores-stunned-santas", rule::kTarget, "Rudolph does not pick a stunned Santa."},
       [](Decisions& d) {
         d.can_be_target = [right = d.can_be_target](const Table& table, const Santa& santa) {
           return right(table, santa) && santa.stun == 0;
         };
       }},
      {{"chases-santas-who-are-out", rule::kTarget,
        "Rudolph also picks Santas who are out, on the cell where they last stood."},
       [](Decisions& d) {
         d.can_be_target = [right = d.can_be_target](const Table& table, const Santa& santa) {
           return right(table, santa) || (santa.out && santa.cell != table.state.rudolph);
         };
       }},
      {{"rudolph-has-four-steps", rule::kRudolphStep, "Rudolph never steps diagonally."},
       [](Decisions& d) { d.rudolph_steps = reference::Rules::santa_steps; }},
  };
}

auto ties_go(std::array<Offset, 4> order) {
  return [order](Decisions& d) {
    d.santa_steps = [order]() -> std::span<const Offset> { return order; };
  };
}

Mutants santa_moves() {
  return {
      {{"moves-in-input-order", rule::kSantaOrder,
        "The Santas move in the order of the input lines, not by number."},
       [](Decisions& d) { d.move_order = in_input_order; }},
      {{"last-santa-first", rule::kSantaOrder, "The Santas move from P down to 1."},
       [](Decisions& d) {
         d.move_order = [right = d.move_order](const Board& board) {
           std::vector<SantaId> ids = right(board);
           std::ranges::reverse(ids);
           return ids;
         };
       }},
      {{"santa-30-never-moves", rule::kLimits,
        "Santa 30 never moves, as if an array or a loop stopped at 29."},
       [](Decisions& d) {
         d.move_order = [right = d.move_order](const Board& board) {
           std::vector<SantaId> ids = right(board);
           std::erase(ids, kMaxSantas - 1);
           return ids;
         };
       }},
      {{"ties-down-right-up-left", rule::kSantaStep,
        "A Santa breaks ties down, right, up, left, not up, right, down, left."},
       ties_go({kDown, kRight, kUp, kLeft})},
      {{"ties-up-down-left-right", rule::kSantaStep,
        "A Santa breaks ties up, down, left, right, not up, right, down, left."},
       ties_go({kUp, kDown, kLeft, kRight})},
      {{"ties-left-down-right-up", rule::kSantaStep,
        "A Santa takes the last of two equally good steps, not the first."},
       ties_go({kLeft, kDown, kRight, kUp})},
      {{"santa-steps-diagonally", rule::kSantaStep, "A Santa has 8 steps, as Rudolph has, not 4."},
       [](Decisions& d) { d.santa_steps = reference::Rules::rudolph_steps; }},
      {{"blocked-santa-steps-away", rule::kSantaStep,
        "A Santa with no nearer cell free steps away from Rudolph instead of staying."},
       [](Decisions& d) {
         d.distance_to_beat = [](int) { return std::numeric_limits<int>::max(); };
       }},
      {{"out-santa-still-blocks", rule::kOut, "A Santa who is out still blocks his last cell."},
       [](Decisions& d) {
         d.is_free = [right = d.is_free](const Table& table, Cell cell) {
           const auto haunts = [&](const Santa& santa) { return santa.out && santa.cell == cell; };
           return right(table, cell) && std::ranges::none_of(table.state.santas, haunts);
         };
       }},
  };
}

}  // namespace

Mutants movement_mutants() {
  return concatenate({rudolph_moves(), distances(), santa_moves(), whole_game()});
}

}  // namespace lockstep::rudolph
