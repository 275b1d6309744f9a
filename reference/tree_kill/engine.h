// Tree Kill as the rulebook has it (docs/rules/tree-kill.md).
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>

#include "reference/tree_kill/events.h"

namespace lockstep::tree_kill::reference {

using Plots = Grid<Plot>;

/// A game in progress.
struct Forest {
  const Board& board;
  State state;
  int year = 0;
  Grid<Trees> seed{};            ///< What each cell has received this year.
  std::optional<Cell> target{};  ///< This year's, once it has been chosen.
};

inline State start(const Board& board) {
  State state{{board.size, board.size}};
  for (const Cell cell : board.cells.cells()) {
    state.plots[cell] = {.trees = static_cast<Trees>(std::max(board.cells[cell], 0)),
                         .is_wall = board.cells[cell] == kWall};
  }
  return state;
}

inline bool is_wood(const Plots& plots, Cell cell) {
  return plots.contains(cell) && plots[cell].trees > 0;
}

/// How many of the four cells at its sides pass the test.
inline Trees count_beside(Cell cell, const auto& test) {
  return static_cast<Trees>(
      std::ranges::count_if(kClockwise, [&](Offset way) { return test(cell + way); }));
}

// order
inline bool is_finished(int years_left) { return years_left <= 0; }

// grow: it makes no new wood, so the cells may grow one after another.
inline Trees growth_of(const Plots& plots, Cell cell) {
  if (!is_wood(plots, cell)) return 0;
  return count_beside(cell, [&](Cell next) { return is_wood(plots, next); });
}

// seed: the wood loses nothing.
inline bool is_free(const Plots& plots, Cell cell) {
  return plots.contains(cell) && plots[cell] == Plot{};
}
inline Trees share_of(const Plots& plots, Cell wood, Trees free_neighbours) {
  return plots[wood].trees / free_neighbours;
}

// together: seed is kept apart until every wood has had its turn.
inline void receive(Grid<Trees>& seed, Cell cell, Trees share) { seed[cell] += share; }

// rays: each covers the first cell that is no wood, and ends there.
inline std::array<Offset, 4> ray_ways() { return {{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}}; }
inline int reach_on(const Board& board) { return board.reach; }
inline bool carries_spray(const Plot& plot) { return plot.trees > 0; }

// target, tie: the wood with the greatest rank.
struct Rank {
  Trees covered = 0;
  std::pair<int, int> place;

  friend auto operator<=>(const Rank&, const Rank&) = default;
};
inline bool may_be_sprayed(const Plots& plots, Cell cell) { return is_wood(plots, cell); }
inline Rank rank_of(Cell cell, Trees covered) { return {covered, {-cell.row, -cell.column}}; }

// kill
inline Trees fell(Plot& plot) { return std::exchange(plot.trees, 0); }
inline Trees tally(Trees before, Trees this_year) { return before + this_year; }

// poison, renew: what is laid in year y fades after the seeding of years y + 1 to y + c.
inline int poison_years_on(const Board& board) { return board.poison_years; }
inline void poison(Plot& plot, int years) {
  if (!plot.is_wall) plot.poison = years;
}

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = tree_kill::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), forest_{board, ask_(start, board)} {}

  void play_turn() {
    ++forest_.year;
    grow();
    seed();
    fade();
    aim();
    const Sprayed sprayed = forest_.target ? spray(*forest_.target) : Sprayed{};
    forest_.state.killed = ask_(tally, state().killed, sprayed.killed);
    forest_.target ? report(sprayed, state()) : report(LayBare{}, state());
  }

  [[nodiscard]] bool over() const { return ask_(is_finished, forest_.board.years - forest_.year); }
  [[nodiscard]] const State& state() const { return forest_.state; }
  [[nodiscard]] std::int64_t answer() const { return static_cast<std::int64_t>(state().killed); }
  Forest& position() { return forest_; }

 private:
  Plots& plots() { return forest_.state.plots; }

  void grow() {
    Trees grown = 0;
    for (const Cell cell : plots().cells()) {
      const Trees growth = ask_(growth_of, plots(), cell);
      plots()[cell].trees += growth;
      grown += growth;
    }
    report(Grew{grown}, state());
  }

  void seed() {
    forest_.seed = {forest_.board.size, forest_.board.size};
    for (const Cell cell : plots().cells()) {
      if (is_wood(plots(), cell)) seed_from(cell);
    }
    Trees sprouted = 0;
    for (const Cell cell : plots().cells()) {
      plots()[cell].trees += forest_.seed[cell];
      sprouted += forest_.seed[cell];
    }
    if (sprouted > 0) report(Seeded{sprouted}, state());
  }

  void seed_from(Cell wood) {
    const auto takes_seed = [&](Cell cell) { return ask_(is_free, plots(), cell); };
    const Trees free_neighbours = count_beside(wood, takes_seed);
    if (free_neighbours == 0) return;
    const Trees share = ask_(share_of, plots(), wood, free_neighbours);
    for (const Offset way : kClockwise) {
      if (takes_seed(wood + way)) ask_(receive, forest_.seed, wood + way, share);
    }
  }

  void fade() {
    Recovered recovered;
    for (const Cell cell : plots().cells()) {
      int& years = plots()[cell].poison;
      if (years > 0 && --years == 0 && is_heard()) recovered.cells.push_back(cell);
    }
    if (!recovered.cells.empty()) report(recovered, state());
  }

  void for_each_covered(Cell centre, const auto& visit) {
    visit(centre);
    const int reach = ask_(reach_on, forest_.board);
    for (const Offset way : ask_(ray_ways)) {
      for (int steps = 1; steps <= reach && plots().contains(centre + way * steps); ++steps) {
        const Cell cell = centre + way * steps;
        const bool goes_on = ask_(carries_spray, plots()[cell]);
        visit(cell);
        if (!goes_on) break;
      }
    }
  }

  void aim() {
    forest_.target.reset();
    std::optional<Cell> target;
    Rank best;
    for (const Cell centre : plots().cells()) {
      if (!ask_(may_be_sprayed, plots(), centre)) continue;
      Trees covered = 0;
      for_each_covered(centre, [&](Cell cell) { covered += plots()[cell].trees; });
      const Rank rank = ask_(rank_of, centre, covered);
      if (target && rank < best) continue;
      target = centre;
      best = rank;
    }
    forest_.target = target;
    if (target) report(Aimed{*target, best.covered}, state());
  }

  Sprayed spray(Cell target) {
    Sprayed sprayed;
    for_each_covered(target, [&](Cell cell) {
      ask_(poison, plots()[cell], ask_(poison_years_on, forest_.board));
      sprayed.killed += ask_(fell, plots()[cell]);
      if (is_heard()) sprayed.covered.push_back(cell);
    });
    return sprayed;
  }

  Rules ask_;
  Forest forest_;
};

}  // namespace lockstep::tree_kill::reference
