// Microbes as the rulebook has it (docs/rules/microbes.md).
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>
#include <lockstep/walks.h>

#include "reference/microbes/events.h"

namespace lockstep::microbes::reference {

/// For each cell the id of its group, or 0.
using Dish = Grid<int>;

/// A game in progress.
struct Lab {
  const Board& board;
  State state{};
  int experiment = 0;
};

inline int size_of(const Group& group) { return static_cast<int>(group.cells.size()); }

inline const Group& group_of(const State& state, int id) {
  return *std::ranges::lower_bound(state.groups, id, {}, &Group::id);
}

inline void add_group(State& state, Group group) {
  const auto later = std::ranges::upper_bound(state.groups, group.id, {}, &Group::id);
  state.groups.insert(later, std::move(group));
}

/// The least rectangle around a group.
inline Rectangle box_of(const Group& group) {
  const auto [left, right] = std::ranges::minmax(group.cells, {}, &Cell::row);
  const auto [low, high] = std::ranges::minmax(group.cells, {}, &Cell::column);
  return {{left.row, low.column}, right.row - left.row + 1, high.column - low.column + 1};
}

// drop: the far corner is a point, so no cell with x2 or y2 is covered.
inline Rectangle area_of(const Drop& drop) {
  return {{drop.x1 + 1, drop.y1 + 1}, drop.x2 - drop.x1, drop.y2 - drop.y1};
}
inline void eat(Group& group, const Rectangle& area) {
  std::erase_if(group.cells, [&](Cell cell) { return area.contains(cell); });
}

// split: cells hang together through their sides.
inline std::vector<Cell> first_piece(const Board& board, const std::vector<Cell>& cells,
                                     std::span<const Offset> ways) {
  const auto step = [&](Cell from, Offset way) {
    return std::ranges::binary_search(cells, from + way) ? std::optional(from + way) : std::nullopt;
  };
  return Walks(board.size, board.size, cells.front(), ways, step).reached();
}
inline bool is_split(const Board& board, const Group& group) {
  return first_piece(board, group.cells, kClockwise).size() < group.cells.size();
}

// order: the lowest rank moves first.
using Rank = std::pair<int, int>;
inline Rank rank_of(const Group& group) { return {-size_of(group), group.id}; }

// shape: the box stays inside the dish, but only the group's own cells must be free.
inline Rectangle corners_for(const Dish& dish, const Rectangle& box) {
  return {{1, 1}, dish.rows() - box.rows + 1, dish.columns() - box.columns + 1};
}
inline bool fits(const Dish& dish, const Group& group, Offset by) {
  return std::ranges::all_of(group.cells, [&](Cell cell) { return dish[cell + by] == 0; });
}

// place: the least x, and then the least y.
inline Rank place_rank(Cell corner) { return {corner.row, corner.column}; }

// next-dish: the group stays where it is put.
inline void settle(Dish& dish, Group& group, Offset by) {
  for (Cell& cell : group.cells) {
    cell = cell + by;
    dish[cell] = group.id;
  }
}

// no-room: the others still wait for their turn.
inline void leave_behind(State& state) { state.waiting.erase(state.waiting.begin()); }

// touch: a pair of ids, the lower first, for each two cells of different groups that share a side.
using Pairs = std::vector<std::pair<int, int>>;
inline Pairs contacts_across(const Dish& dish, std::span<const Offset> ways) {
  Pairs contacts;
  for (const Cell cell : dish.cells()) {
    for (const Offset way : ways) {
      const int other = dish.contains(cell + way) ? dish[cell + way] : 0;
      if (dish[cell] > 0 && other > dish[cell]) contacts.emplace_back(dish[cell], other);
    }
  }
  return contacts;
}
inline Pairs contacts_in(const Dish& dish) { return contacts_across(dish, kClockwise); }

// score
inline Pairs once_each(Pairs pairs) {
  std::ranges::sort(pairs);
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  return pairs;
}
inline int points_of(const Group& one, const Group& other) { return size_of(one) * size_of(other); }
using Lines = std::vector<std::vector<int>>;
inline Lines lines_for(const std::vector<int>& scores) {
  Lines lines;
  for (const int score : scores) lines.push_back({score});
  return lines;
}

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = microbes::Board;

