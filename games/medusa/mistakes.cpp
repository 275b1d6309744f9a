// Known mistakes in Medusa.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "games/medusa/game.h"

namespace lockstep::medusa {
namespace {

using namespace reference;

constexpr Offset kNoSide{};

Offset diagonal(Offset ahead, Offset side) {
  return {ahead.down + side.down, ahead.right + side.right};
}

/// Whether a warrior with a lower number is on his cell.
bool follows_another(const std::vector<Warrior>& warriors, WarriorId warrior) {
  for (WarriorId other = 0; other < warrior; ++other) {
    if (warriors[other].cell == warriors[warrior].cell) return true;
  }
  return false;
}

ChangedRules walks_in_order(Ways ways) {
  return replace(next_cell,
                 [=](const Walks& roads, Cell from) { return first_nearer(roads, from, ways); });
}

/// She finds her way on a board that has been changed like this.
ChangedRules walks_on(void (*change)(Board&)) {
  return wrap(roads_from_park, [=](auto right, const Board& board) {
    Board changed = board;
    change(changed);
    return right(changed);
  });
}

ChangedRules cone_lacks_diagonals(bool (*applies)(Offset gaze)) {
  return wrap(add_cone, [=](auto right, Sight& sight, Cell medusa, Offset gaze) {
    right(sight, medusa, gaze);
    if (!applies(gaze)) return;
    for (const int side : {-1, 1})
      paint_wedge(sight, medusa, diagonal(gaze, right_of(gaze) * side), kNoSide, View::outside);
  });
}

/// A warrior as he casts his shadow.
struct Caster {
  Sight& sight;
  Cell cell;
  Offset from_medusa;
  Offset gaze;
  Offset side;  ///< Outward, or nowhere for one who is straight ahead.

