// Known mistakes in Hide and Seek.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "games/hide_and_seek/game.h"

namespace lockstep::hide_and_seek {
namespace {

using namespace reference;
using Cells = std::vector<Cell>;
using RunnerIds = std::vector<RunnerId>;

constexpr Cell kCorner{1, 1};

enum class Order : std::uint8_t { as_written, seeker_first, look_first };

Order order_of_a_turn() { return Order::as_written; }

ChangedRules start_with(Offset (*heading)(Offset rightly)) {
  return adjust(start, [=](State state, const Board&) {
    for (std::optional<Runner>& runner : state.runners) {
      if (runner) runner->heading = heading(runner->heading);
    }
    return state;
  });
}

/// A runner also stays if this holds of the cell that he would step on.
ChangedRules runners_avoid(bool (*is_barred)(const Yard&, Cell)) {
  return adjust(after_step,
                [=](Runner after, const State&, Runner before, Offset, const Yard& yard) {
                  return is_barred(yard, after.cell) ? Runner{before.cell, after.heading} : after;
                });
}

/// A walk that has gone wrong may lead off the board, and then waits at the edge.
ChangedRules kept_on_the_board() {
  return wrap(step_seeker, [](auto right, Yard& yard, Offset way) {
    if (is_on(yard.board, yard.seeker + way)) right(yard, way);
  });
}

/// `edit` is given the round trip, and the index of the first leg of the way back.
ChangedRules round_trip_with(void (*edit)(Legs&, std::size_t)) {
  const auto edited = [=](Legs legs, const Legs& out) {
    edit(legs, out.size());
    return legs;
  };
  return adjust(there_and_back, edited) + kept_on_the_board();
}

/// `way` is given the game as the seeker arrives, and the right way to face.
ChangedRules faces(Offset (*way)(const Yard&, Offset rightly)) {
  return wrap(face, [=](auto right, Yard& yard, Offset next) { right(yard, way(yard, next)); });
}

Offset last_step(const Yard& yard) { return way_after(yard.round_trip, yard.turn - 1); }

/// He sees the cells from `nearest` to `farthest` steps ahead.
ChangedRules sees(int nearest, int farthest) {
  return replace(sight_of, [=](const Board& board, const State& state) {
    Cells cells;
    for (int ahead = nearest; ahead <= farthest; ++ahead) {
      const Cell cell = state.seeker + state.facing * ahead;
      if (is_on(board, cell)) cells.push_back(cell);
    }
    return cells;
  });
}

Cell wrapped_cell(const Board& board, Cell cell) {
  return {wrapped(cell.row, board.size), wrapped(cell.column, board.size)};
}

}  // namespace

void Reorderable::play_turn() {
  const Order order = ask_(order_of_a_turn);
  if (order == Order::as_written) return Engine::play_turn();
  ++position().turn;
  if (order == Order::seeker_first) move_seeker();
  move_runners();
  look();
  if (order == Order::look_first) move_seeker();
}

// clang-format off
Mistakes mistakes() {  // NOLINT(readability-function-cognitive-complexity): a table
  return {
    {"seeker-moves-first", "order", "The seeker moves before the runners do.", always(order_of_a_turn, Order::seeker_first)},
    {"looks-before-walking", "order", "The seeker looks before his step, not after it.", always(order_of_a_turn, Order::look_first)},
    {"one-turn-short", "order", "Turn k is not played.",
     adjust(is_finished, [](bool, const Yard& yard) { return yard.turn >= yard.board.turns - 1; })},

    {"everyone-runs", "range", "Every runner moves, however far away he is.", always(is_in_range, true)},
    {"range-of-2", "range", "A runner who is exactly 3 from the seeker does not move.",
     replace(is_in_range, [](Cell runner, Cell seeker) { return steps_between(runner, seeker) < 3; })},
    {"range-is-a-square", "range", "The distance is the larger of the two differences, not their sum.",
     replace(is_in_range, [](Cell runner, Cell seeker) {
       return std::abs(runner.row - seeker.row) <= 3 && std::abs(runner.column - seeker.column) <= 3;
     })},
    {"frozen-under-the-seeker", "range", "A runner on the seeker's own cell does not move.",
     adjust(is_in_range, [](bool is, Cell runner, Cell seeker) { return is && runner != seeker; })},
    {"kinds-swapped", "range", "Kind 1 runs up and down, and kind 2 left and right.",
     start_with([](Offset way) { return Offset{way.right, way.down}; })},
    {"starts-leftward", "range", "A runner of kind 1 starts facing left.",
     start_with([](Offset way) { return Offset{way.down, -way.right}; })},
    {"starts-upward", "range", "A runner of kind 2 starts facing up.",
     start_with([](Offset way) { return Offset{-way.down, way.right}; })},

    {"bounce-costs-the-step", "bounce", "A runner who turns round at the edge takes no step in that turn.",
     adjust(after_step, [](Runner after, const State&, Runner before, Offset way) {
       return way != before.heading ? Runner{before.cell, after.heading} : after;
     })},
    {"bounce-is-forgotten", "bounce", "A runner steps back from the edge, but keeps his old heading.",
     adjust(after_step, [](Runner after, const State&, Runner before, Offset way) {
       return way != before.heading ? Runner{after.cell, before.heading} : after;
     })},
    {"bounces-a-line-early", "bounce", "Runners turn round before row n and column n.",
     adjust(way_to_try, [](Offset way, const Board& board, Runner runner) {
       const Cell ahead = runner.cell + way;
       return (way.down != 0 ? ahead.row : ahead.column) == board.size ? way * -1 : way;
     })},

    {"runs-onto-the-seeker", "blocked", "A runner steps onto the seeker's cell.",
     replace(after_step, [](const State&, Runner runner, Offset way) { return Runner{runner.cell + way, way}; })},
    {"bounces-onto-the-seeker", "blocked", "A runner who has just turned round steps even onto the seeker's cell.",
     replace(after_step, [](const State& state, Runner runner, Offset way) {
       return way != runner.heading ? Runner{runner.cell + way, way} : after_step(state, runner, way);
     })},
    {"seeker-blocks-his-lines", "blocked", "A runner steps on no cell of the seeker's row or column.",
     runners_avoid([](const Yard& yard, Cell cell) { return cell.row == yard.seeker.row || cell.column == yard.seeker.column; })},
    {"blocked-runner-turns", "blocked", "A runner who has the seeker in his way turns round.",
     adjust(after_step, [](Runner after, const State& state, Runner before, Offset way) {
       return before.cell + way == state.seeker ? Runner{after.cell, way * -1} : after;
     })},

    {"trees-stop-runners", "share", "A runner does not step under a tree.",
     runners_avoid([](const Yard& yard, Cell cell) { return has_tree(yard.board, cell); })},
    {"runners-stop-runners", "share", "A runner does not step onto a cell that has a runner.",
     runners_avoid([](const Yard& yard, Cell cell) { return !runners_on(yard, cell).empty(); })},
    {"one-runner-to-a-cell", "share", "A cell holds one runner, so he who steps onto another wipes him out.",
     adjust(after_step, [](Runner after, const State&, Runner before, Offset, Yard& yard) {
       if (after.cell == before.cell) return after;
       for (const RunnerId other : runners_on(yard, after.cell)) take_out(yard, other);
       return after;
     })},

    {"spiral-anticlockwise", "spiral", "The spiral runs anticlockwise.",
     adjust(way_out, [](Legs legs, int) {
       for (Leg& leg : legs) leg.way.right *= -1;
       return legs;
     })},
    {"spiral-stops-short", "spiral", "The spiral has no last leg, so the seeker turns back on (n, 1).",
     adjust(way_out, [](Legs legs, int) { return Legs(legs.begin(), legs.end() - 1); })},

    {"jumps-to-the-centre", "return", "The seeker does not walk back, but starts again from the centre.",
     round_trip_with([](Legs& legs, std::size_t back) { legs.resize(back); }) +
     wrap(step_seeker, [](auto right, Yard& yard, Offset way) {
       right(yard, way);
       if (yard.seeker == kCorner) yard.seeker = yard.board.centre();
     })},
    {"rests-in-the-corner", "return", "The seeker spends a turn on (1, 1) before he walks back.",
     round_trip_with([](Legs& legs, std::size_t back) { ++legs[back - 1].steps; })},
    {"way-back-shortens-early", "return", "The way back has two legs of n - 1 steps, not three.",
     round_trip_with([](Legs& legs, std::size_t back) {
       for (std::size_t leg = back + 2; leg + 1 < legs.size(); ++leg) legs[leg].steps = legs[leg + 1].steps;
     })},
    {"never-leaves-the-centre-again", "return", "Once he is back on the centre, the seeker stays there.",
     wrap(step_seeker, [](auto right, Yard& yard, Offset way) {
       if (yard.turn == 1 || yard.seeker != yard.board.centre()) right(yard, way);
     })},
    {"sets-off-downward", "return", "The seeker does not turn round on the centre, so his second spiral starts downward.",
     round_trip_with([](Legs& legs, std::size_t) {
       for (const Leg& leg : Legs(legs)) legs.push_back({leg.way * -1, leg.steps});
     })},
    {"repeats-every-48-turns", "return", "The seeker's walk starts again after 48 turns, whatever n is.",
     wrap(way_after, [](auto right, const Legs& legs, int steps) { return right(legs, steps % 48); }) +
     wrap(step_seeker, [](auto right, Yard& yard, Offset way) {
       right(yard, way);
       if (yard.turn % 48 == 0) yard.seeker = yard.board.centre();
     }) + kept_on_the_board()},

    {"turns-late", "facing", "The seeker looks the way he came, and turns only before his next step.",
     faces([](const Yard& yard, Offset) { return last_step(yard); })},
    {"turns-late-on-the-way-back", "facing", "On the way back, the seeker looks before he turns at a bend.",
     faces([](const Yard& yard, Offset way) { return is_on_the_way_back(yard) ? last_step(yard) : way; })},
    {"walks-back-backwards", "facing", "On the way back, the seeker faces as he did on the way out.",
     faces([](const Yard& yard, Offset way) { return is_on_the_way_back(yard) ? last_step(yard) * -1 : way; })},
    {"faces-up-in-the-corner", "facing", "The seeker does not turn round on reaching (1, 1).",
     faces([](const Yard& yard, Offset way) { return yard.seeker == kCorner ? kUp : way; })},
    {"faces-right-in-the-corner", "facing", "The seeker faces right on (1, 1).",
     faces([](const Yard& yard, Offset way) { return yard.seeker == kCorner ? kRight : way; })},

    {"sees-the-whole-line", "sight", "The seeker sees as far as the edge.", sees(0, kMaxSize)},
    {"sees-four-cells", "sight", "The seeker sees his own cell and three more.", sees(0, 3)},
    {"sees-two-cells", "sight", "The seeker sees his own cell and only one more.", sees(0, 1)},
    {"sight-starts-ahead", "sight", "The seeker sees the three cells ahead of him, and not his own.", sees(1, 3)},
    {"sight-wraps", "sight", "A look over the top or left edge lands on the far side, as a negative index does.",
     adjust(sight_of, [](Cells cells, const Board& board, const State& state) {
       const Cell last = state.seeker + state.facing * 2;
       if (last.row < 1 || last.column < 1) cells.push_back(wrapped_cell(board, last));
       return cells;
     })},

    {"trees-hide-nobody", "trees", "A runner under a tree is caught like any other.", always(has_tree, false)},
    {"tree-blocks-the-view", "trees", "A tree also hides the cells behind it.",
     adjust(sight_of, [](Cells cells, const Board& board, const State&) {
       const auto tree = std::ranges::find_if(cells, [&](Cell cell) { return has_tree(board, cell); });
       if (tree != cells.end()) cells.erase(tree + 1, cells.end());
       return cells;
     })},
    {"own-tree-hides-nobody", "trees", "The tree on the seeker's own cell hides nobody.",
     adjust(has_tree, [](bool has, const Board&, Cell cell, const Yard& yard) { return has && cell != yard.seeker; })},

    {"one-catch-to-a-cell", "catch", "Only one of the runners on a cell is caught.",
     adjust(runners_on, [](RunnerIds found, const State&, Cell) {
       if (found.size() > 1) found.resize(1);
       return found;
     })},
    {"caught-stay-in", "catch", "A runner who is caught stays in the game.", replace(take_out, [](State&, RunnerId) {})},
    {"scores-once-a-turn", "catch", "A turn scores once, however many are caught in it.",
     adjust(points_in, [scored = 0](int points, int turn) mutable { return std::exchange(scored, turn) == turn ? 0 : points; })},
    {"turns-count-from-0", "catch", "A catch in turn t scores t - 1.", adjust(points_in, [](int points, int) { return points - 1; })},

    {"arrays-for-n-of-5", "limits", "The arrays are sized for n = 5, so runners who start beyond that are lost.",
     adjust(start, [](State state, const Board&) {
       for (std::optional<Runner>& runner : state.runners) {
         if (runner && std::max(runner->cell.row, runner->cell.column) > kMinSize) runner.reset();
       }
       return state;
     })},
  };
}
// clang-format on

}  // namespace lockstep::hide_and_seek