  explicit Engine(const Board& board, Rules rules = {}) : ask_(std::move(rules)), lab_{board} {}

  void play_turn() {
    drop(lab_.board.drops[static_cast<std::size_t>(lab_.experiment++)]);
    line_up();
    Dish dish(lab_.board.size, lab_.board.size);
    while (!state().waiting.empty()) move_next_to(dish);
    score(dish);
  }

  [[nodiscard]] bool over() const { return lab_.experiment == std::ssize(lab_.board.drops); }
  [[nodiscard]] const State& state() const { return lab_.state; }
  [[nodiscard]] Lines answer() const { return ask_(lines_for, state().scores); }
  Lab& position() { return lab_; }

 private:
  void drop(const Drop& corners) {
    const Rectangle area = ask_(area_of, corners);
    std::vector<int> bitten;
    for (Group& group : lab_.state.groups) {
      const int before = size_of(group);
      ask_(eat, group, area);
      if (size_of(group) < before) bitten.push_back(group.id);
    }
    add_group(lab_.state, {lab_.experiment, {area.begin(), area.end()}});
    report(Dropped{lab_.experiment, area}, state());
    for (const int id : bitten) live_or_die(id);
  }

  void live_or_die(int id) {
    const Group& group = group_of(state(), id);
    if (group.cells.empty()) {
      remove(id);
      report(Eaten{id}, state());
    } else if (ask_(is_split, lab_.board, group)) {
      report(Split{remove(id)}, state());
    } else {
      report(Bitten{id}, state());
    }
  }

  Group remove(int id) {
    const auto found = std::ranges::find(lab_.state.groups, id, &Group::id);
    Group group = std::move(*found);
    lab_.state.groups.erase(found);
    return group;
  }

  void line_up() {
    std::swap(lab_.state.groups, lab_.state.waiting);
    std::ranges::sort(lab_.state.waiting, {},
                      [&](const Group& group) { return ask_(rank_of, group); });
    report(LinedUp{}, state());
  }

  void move_next_to(Dish& dish) {
    std::vector<Group>& waiting = lab_.state.waiting;
    const int id = waiting.front().id;
    if (const std::optional<Offset> by = way_into(dish, waiting.front())) {
      ask_(settle, dish, waiting.front(), *by);
      add_group(lab_.state, std::move(waiting.front()));
      waiting.erase(waiting.begin());
      report(Placed{id, *by}, state());
    } else {
      ask_(leave_behind, lab_.state);
      report(LeftBehind{id}, state());
    }
  }

  /// How far the group slides to the best place that fits, if there is one.
  [[nodiscard]] std::optional<Offset> way_into(const Dish& dish, const Group& group) const {
    const Rectangle box = box_of(group);
    std::optional<Offset> best;
    Rank best_rank;
    for (const Cell corner : ask_(corners_for, dish, box)) {
      const Rank rank = ask_(place_rank, corner);
      if ((best && rank >= best_rank) || !ask_(fits, dish, group, corner - box.corner)) continue;
      best = corner - box.corner;
      best_rank = rank;
    }
    return best;
  }

  void score(const Dish& dish) {
    int sum = 0;
    for (const auto& [one, other] : ask_(once_each, ask_(contacts_in, dish))) {
      const int points = ask_(points_of, group_of(state(), one), group_of(state(), other));
      sum += points;
      report(Touched{one, other, points}, state());
    }
    lab_.state.scores.push_back(sum);
    report(Scored{}, state());
  }

  Rules ask_;
  Lab lab_;
};

}  // namespace lockstep::microbes::reference
