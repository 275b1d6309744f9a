// Known mistakes in Tree Kill.

#include <algorithm>
#include <utility>
#include <vector>

#include "games/tree_kill/game.h"

namespace lockstep::tree_kill {
namespace {

using namespace reference;

/// The answer is read as a signed number, so adding this takes one off.
constexpr Trees kMinusOne = ~Trees{0};

Trees woods_beside(const Plots& plots, Cell cell) {
  return count_beside(cell, [&](Cell next) { return is_wood(plots, next); });
}

Trees plots_beside(const Plots& plots, Cell cell, bool (*is)(const Plot&)) {
  return count_beside(cell, [&](Cell next) { return plots.contains(next) && is(plots[next]); });
}

/// A number for each cell of any board, for a mistake that remembers something.
Grid<Trees> memory() { return {kMaxSize, kMaxSize}; }

// A cell that is free and beside a wood in one year, and still free in the next, has received 0.
ChangedRules empty_woods_grow() {
  return adjust(growth_of,
                [sowers = memory()](Trees growth, const Plots& plots, Cell cell) mutable {
                  const Trees now = is_free(plots, cell) ? woods_beside(plots, cell) : 0;
                  return std::exchange(sowers[cell], now) > 0 ? growth + now : growth;
                });
}

ChangedRules rays_pass(bool (*is)(const Plot&, const Forest&)) {
  return adjust(carries_spray, [=](bool does, const Plot& plot, const Forest& forest) {
    return does || is(plot, forest);
  });
}

ChangedRules reach_differs_by(int cells) {
  return adjust(reach_on, [=](int reach, const Board&) { return reach + cells; });
}

ChangedRules centre_counts(Trees times) {
  return adjust(rank_of, [=](Rank rank, Cell cell, Trees, const Forest& forest) {
    rank.covered += (times - 1) * forest.state.plots[cell].trees;
    return rank;
  });
}

ChangedRules ties_go_by(std::pair<int, int> (*place)(Cell)) {
  return adjust(rank_of,
                [=](Rank rank, Cell cell, Trees) { return Rank{rank.covered, place(cell)}; });
}

ChangedRules poison_differs_by(int years) {
  return adjust(poison_years_on, [=](int right, const Board&) { return right + years; });
}

/// The poison of such a plot stays as it was.
ChangedRules spares(bool (*is)(const Plot&, const Forest&)) {
  return wrap(poison, [=](auto right, Plot& plot, int years, const Forest& forest) {
    const bool is_spared = is(plot, forest);
    const int before = plot.poison;
    right(plot, years);
    if (is_spared) plot.poison = before;
  });
}

bool is_target(const Plot& plot, const Forest& forest) {
  return forest.target && &plot == &forest.state.plots[*forest.target];
}

ChangedRules bare_year_sprays(Cell (*default_cell)(const Board&)) {
  return adjust(tally, [=](Trees total, Trees, Trees, Forest& forest) {
    Plot& plot = forest.state.plots[default_cell(forest.board)];
    return !forest.target && std::exchange(plot.is_wall, false) ? total + kMinusOne : total;
  });
}

// Poison in its last year has faded before the spray, so that year has to be remembered.
ChangedRules poison_adds_to_this_years() {
  return wrap(poison, [last_years = std::vector<int>(std::size_t{kMaxSize} * kMaxSize)](
                          auto right, Plot& plot, int years, const Forest& forest) mutable {
    int& last_year =
        last_years[static_cast<std::size_t>(&plot - forest.state.plots.values().data())];
    right(plot, std::max(0, last_year - forest.year + 1) + years);
    last_year = forest.year + plot.poison;
  });
}

}  // namespace

// clang-format off
Mistakes mistakes() {
  return {
    {"one-year-short", "order", "Only m - 1 years are played.",
     wrap(is_finished, [](auto right, int years_left) { return right(years_left - 1); })},
    {"seeds-before-growing", "order", "A wood's seed is worked out from its count before it grew.",
     adjust(share_of, [](Trees share, const Plots& plots, Cell wood, Trees free) {
       const Trees grown = plots[wood].trees;
       const Trees ungrown = grown - std::min(grown, woods_beside(plots, wood));
       return share - std::min(share, grown / free - ungrown / free);
     })},

    {"walls-make-woods-grow", "grow", "A wall beside a wood counts as a wood.",
     adjust(growth_of, [](Trees growth, const Plots& plots, Cell cell) {
       return is_wood(plots, cell) ? growth + plots_beside(plots, cell, [](const Plot& p) { return p.is_wall; }) : growth;
     })},
    {"grows-by-one-at-most", "grow", "A wood gains one tree, however many woods are beside it.",
     adjust(growth_of, [](Trees growth, const Plots&, Cell) { return std::min<Trees>(growth, 1); })},

    {"share-rounds-up", "seed", "A share of seed is rounded up.",
     adjust(share_of, [](Trees share, const Plots& plots, Cell wood, Trees free) {
       return plots[wood].trees % free > 0 ? share + 1 : share;
     })},
    {"share-is-a-quarter", "seed", "The seed is divided by 4, however many neighbours are free.",
     wrap(share_of, [](auto right, const Plots& plots, Cell wood, Trees) { return right(plots, wood, 4); })},
    {"poisoned-cells-divide-the-seed", "seed", "Poisoned neighbours receive nothing, but count when the seed is divided.",
     wrap(share_of, [](auto right, const Plots& plots, Cell wood, Trees free) {
       return right(plots, wood, free + plots_beside(plots, wood, [](const Plot& p) { return p.poison > 0; }));
     })},
    {"free-counts-are-never-reset", "seed", "A cell's count of free neighbours is added to those of earlier years.",
     wrap(share_of, [counts = memory()](auto right, const Plots& plots, Cell wood, Trees free) mutable {
       return right(plots, wood, counts[wood] += free);
     })},

    {"last-share-wins", "together", "A share replaces the one that the cell has received already.",
     wrap(receive, [](auto right, Grid<Trees>& seed, Cell cell, Trees share) {
       seed[cell] = 0;
       right(seed, cell, share);
     })},
    {"seeded-cell-is-taken", "together", "A cell that has received seed is no longer free for the other woods.",
     adjust(is_free, [](bool is, const Plots&, Cell cell, const Forest& forest) { return is && forest.seed[cell] == 0; })},
    {"seed-sprouts-at-once", "together", "Seed goes straight onto the board, so a new wood may seed in the same year.",
     wrap(receive, [](auto right, Grid<Trees>& seed, Cell cell, Trees share, Forest& forest) {
       right(seed, cell, share);
       forest.state.plots[cell].trees += std::exchange(seed[cell], 0);
     })},
    {"share-of-0-makes-a-wood", "together", "A cell that has received 0 grows like a wood in the next year.", empty_woods_grow()},

    {"rays-go-straight", "rays", "The spray goes up, down, left and right.", always(ray_ways, kClockwise)},
    {"reach-one-short", "rays", "A ray covers at most k - 1 cells.", reach_differs_by(-1)},
    {"reach-one-long", "rays", "A ray covers up to k + 1 cells.", reach_differs_by(1)},
    {"rays-pass-empty-cells", "rays", "Only a wall or the edge stops a ray.",
     rays_pass([](const Plot& plot, const Forest&) { return !plot.is_wall; })},
    {"rays-pass-walls", "rays", "A ray goes on past a wall.", rays_pass([](const Plot& plot, const Forest&) { return plot.is_wall; })},
    {"rays-pass-poison", "rays", "A ray goes on past a poisoned cell.",
     rays_pass([](const Plot& plot, const Forest&) { return plot.poison > 0; })},
    {"count-passes-empty-cells", "rays", "A ray passes empty cells while the target is chosen, but not when it is sprayed.",
     rays_pass([](const Plot& plot, const Forest& forest) { return !plot.is_wall && !forest.target; })},
    {"spray-passes-empty-cells", "rays", "A ray passes empty cells when the target is sprayed, but not while it is chosen.",
     rays_pass([](const Plot& plot, const Forest& forest) { return !plot.is_wall && forest.target; })},

    {"empty-cell-may-be-sprayed", "target", "A spray on an empty cell spreads too, so that cell may be the target.",
     adjust(may_be_sprayed, [](bool may, const Plots& plots, Cell cell) {
       return may || (!plots[cell].is_wall &&
                      std::ranges::any_of(ray_ways(), [&](Offset way) { return is_wood(plots, cell + way); }));
     })},
    {"new-woods-are-no-targets", "target", "A wood that was seeded this year cannot be the target.",
     adjust(may_be_sprayed, [](bool may, const Plots&, Cell cell, const Forest& forest) { return may && forest.seed[cell] == 0; })},
    {"centre-is-not-counted", "target", "The choice of the target leaves out the trees on the cell itself.", centre_counts(0)},
    {"centre-counts-four-times", "target", "The choice of the target counts the cell itself once for each ray.", centre_counts(4)},

    {"tie-to-the-last-cell", "tie", "A tie goes to the largest row, and then the largest column.",
     ties_go_by([](Cell cell) { return std::pair(cell.row, cell.column); })},
    {"tie-to-the-larger-column", "tie", "A tie within a row goes to the largest column.",
     ties_go_by([](Cell cell) { return std::pair(-cell.row, cell.column); })},
    {"tie-by-column-first", "tie", "A tie goes to the smallest column, and then the smallest row.",
     ties_go_by([](Cell cell) { return std::pair(-cell.column, -cell.row); })},

    {"spray-clears-walls", "kill", "The wall at a ray's end becomes an empty, poisoned cell.",
     wrap(poison, [](auto right, Plot& plot, int years) {
       plot.is_wall = false;
       right(plot, years);
     })},
    {"walls-count-as-minus-one", "kill", "The -1 of a wall at a ray's end is added to the answer.",
     adjust(fell, [](Trees killed, Plot& plot) { return plot.is_wall ? kMinusOne : killed; })},
    {"answer-is-the-last-years", "kill", "Each year's kill replaces the answer, and is not added to it.",
     replace(tally, [](Trees, Trees this_year) { return this_year; })},

    {"rays-end-is-not-poisoned", "poison", "The empty cell at which a ray ends gets no poison.",
     spares([](const Plot& plot, const Forest&) { return plot.trees == 0; })},
    {"centre-is-not-poisoned", "poison", "The target's own cell gets no poison.", spares(is_target)},
    {"poison-a-year-short", "poison", "Poison keeps seed out for c - 1 years.", poison_differs_by(-1)},
    {"poison-a-year-long", "poison", "Poison keeps seed out for c + 1 years.", poison_differs_by(1)},
    {"poison-lasts-k-years", "poison", "Poison keeps seed out for k years, not c.",
     replace(poison_years_on, [](const Board& board) { return board.reach; })},
    {"poison-lasts-for-ever", "poison", "Poison never wears off.", poison_differs_by(kMaxYears)},

    {"poison-adds-up", "renew", "New poison's years are added to those that a cell has left.",
     wrap(poison, [](auto right, Plot& plot, int years) { right(plot, plot.poison + years); })},
    {"poison-adds-up-and-a-year-more", "renew", "New poison's years are added to those that a cell has left, this year included.",
     poison_adds_to_this_years()},
    {"poison-is-not-renewed", "renew", "A cell that is poisoned already keeps the years that it has left.",
     spares([](const Plot& plot, const Forest&) { return plot.poison > 0; })},

    {"bare-year-counts-minus-one", "bare", "With no tree left, the search's starting value of -1 is added to the answer.",
     adjust(tally, [](Trees total, Trees, Trees, const Forest& forest) { return forest.target ? total : total + kMinusOne; })},
    {"bare-year-counts-the-first-cell", "bare", "With no tree left, the top left cell is sprayed, and a wall there adds -1.",
     bare_year_sprays([](const Board&) { return Cell{1, 1}; })},
    {"bare-year-counts-the-last-cell", "bare", "With no tree left, the bottom right cell is sprayed, and a wall there adds -1.",
     bare_year_sprays([](const Board& board) { return Cell{board.size, board.size}; })},

    {"no-room-for-row-20", "limits", "An array is too small for n = 20, so the trees of row 20 are lost.",
     adjust(start, [](State state, const Board& board) {
       if (board.size == kMaxSize) std::ranges::fill(state.plots.row(kMaxSize), Plot{.is_wall = true});
       return state;
     })},
  };
}
// clang-format on

}  // namespace lockstep::tree_kill
