// Bread as the rulebook has it (docs/rules/bread.md). A turn is one minute.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <lockstep/mistakes.h>
#include <lockstep/walks.h>

#include "reference/bread/events.h"

namespace lockstep::bread::reference {

struct Town : State {
  const Board& board;
  int minute = 0;
};

inline std::size_t people_of(const Board& board) { return board.stores.size(); }

// closed: unused camps and waiting stores are open, and people block nobody.
inline bool is_open(const Town& town, Cell cell) {
  return town.closed_in.contains(cell) && town.closed_in[cell] == 0;
}

// walk-tie
inline std::array<Offset, 4> step_order() { return {kUp, kLeft, kRight, kDown}; }

// walk: to the open neighbour that is nearest the store, by a map that is made afresh. A map has
// the shortest walks from one person's store to every cell.
inline Walks map_for(const Town& town, PersonId person) {
  const auto open_neighbour = [&](Cell from, Offset way) {
    return is_open(town, from + way) ? std::optional(from + way) : std::nullopt;
  };
  const int size = town.board.size;
  return {size, size, town.board.stores[person], step_order(), open_neighbour};
}
inline std::optional<int> steps_after(const Walks& map, Cell from, Offset way) {
  return map.steps_to(from + way);
}
inline void step(Town& town, PersonId person, Cell to) { town.people[person].cell = to; }

// arrive
inline void close_store(Town& town, Cell store) { town.closed_in[store] = town.minute; }
inline bool all_have_arrived(const Town& town, std::size_t people) {
  return std::ranges::count(town.people, true, &Person::has_arrived) == static_cast<int>(people);
}

// enter: on the open camp that is nearest the store.
inline std::optional<int> steps_from_camp(const Town& town, const Walks& map, Cell camp) {
  return town.closed_in[camp] == 0 ? map.steps_to(camp) : std::nullopt;
}

// camp-tie
inline bool wins_camp_tie(Cell camp, Cell other) {
  return std::pair(camp.row, camp.column) < std::pair(other.row, other.column);
}

// camp-closes: at once, and for good.
inline void close_camp(Town& town, Cell camp) { town.closed_in[camp] = town.minute; }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = bread::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), town_{{{board.size, board.size}}, board} {}

  void play_turn() {
    ++town_.minute;
    take_steps();
    note_arrivals();
    let_next_enter();
  }

  [[nodiscard]] bool over() const { return cut_off_ || ask_(all_have_arrived, town_, people()); }
  [[nodiscard]] const State& state() const { return town_; }
  [[nodiscard]] int answer() const { return town_.minute; }
  Town& position() { return town_; }

  /// A person who has no way to his store ends the game.
  [[nodiscard]] std::optional<PersonId> cut_off() const { return cut_off_; }
  [[nodiscard]] bool broke_off() const { return cut_off_.has_value(); }

 protected:
  void take_steps() { for_each_walker(&Engine::walk); }
  void note_arrivals() { for_each_walker(&Engine::arrive); }
  void let_next_enter() {
    if (town_.people.size() < people()) enter(town_.people.size());
  }

  Rules ask_;

 private:
  [[nodiscard]] std::size_t people() const { return ask_(people_of, town_.board); }

  void for_each_walker(void (Engine::*act)(PersonId)) {
    for (PersonId person = 0; person < town_.people.size(); ++person) {
      if (!town_.people[person].has_arrived) (this->*act)(person);
    }
  }

  void walk(PersonId person) {
    const Walks map = ask_(map_for, town_, person);
    const Cell from = town_.people[person].cell;
    std::optional<Cell> nearest;
    int fewest = 0;
    for (const Offset way : ask_(step_order)) {
      const std::optional<int> steps = ask_(steps_after, map, from, way);
      if (!steps || (nearest && *steps >= fewest)) continue;
      nearest = from + way;
      fewest = *steps;
    }
    if (!nearest) return give_up(person);
    ask_(step, town_, person, *nearest);
    report(Stepped{person, from}, town_);
  }

  void arrive(PersonId person) {
    if (town_.people[person].cell != town_.board.stores[person]) return;
    town_.people[person].has_arrived = true;
    ask_(close_store, town_, town_.board.stores[person]);
    report(Arrived{person}, town_);
  }

  void enter(PersonId person) {
    const Walks map = ask_(map_for, town_, person);
    std::optional<Cell> nearest;
    int fewest = 0;
    for (const Cell camp : town_.board.tiles.cells_with(Tile::camp)) {
      const std::optional<int> steps = ask_(steps_from_camp, town_, map, camp);
      if (!steps || (nearest && *steps > fewest)) continue;
      if (!nearest || *steps < fewest || ask_(wins_camp_tie, camp, *nearest)) nearest = camp;
      fewest = *steps;
    }
    if (!nearest) return give_up(person);
    town_.people.push_back({*nearest});
    ask_(close_camp, town_, *nearest);
    report(Entered{person}, town_);
  }

  void give_up(PersonId person) {
    if (!cut_off_) cut_off_ = person;
    report(CutOff{person}, town_);
  }

  Town town_;
  std::optional<PersonId> cut_off_;
};

}  // namespace lockstep::bread::reference
