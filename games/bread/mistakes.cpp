// Known mistakes in Bread. Each leaves a person either getting nearer or cut off, so its games end.

#include <algorithm>

#include "games/bread/game.h"

namespace lockstep::bread {
namespace {

using namespace reference;
using Steps = std::optional<int>;

enum class Phase : std::uint8_t { walk, arrive, enter };
std::array<Phase, 3> phases() { return {Phase::walk, Phase::arrive, Phase::enter}; }

ChangedRules steps_tie(std::array<Offset, 4> order) { return always(step_order, order); }

// By the rules a cell is open to all or to none. Some mistakes make that depend on the person, so
// they have the map drawn by this finer decision, and then change it.
bool is_open_to(const Town& town, PersonId /*person*/, Cell cell) { return is_open(town, cell); }

Walks personal_map(const Town& town, PersonId person, const ChangedRules& ask) {
  Town as_he_sees_it{{town.closed_in}, town.board};
  for (const Cell cell : town.closed_in.cells())
    as_he_sees_it.closed_in[cell] = ask(is_open_to, town, person, cell) ? 0 : town.minute;
  return map_for(as_he_sees_it, person);
}

ChangedRules also_open(bool (*is)(const Town&, PersonId, Cell)) {
  return replace(map_for, personal_map) +
         adjust(is_open_to, [=](bool right, auto&... asked) { return right || is(asked...); });
}

ChangedRules also_closed(bool (*is)(const Town&, PersonId, Cell)) {
  return replace(map_for, personal_map) +
         adjust(is_open_to, [=](bool right, auto&... asked) { return right && !is(asked...); });
}

/// The one for whom a camp is being chosen.
PersonId newcomer(const Town& town) { return town.people.size(); }

/// Whether one of the first `count` people stands on the cell, and is still on his way.
bool has_walker(const Town& town, PersonId count, Cell cell) {
  const auto people = std::span(town.people).first(std::min(count, town.people.size()));
  return std::ranges::count(people, Person{cell, false}) > 0;
}

Steps within_2n(Steps steps, const Town& town) {
  return steps <= 2 * town.board.size ? steps : std::nullopt;
}

}  // namespace

void Reorderable::play_turn() {
  ++position().minute;
  for (const Phase phase : ask_(phases)) {
    if (phase == Phase::walk) take_steps();
    if (phase == Phase::arrive) note_arrivals();
    if (phase == Phase::enter) let_next_enter();
  }
}

// clang-format off
Mistakes mistakes() {
  return {
    {"route-is-planned-once", "walk", "A person keeps the route that he had on entering, whatever closes later.",
     also_open([](const Town& town, PersonId person, Cell cell) {
       return town.closed_in[cell] > static_cast<int>(person) + 1;
     })},
    {"waits-for-others", "walk", "A person waits if an earlier one is on the cell that he wants.",
     wrap(step, [](auto right, Town& town, PersonId person, Cell to) {
       if (!has_walker(town, person, to)) right(town, person, to);
     })},
    {"cut-off-cell-is-nearest", "walk", "An open neighbour with no way to the store passes for the nearest.",
     adjust(steps_after, [](Steps steps, const Walks&, Cell from, Offset way, const Town& town) -> Steps {
       const bool is_lured = !steps && is_open(town, from + way) && !is_open(town, from);
       return is_lured ? -1 : steps;
     })},
    {"no-way-is-over-2n", "walk", "A cell more than 2n steps from the store is taken to have no way there.",
     adjust(steps_after, [](Steps steps, const Walks&, Cell, Offset, const Town& town) { return within_2n(steps, town); }) +
     adjust(steps_from_camp, [](Steps steps, const Town& town, const Walks&, Cell) { return within_2n(steps, town); })},

    {"steps-up-down-left-right", "walk-tie", "A step's ties go up, down, left, right.", steps_tie({kUp, kDown, kLeft, kRight})},
    {"steps-go-clockwise", "walk-tie", "A step's ties go up, right, down, left.", steps_tie(kClockwise)},
    {"left-before-up", "walk-tie", "A step's ties go left, up, right, down.", steps_tie({kLeft, kUp, kRight, kDown})},
    {"right-before-left", "walk-tie", "A step's ties go up, right, left, down.", steps_tie({kUp, kRight, kLeft, kDown})},
    {"down-before-right", "walk-tie", "A step's ties go up, left, down, right.", steps_tie({kUp, kLeft, kDown, kRight})},
    {"last-of-equal-steps", "walk-tie", "A step's tie goes to the last that is tried: down, right, left, up.",
     steps_tie({kDown, kRight, kLeft, kUp})},

    {"store-closes-at-once", "arrive", "A store closes as its person steps on it, before the later ones have stepped.",
     wrap(step, [](auto right, Town& town, PersonId person, Cell to) {
       right(town, person, to);
       if (town.people[person].cell == town.board.stores[person]) close_store(town, to);
     })},
    {"store-closes-after-entry", "arrive", "Stores close only after the minute's camp has been chosen.",
     always(phases, std::array{Phase::walk, Phase::enter, Phase::arrive})},
    {"store-never-closes", "arrive", "A store stays open after its person has arrived.",
     replace(close_store, [](Town&, Cell) {})},
    {"ends-with-person-m", "arrive", "The game ends when person m arrives, whoever is still walking.",
     replace(all_have_arrived, [](const Town& town, std::size_t people) {
       return town.people.size() == people && town.people.back().has_arrived;
     })},

    {"steps-on-entering", "enter", "A person enters at the start of his minute, and steps in it.",
     always(phases, std::array{Phase::enter, Phase::walk, Phase::arrive})},
    {"camp-as-the-crow-flies", "enter", "The nearest camp is found with no regard to closed cells on the way.",
     adjust(steps_from_camp, [](Steps steps, const Town& town, const Walks&, Cell camp) {
       return steps ? steps_between(camp, town.board.stores[newcomer(town)]) : steps;
     })},
    {"cut-off-camp-is-nearest", "enter", "An open camp with no way to the store passes for the nearest.",
     adjust(steps_from_camp, [](Steps steps, const Town& town, const Walks&, Cell camp) -> Steps {
       return !steps && is_open(town, camp) ? 0 : steps;
     })},

    {"first-camp-met", "camp-tie", "Of equal camps, the first that a search from the store meets is taken.",
     replace(wins_camp_tie, [](Cell camp, Cell other, const Town& town, const ChangedRules& ask) {
       const Walks map = ask(map_for, town, newcomer(town));
       return std::ranges::find(map.reached(), camp) < std::ranges::find(map.reached(), other);
     })},
    {"smaller-column-in-any-row", "camp-tie", "A camp with a smaller column wins a tie even from a larger row.",
     replace(wins_camp_tie, [](Cell camp, Cell other) { return camp.row < other.row || camp.column < other.column; })},
    {"tie-to-larger-row", "camp-tie", "Of equal camps, the one in the larger row is taken.",
     replace(wins_camp_tie, [](Cell camp, Cell other) { return camp.row > other.row; })},
    {"tie-to-larger-column", "camp-tie", "Of equal camps in one row, the one in the larger column is taken.",
     replace(wins_camp_tie, [](Cell camp, Cell other) { return camp.row == other.row && camp.column > other.column; })},

    {"camp-never-closes", "camp-closes", "A camp stays open, and may be used again.",
     replace(close_camp, [](Town&, Cell) {})},
    {"used-camp-can-be-crossed", "camp-closes", "Nobody starts from a used camp, but anyone may walk over it.",
     also_open([](const Town& town, PersonId, Cell cell) { return town.board.tiles[cell] == Tile::camp; })},

    {"unused-camps-block", "closed", "A person who has entered cannot walk over any camp.",
     also_closed([](const Town& town, PersonId person, Cell cell) {
       return person < town.people.size() && town.board.tiles[cell] == Tile::camp;
     })},
    {"waiting-stores-block", "closed", "Another person's store cannot be crossed even before he arrives.",
     also_closed([](const Town& town, PersonId person, Cell cell) {
       return cell != town.board.stores[person] && std::ranges::count(town.board.stores, cell) > 0;
     })},

    {"only-n-people", "limits", "The people's arrays are sized by n, so nobody after person n enters.",
     adjust(people_of, [](std::size_t people, const Board& board) {
       return std::min(people, static_cast<std::size_t>(board.size));
     })},
  };
}
// clang-format on

}  // namespace lockstep::bread
