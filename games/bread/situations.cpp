// The subtle things that a game of Bread can contain.

#include <algorithm>

#include "games/bread/game.h"

namespace lockstep::bread {
namespace {

/// The walks from a person's store, if one more cell were open.
Walks walks_from_store(const Situations::Moment& now, PersonId person, Cell also_open = {}) {
  reference::Town town{now.state, now.board};
  if (town.closed_in.contains(also_open)) town.closed_in[also_open] = 0;
  return reference::map_for(town, person);
}

struct Step : Situations::After<Stepped> {
  Cell to = state.people[event.person].cell;
  Walks walks = walks_from_store(*this, event.person);
  int steps_left = walks.steps_to(to).value_or(0);

  [[nodiscard]] bool prefers(Offset taken, Offset other) const {
    return to == event.from + taken && walks.steps_to(event.from + other) == steps_left;
  }

  [[nodiscard]] bool has_cut_off_neighbour() const {
    return std::ranges::any_of(kClockwise, [&](Offset way) {
      const Cell cell = event.from + way;
      return state.closed_in.contains(cell) && state.closed_in[cell] == 0 && !walks.steps_to(cell);
    });
  }

  /// Whether his way would be shorter with the cells that closed after he entered.
  [[nodiscard]] bool is_diverted() const {
    reference::Town town{state, board};
    for (const Cell cell : town.closed_in.cells()) {
      if (town.closed_in[cell] > static_cast<int>(event.person) + 1) town.closed_in[cell] = 0;
    }
    return reference::map_for(town, event.person).steps_to(to) < steps_left;
  }
};

struct Entry : Situations::After<Entered> {
  Cell camp = state.people[event.person].cell;
  Cell store = board.stores[event.person];
  Walks walks = walks_from_store(*this, event.person, camp);

  [[nodiscard]] bool has_other_camp(bool (*test)(const Entry&, Cell)) const {
    return std::ranges::any_of(board.tiles.cells(), [&](Cell cell) {
      return board.tiles[cell] == Tile::camp && state.closed_in[cell] == 0 && test(*this, cell);
    });
  }

