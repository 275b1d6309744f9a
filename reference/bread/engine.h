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

/// The steps from one person's store to every cell, as things stand.
struct Map {
  const Town& town;
  PersonId person = 0;
  Walks walks;
};

/// In one minute, in this order.
enum class Phase : std::uint8_t { walk, arrive, enter };
inline std::array<Phase, 3> phases() { return {Phase::walk, Phase::arrive, Phase::enter}; }

inline std::size_t people_of(const Board& board) { return board.stores.size(); }

// closed: unused camps and waiting stores are open, and people block nobody.
inline bool is_open(const Town& town, PersonId /*for_whom*/, Cell cell) {
  return town.closed_in[cell] == 0;
}

// walk: to the open neighbour that is nearest the store, by a map that is made afresh.
inline std::optional<int> steps_from_neighbour(const Map& map, Cell cell) {
  return map.walks.steps_to(cell);
}
inline void step(Town& town, PersonId person, Cell to) { town.people[person].cell = to; }

// walk-tie
inline std::array<Offset, 4> step_order() { return {kUp, kLeft, kRight, kDown}; }

// arrive
inline void close_store(Town& town, Cell store) { town.closed_in[store] = town.minute; }
inline bool all_have_arrived(const Town& town, std::size_t people) {
  return std::ranges::count(town.people, true, &Person::has_arrived) == static_cast<int>(people);
}

// enter: on the open camp that is nearest the store.
inline std::optional<int> steps_from_camp(const Map& map, Cell camp) {
  return map.town.closed_in[camp] == 0 ? map.walks.steps_to(camp) : std::nullopt;
}

// camp-tie
inline bool wins_camp_tie(const Map& /*map*/, Cell camp, Cell other) {
  return std::pair(camp.row, camp.column) < std::pair(other.row, other.column);
}

// camp-closes: at once, and for good.
inline void close_camp(Town& town, Cell camp) { town.closed_in[camp] = town.minute; }

template <class Rules = AsWritten>
Map map_for(const Town& town, PersonId person, const Rules& ask = {}) {
  const auto open_neighbour = [&](Cell from, Offset way) {
    const Cell to = from + way;
    return town.closed_in.contains(to) && ask(is_open, town, person, to) ? std::optional(to)
                                                                         : std::nullopt;
  };
  const int size = town.board.size;
  return {town, person, {size, size, town.board.stores[person], step_order(), open_neighbour}};
}

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = bread::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), town_{{{board.size, board.size}}, board} {}

  void play_turn() {
    ++town_.minute;
    for (const Phase phase : ask_(phases)) {
      if (phase == Phase::walk) for_each_walker(&Engine::walk);
      if (phase == Phase::arrive) for_each_walker(&Engine::arrive);
      if (phase == Phase::enter && town_.people.size() < people()) enter(town_.people.size());
    }
  }

  [[nodiscard]] bool over() const { return cut_off_ || ask_(all_have_arrived, town_, people()); }
  [[nodiscard]] const State& state() const { return town_; }
  [[nodiscard]] int answer() const { return town_.minute; }

  /// One who has no way to his store ends the game.
  [[nodiscard]] std::optional<PersonId> cut_off() const { return cut_off_; }
  [[nodiscard]] bool broke_off() const { return cut_off_.has_value(); }

 private:
  [[nodiscard]] std::size_t people() const { return ask_(people_of, town_.board); }

  void for_each_walker(void (Engine::*act)(PersonId)) {
    for (PersonId person = 0; person < town_.people.size(); ++person) {
      if (!town_.people[person].has_arrived) (this->*act)(person);
    }
  }

  void walk(PersonId person) {
    const Map map = map_for(town_, person, ask_);
    const Cell from = town_.people[person].cell;
    std::optional<Cell> nearest;
    int fewest = 0;
    for (const Offset way : ask_(step_order)) {
      const std::optional<int> steps = ask_(steps_from_neighbour, map, from + way);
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
    const Map map = map_for(town_, person, ask_);
    std::optional<Cell> nearest;
    int fewest = 0;
    for (const Cell camp : town_.board.tiles.cells_with(Tile::camp)) {
      const std::optional<int> steps = ask_(steps_from_camp, map, camp);
      if (!steps || (nearest && *steps > fewest)) continue;
      if (!nearest || *steps < fewest || ask_(wins_camp_tie, map, camp, *nearest)) nearest = camp;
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

  Rules ask_;
  Town town_;
  std::optional<PersonId> cut_off_;
};

}  // namespace lockstep::bread::reference
