// Known mistakes in Bread. Each leaves a person either getting nearer or cut off, so its games end.

#include <algorithm>

#include "games/bread/game.h"

namespace lockstep::bread {
namespace {

using namespace reference;
using Steps = std::optional<int>;

ChangedRules steps_tie(std::array<Offset, 4> order) { return always(step_order, order); }
ChangedRules camps_tie(bool (*wins)(const Map&, Cell camp, Cell other)) {
  return replace(wins_camp_tie, wins);
}

ChangedRules also_open(bool (*is)(const Town&, PersonId, Cell)) {
  return adjust(is_open, [=](bool right, const Town& town, PersonId person, Cell cell) {
    return right || is(town, person, cell);
  });
}

ChangedRules also_closed(bool (*is)(const Town&, PersonId, Cell)) {
  return adjust(is_open, [=](bool right, const Town& town, PersonId person, Cell cell) {
    return right && !is(town, person, cell);
  });
}

/// Whether one of the first `count` people stands on the cell, and is still on his way.
bool has_walker(const Town& town, PersonId count, Cell cell) {
  const auto people = std::span(town.people).first(std::min(count, town.people.size()));
  return std::ranges::count(people, Person{cell, false}) > 0;
}

Steps within_2n(Steps steps, const Map& map, Cell /*cell*/) {
  return steps <= 2 * map.town.board.size ? steps : std::nullopt;
}

}  // namespace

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
     adjust(steps_from_neighbour, [](Steps steps, const Map& map, Cell cell) -> Steps {
       const Grid<int>& closed_in = map.town.closed_in;
       const bool is_lured = !steps && closed_in.contains(cell) && closed_in[cell] == 0 &&
                             closed_in[map.town.people[map.person].cell] != 0;
       return is_lured ? -1 : steps;
     })},
    {"no-way-is-over-2n", "walk", "A cell more than 2n steps from the store is taken to have no way there.",
     adjust(steps_from_neighbour, within_2n) + adjust(steps_from_camp, within_2n)},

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
     adjust(steps_from_camp, [](Steps steps, const Map& map, Cell camp) {
       return steps ? steps_between(camp, map.town.board.stores[map.person]) : steps;
     })},
    {"cut-off-camp-is-nearest", "enter", "An open camp with no way to the store passes for the nearest.",
     adjust(steps_from_camp, [](Steps steps, const Map& map, Cell camp) -> Steps {
       return !steps && map.town.closed_in[camp] == 0 ? 0 : steps;
     })},

    {"first-camp-met", "camp-tie", "Of equal camps, the first that a search from the store meets is taken.",
     camps_tie([](const Map& map, Cell camp, Cell other) {
       return std::ranges::find(map.walks.reached(), camp) < std::ranges::find(map.walks.reached(), other);
     })},
    {"smaller-column-in-any-row", "camp-tie", "A camp with a smaller column wins a tie even from a larger row.",
     camps_tie([](const Map&, Cell camp, Cell other) { return camp.row < other.row || camp.column < other.column; })},
    {"tie-to-larger-row", "camp-tie", "Of equal camps, the one in the larger row is taken.",
     camps_tie([](const Map&, Cell camp, Cell other) { return camp.row > other.row; })},
    {"tie-to-larger-column", "camp-tie", "Of equal camps in one row, the one in the larger column is taken.",
     camps_tie([](const Map&, Cell camp, Cell other) { return camp.row == other.row && camp.column > other.column; })},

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