  [[nodiscard]] bool ties(Cell other) const {
    return walks.steps_to(other) == walks.steps_to(camp);
  }
};

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on_board({
    {"more-people-than-rows", "limits", "m is greater than n", [](auto& b) { return std::ssize(b.stores) > b.size; }},
    {"thirty-people", "limits", "there are 30 people", [](auto& b) { return b.stores.size() == kMaxPeople; }},
    {"no-camp-to-spare", "limits", "there are only m camps",
     [](auto& b) { return std::ranges::count(b.tiles.values(), Tile::camp) == std::ssize(b.stores); }},
  });
  all.on<Stepped, Step>({
    {"steps-away", "walk", "closed cells make a person step away from his store",
     [](auto& s) {
       const Cell store = s.board.stores[s.event.person];
       return steps_between(s.to, store) > steps_between(s.event.from, store);
     }},
    {"is-diverted", "walk", "a cell that closes after a person has entered makes his way longer",
     [](auto& s) { return s.is_diverted(); }},
    {"shares-a-cell", "walk", "a person steps onto the cell of an earlier one",
     [](auto& s) { return std::ranges::count(std::span(s.state.people).first(s.event.person), Person{s.to}) > 0; }},
    {"neighbour-is-cut-off", "walk", "an open cell beside a person has no way to his store",
     [](auto& s) { return s.has_cut_off_neighbour(); }},
    {"way-over-2n", "walk", "a person is more than 2n steps from his store",
     [](auto& s) { return s.steps_left >= 2 * s.board.size; }},
    {"up-before-left", "walk-tie", "a person steps up where left is as near", [](auto& s) { return s.prefers(kUp, kLeft); }},
    {"left-before-right", "walk-tie", "a person steps left where right is as near", [](auto& s) { return s.prefers(kLeft, kRight); }},
    {"left-before-down", "walk-tie", "a person steps left where down is as near", [](auto& s) { return s.prefers(kLeft, kDown); }},
    {"right-before-down", "walk-tie", "a person steps right where down is as near", [](auto& s) { return s.prefers(kRight, kDown); }},
    {"steps-on-a-closing-store", "arrive", "a person steps onto a store just after its own person has",
     [](auto& s) {
       const auto owner = static_cast<PersonId>(std::ranges::find(s.board.stores, s.to) - s.board.stores.begin());
       return owner < s.event.person && s.state.people[owner].cell == s.to;
     }},
    {"crosses-an-unused-camp", "closed", "a person walks over a camp that is still open",
     [](auto& s) { return s.board.tiles[s.to] == Tile::camp; }},
    {"crosses-a-waiting-store", "closed", "a person walks over another's store",
     [](auto& s) { return s.steps_left > 0 && std::ranges::count(s.board.stores, s.to) > 0; }},
    {"walks-off-a-closed-cell", "closed", "a person leaves a cell that closed under him, and is not his camp",
     [](auto& s) { return s.state.closed_in[s.event.from] > static_cast<int>(s.event.person) + 1; }},
    {"lasts-50-minutes", "limits", "someone still walks in minute 50", [](auto& s) { return s.turn == 50; }},
  });
  all.on<Arrived>({
    {"two-arrive-together", "arrive", "two people arrive in one minute", [](auto& a) { return a.template count<Arrived>(0) > 0; }},
    {"arrives-after-person-m", "arrive", "someone arrives later than person m",
     [](auto& a) {
       const int minute = a.state.closed_in[a.board.stores.back()];
       return minute != 0 && minute < a.turn;
     }},
  });
  all.on<Entered, Entry>({
    {"store-closes-before-an-entry", "arrive", "a store that has just closed makes a newcomer's way longer",
     [](auto& e) {
       return e.template count<Arrived>(0, [&](const Arrived& arrival) {
         const Walks before = walks_from_store(e, e.event.person, e.board.stores[arrival.person]);
         return std::ranges::any_of(before.reached(), [&](Cell cell) {
           return e.board.tiles[cell] == Tile::camp && before.steps_to(cell) < e.walks.steps_to(e.camp);
         });
       }) > 0;
     }},
    {"nearer-camp-is-hidden", "enter", "a camp that looks nearer is farther to walk from",
     [](auto& e) {
       return e.has_other_camp([](auto& entry, Cell other) {
         return steps_between(other, entry.store) < steps_between(entry.camp, entry.store);
       });
     }},
    {"camp-is-cut-off", "enter", "an open camp has no way to a newcomer's store",
     [](auto& e) { return e.has_other_camp([](auto& entry, Cell other) { return !entry.walks.steps_to(other); }); }},
    {"camp-by-row", "camp-tie", "the row decides between camps",
     [](auto& e) { return e.has_other_camp([](auto& entry, Cell c) { return entry.ties(c) && c.row > entry.camp.row; }); }},
    {"camp-by-column", "camp-tie", "the column decides between camps",
     [](auto& e) { return e.has_other_camp([](auto& entry, Cell c) { return entry.ties(c) && c.row == entry.camp.row; }); }},
    {"row-against-column", "camp-tie", "a higher camp wins against one further left",
     [](auto& e) { return e.has_other_camp([](auto& entry, Cell c) { return entry.ties(c) && c.column < entry.camp.column; }); }},
    {"search-meets-another-first", "camp-tie", "a search from the store meets another camp first",
     [](auto& e) {
       return *std::ranges::find(e.walks.reached(), Tile::camp, [&](Cell cell) { return e.board.tiles[cell]; }) != e.camp;
     }},
    {"nearest-camp-is-used", "camp-closes", "a used camp looks nearer than the one that is taken",
     [](auto& e) {
       return std::ranges::any_of(e.board.tiles.cells_with(Tile::camp), [&](Cell camp) {
         return e.state.closed_in[camp] != 0 && steps_between(camp, e.store) < steps_between(e.camp, e.store);
       });
     }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::bread