  void hide(Cell tip, Offset ahead, Offset toward) const {
    paint_wedge(sight, tip, ahead, toward, View::hidden);
  }
  void hide_all_but_the_diagonal() const {
    hide(cell, gaze, kNoSide);
    hide(cell + gaze, gaze, side);
  }
};

ChangedRules shadows_are(void (*cast)(const Caster&)) {
  return replace(add_shadow, [=](Sight& sight, Cell medusa, Offset gaze, Cell warrior) {
    cast({sight, warrior, warrior - medusa, gaze, outward(medusa, gaze, warrior)});
  });
}

ChangedRules gazes_in_order(Ways ways) {
  return replace(best_gaze, [=](const Counts& counts) {
    const auto count_of = [&](Offset way) {
      return counts[static_cast<std::size_t>(std::ranges::find(kVerticalFirst, way) -
                                             kVerticalFirst.begin())];
    };
    return *std::ranges::max_element(ways, {}, count_of);
  });
}

ChangedRules steps_in_order(Step step, Ways ways) {
  return adjust(preferences,
                [=](Ways rightly, Step asked) { return asked == step ? ways : rightly; });
}

ChangedRules steps_into_sight(Step step) {
  return adjust(can_step, [=](bool can, const Town& town, Cell from, Cell to) {
    return can || (town.step == step && is_nearer(town.medusa, from, to));
  });
}

ChangedRules steps_need(bool (*passes)(const Town&, Cell to)) {
  return adjust(can_step,
                [=](bool can, const Town& town, Cell, Cell to) { return can && passes(town, to); });
}

/// A step that passes this test, just before it is taken, is left out of the count.
ChangedRules steps_are_free(auto is_free) {
  return wrap(take_step, [=](auto right, Town& town, WarriorId warrior, Cell to) mutable {
    const int uncounted = is_free(town, warrior, to) ? 1 : 0;
    const int before = town.tally.steps;
    right(town, warrior, to);
    town.tally.steps = std::max(before, town.tally.steps - uncounted);
  });
}

/// Medusa is on another cell in every turn, so hers tells when a new turn has begun.
ChangedRules crowd_steps_count_once() {
  return steps_are_free([last = Cell{}, starts = std::vector<std::optional<Cell>>(),
                         follows = false](const Town& town, WarriorId warrior, Cell) mutable {
    if (std::exchange(last, town.medusa) != town.medusa) starts.clear();
    if (town.step == Step::first) {
      follows = std::ranges::count(starts, town.warriors[warrior].cell) > 0;
      starts.push_back(town.warriors[warrior].cell);
    }
    return follows;
  });
}

}  // namespace

// clang-format off
Mistakes mistakes() {  // NOLINT(readability-function-cognitive-complexity): a table
  return {
    {"medusa-goes-sideways-first", "walk", "Medusa tries left and right before up and down.",
     walks_in_order(kSidewaysFirst)},
    {"medusa-goes-clockwise", "walk", "Medusa tries up, right, down, left.", walks_in_order(kClockwise)},
    {"medusa-takes-the-last-way", "walk", "Of equal steps, Medusa takes the last in the order and not the first.",
     walks_in_order({kRight, kLeft, kDown, kUp})},
    {"route-is-found-from-the-park", "walk", "The order of the ways is applied going out from the park, not from her home.",
     replace(next_cell, [](const Walks& roads, Cell from) { return roads.path_to(from).rbegin()[1]; })},
    {"medusa-leaves-the-road", "walk", "Medusa walks over cells that are not road.",
     walks_on([](Board& board) { board.tiles = {board.size, board.size}; })},
    {"warriors-bar-the-road", "walk", "Medusa's route avoids the cells on which warriors start.",
     walks_on([](Board& board) { for (const Cell cell : board.warriors) board.tiles[cell] = Tile::off_road; })},
    {"no-road-prints-0", "walk", "With no road to the park the answer is 0, not -1.",
     wrap(print_ending, [](auto right, Lines& lines, bool) { right(lines, true); })},

    {"arrival-prints-three-numbers", "arrive", "The turn of her arrival prints 0 0 0 before the last 0.",
     wrap(print_ending, [](auto right, Lines& lines, bool found_road, const Town& town) {
       if (has_arrived(town)) print_tally(lines, {});
       right(lines, found_road);
     })},
    {"ends-with-the-last-warrior", "arrive", "The game ends as soon as a turn starts with no warrior left.",
     adjust(has_arrived, [](bool has, const Town& town) {
       return has || std::ranges::none_of(town.warriors, [](const Warrior& each) { return each.cell.has_value(); });
     })},
    {"numbers-run-on", "arrive", "The three numbers are not set back to 0 between turns.",
     wrap(begin_turn, [](auto right, State& state) {
       const Tally so_far = state.tally;
       right(state);
       state.tally = so_far;
     })},
    {"stones-are-printed-first", "arrive", "A turn prints the stones before the steps.",
     wrap(print_tally, [](auto right, Lines& lines, Tally tally) { right(lines, {tally.stones, tally.steps, tally.attackers}); })},

    {"nobody-is-crushed", "crush", "A warrior on whom Medusa steps stays in the game.",
     wrap(crush, [](auto, State&, WarriorId) {})},
    {"one-of-a-crowd-is-crushed", "crush", "Of the warriors on whom Medusa steps, only one vanishes.",
     wrap(crush, [last = Cell{}](auto right, State& state, WarriorId warrior) mutable {
       if (std::exchange(last, state.medusa) != state.medusa) right(state, warrior);
     })},
    {"crushed-count-as-attackers", "crush", "A warrior on whom Medusa steps counts as an attacker.",
     wrap(crush, [](auto right, State& state, WarriorId warrior) {
       right(state, warrior);
       ++state.tally.attackers;
     })},

    {"cone-lacks-diagonals", "cone", "The two diagonals are left out of her cone.",
     cone_lacks_diagonals([](Offset) { return true; })},
    {"left-cone-lacks-diagonals", "cone", "The diagonals are left out of her cone only when she looks left.",
     cone_lacks_diagonals([](Offset gaze) { return gaze == kLeft; })},
    {"sees-only-roads", "cone", "Cells that are not road are left out of her sight.",
     wrap(add_cone, [](auto right, Sight& sight, Cell medusa, Offset gaze, const Town& town) {
       right(sight, medusa, gaze);
       for (const Cell cell : sight.cells()) {
         if (town.board.tiles[cell] != Tile::road) sight[cell] = View::outside;
       }
     })},

    {"no-shadows", "shadow", "Warriors hide nothing.", shadows_are([](const Caster&) {})},
    {"shadow-is-a-line", "shadow", "A warrior to one side hides only the cells straight behind him.",
     shadows_are([](const Caster& c) { c.hide(c.cell, c.gaze, kNoSide); })},
    {"wedge-only-on-her-diagonal", "shadow", "Only a warrior on her diagonal hides a wedge, and any other hides a line.",
     shadows_are([](const Caster& c) {
       const auto [down, right] = c.from_medusa;
       c.hide(c.cell, c.gaze, down == right || down == -right ? c.side : kNoSide);
     })},
    {"shadow-lacks-its-diagonal", "shadow", "The diagonal edge of a wedge is not hidden.",
     shadows_are([](const Caster& c) { c.hide_all_but_the_diagonal(); })},
    {"right-shadow-lacks-its-diagonal", "shadow", "The diagonal edge of a wedge is not hidden when she looks right.",
     shadows_are([](const Caster& c) { c.gaze == kRight ? c.hide_all_but_the_diagonal() : c.hide(c.cell, c.gaze, c.side); })},
    {"shadow-lacks-its-straight-edge", "shadow", "A warrior to one side does not hide the cells straight behind him.",
     shadows_are([](const Caster& c) {
       c.hide(c.cell, diagonal(c.gaze, c.side), kNoSide);
       c.hide(c.cell + c.gaze + c.side, c.gaze, c.side);
     })},
    {"shadow-widens-inward-too", "shadow", "The shadow of a warrior to one side widens both ways.",
     shadows_are([](const Caster& c) { for (const int way : {-1, 1}) c.hide(c.cell, c.gaze, c.side * way); })},
    {"straight-ahead-hides-a-wedge", "shadow", "A warrior straight ahead is taken to be on one side, and hides a wedge.",
     shadows_are([](const Caster& c) { c.hide(c.cell, c.gaze, c.side == kNoSide ? right_of(c.gaze) : c.side); })},
    {"hidden-turn-to-stone", "shadow", "A hidden warrior is turned to stone all the same.",
     adjust(turns_to_stone, [](bool does, const Sight& sight, Cell cell) { return does || sight[cell] == View::hidden; })},

    {"gaze-counts-cells", "gaze", "In choosing where to look, the warriors on one cell count as one.",
     wrap(warriors_in, [](auto right, const Sight& sight, const std::vector<Warrior>& warriors) {
       Grid<char> taken(sight.rows(), sight.columns());
       std::vector<Warrior> firsts;
       for (const Warrior& each : warriors) {
         if (each.cell && std::exchange(taken[*each.cell], 1) == 0) firsts.push_back(each);
       }
       return right(sight, firsts);
     })},
    {"gaze-counts-the-hidden", "gaze", "In choosing where to look, hidden warriors count too.",
     adjust(warriors_in, [](int count, const Sight& sight, const std::vector<Warrior>& warriors) {
       for (const Warrior& each : warriors) count += each.cell && sight[*each.cell] == View::hidden ? 1 : 0;
       return count;
     })},
    {"gaze-tie-to-the-last", "gaze", "Of equal ways to look, the last in the order wins.",
     gazes_in_order({kRight, kLeft, kDown, kUp})},
    {"gaze-tie-goes-clockwise", "gaze", "Equal ways to look are taken in the order up, right, down, left.",
     gazes_in_order(kClockwise)},

    {"stone-stays-stone", "stone", "A warrior who was turned to stone never moves again.",
     wrap(begin_turn, [](auto right, State& state) {
       std::vector<Warrior> before = state.warriors;
       right(state);
       state.warriors = std::move(before);
     })},
    {"old-sight-stays", "stone", "Her sight is not cleared between turns, so every cell that she has seen stays in it.",
     wrap(fix_gaze, [seen = Grid<char>(kMaxSize, kMaxSize)](auto right, State& state, Offset gaze, const Sight& sight) mutable {
       right(state, gaze, sight);
       for (const Cell cell : sight.cells()) {
         if (sight[cell] == View::seen) seen[cell] = 1;
         if (seen[cell] != 0) state.sight[cell] = View::seen;
       }
     })},
    {"stones-are-counted-by-cell", "stone", "The stones on one cell are counted as one.",
     wrap(petrify, [](auto right, State& state, WarriorId warrior) {
       right(state, warrior);
       if (follows_another(state.warriors, warrior)) --state.tally.stones;
     })},
    {"stones-still-move", "stone", "A warrior in her sight is counted, but may still step out of it.",
     wrap(petrify, [](auto right, State& state, WarriorId warrior) {
       right(state, warrior);
       state.warriors[warrior].is_stone = false;
     })},

    {"first-step-goes-sideways-first", "first-step", "The first step tries left and right before up and down.",
     steps_in_order(Step::first, kSidewaysFirst)},
    {"first-step-goes-clockwise", "first-step", "The first step tries up, right, down, left.",
     steps_in_order(Step::first, kClockwise)},
    {"first-step-enters-her-sight", "first-step", "The first step may end in her sight.", steps_into_sight(Step::first)},
    {"crowd-steps-count-once", "first-step", "The warriors who start a turn on one cell have their steps counted only once.",
     crowd_steps_count_once()},

    {"second-step-like-the-first", "second-step", "The second step tries up and down before left and right, as the first does.",
     steps_in_order(Step::second, kVerticalFirst)},
    {"second-step-goes-clockwise", "second-step", "The second step tries left, up, right, down.",
     steps_in_order(Step::second, {kLeft, kUp, kRight, kDown})},
    {"second-step-enters-her-sight", "second-step", "The second step may end in her sight.", steps_into_sight(Step::second)},
    {"second-step-is-not-counted", "second-step", "The warriors who moved are counted, and not their steps.",
     steps_are_free([](const Town& town, WarriorId, Cell) { return town.step == Step::second; })},

    {"warriors-keep-to-the-road", "free-ground", "A warrior does not step on a cell that is not road.",
     steps_need([](const Town& town, Cell to) { return town.board.tiles[to] == Tile::road; })},
    {"warriors-block", "free-ground", "A warrior does not step onto another's cell.",
     steps_need([](const Town& town, Cell to) { return crowd_on(to, town) == 0; })},
    {"shadows-are-barred", "free-ground", "A warrior does not step on a hidden cell.",
     steps_need([](const Town& town, Cell to) { return town.sight[to] != View::hidden; })},

    {"attacking-step-is-free", "attack", "The step onto her cell is not counted.",
     steps_are_free([](const Town& town, WarriorId, Cell to) { return to == town.medusa; })},
    {"first-step-attack-is-not-counted", "attack", "Only those who reach her with their second step count as attackers.",
     wrap(attack, [](auto right, Town& town, WarriorId warrior) {
       right(town, warrior);
       if (town.step == Step::first) --town.tally.attackers;
     })},
    {"attackers-stay", "attack", "A warrior who has attacked stays in the game.",
     wrap(attack, [](auto right, Town& town, WarriorId warrior) {
       right(town, warrior);
       town.warriors[warrior].cell = town.medusa;
     })},

    {"only-n-warriors", "limits", "The warriors' array is sized by N, so those after warrior N are lost.",
     adjust(start, [](State state, const Board& board) {
       for (auto id = static_cast<WarriorId>(board.size); id < state.warriors.size(); ++id) state.warriors[id].cell.reset();
       return state;
     })},
    {"no-road-is-over-2n", "limits", "A road of more than 2N steps is taken for none.",
     adjust(has_road, [](bool has, const Walks& roads, Cell from, const Town& town) {
       return has && roads.steps_to(from) <= 2 * town.board.size;
     })},
  };
}
// clang-format on

}  // namespace lockstep::medusa
