// The subtle things that a game of Tree Kill can contain.

#include <algorithm>

#include "games/tree_kill/game.h"

namespace lockstep::tree_kill {
namespace {

/// The board just before the woods seed.
struct Spring : Situations::After<Grew> {
  /// A cell, and how many cells of each kind are beside it.
  struct Site {
    Plot plot;
    int woods = 0;
    int poisoned = 0;
    Trees free = 0;
  };

  [[nodiscard]] std::vector<Site> all_sites() const {
    std::vector<Site> all;
    all.reserve(state.plots.values().size());
    for (const Cell cell : state.plots.cells()) {
      Site& site = all.emplace_back(Site{state.plots[cell]});
      for (const Offset way : kClockwise) {
        if (!state.plots.contains(cell + way)) continue;
        const Plot& next = state.plots[cell + way];
        site.woods += next.trees > 0;
        site.poisoned += next.poison > 0;
        site.free += next == Plot{};
      }
    }
    return all;
  }

  [[nodiscard]] bool has(bool (*test)(const Site&)) const {
    return std::ranges::any_of(sites, test);
  }

  std::vector<Site> sites = all_sites();
};

/// The woods that a ray from a cell passes through.
struct Ray {
  int woods = 0;
  Trees trees = 0;
  Cell next;  ///< The cell after them, which may be off the board or out of reach.
};

struct Aim : Situations::After<Aimed> {
  [[nodiscard]] Ray ray_from(Cell centre, Offset way) const {
    Ray ray{.next = centre + way};
    for (; ray.woods < board.reach && reference::is_wood(state.plots, ray.next); ++ray.woods) {
      ray.trees += state.plots[ray.next].trees;
      ray.next = ray.next + way;
    }
    return ray;
  }

  /// Whether any of the target's rays passes the test, which is also given the ray's way.
  [[nodiscard]] bool has_ray(const auto& test) const {
    return std::ranges::any_of(reference::ray_ways(),
                               [&](Offset way) { return test(ray_from(event.target, way), way); });
  }

  /// Whether a ray covers a last cell that is no wood, and that passes the test.
  [[nodiscard]] bool ends_on(bool (*test)(const Plot&, bool wood_beyond)) const {
    return has_ray([&](const Ray& ray, Offset way) {
      const bool wood_beyond =
          ray.woods + 1 < board.reach && reference::is_wood(state.plots, ray.next + way);
      return ray.woods < board.reach && state.plots.contains(ray.next) &&
             test(state.plots[ray.next], wood_beyond);
    });
  }

  /// Whether another wood in this area would kill as many.
  [[nodiscard]] bool ties_in(const Rectangle& area) const {
    return std::ranges::any_of(area, [&](Cell cell) {
      if (!reference::is_wood(state.plots, cell)) return false;
      Trees covered = state.plots[cell].trees;
      for (const Offset way : reference::ray_ways()) covered += ray_from(cell, way).trees;
      return covered == event.trees;
    });
  }

  Rectangle rest_of_row{event.target + kRight, 1, board.size - event.target.column};
  Rectangle below_left{
      {event.target.row + 1, 1}, board.size - event.target.row, event.target.column - 1};
};

}  // namespace

// clang-format off
Situations situations() {
  using Site = Spring::Site;
  Situations all;
  all.on_board({
    {"reach-beyond-the-board", "limits", "k is n or more", [](auto& b) { return b.reach >= b.size; }},
    {"no-empty-cell", "seed", "no cell is empty at the start", [](auto& b) { return b.cells.cells_with(0).empty(); }},
  });
  all.on<Grew, Spring>({
    {"grows-by-four", "grow", "a wood has woods on all four sides",
     [](auto& s) { return s.has([](const Site& at) { return at.plot.trees > 0 && at.woods == 4; }); }},
    {"share-has-a-remainder", "seed", "a wood's seed does not divide evenly",
     [](auto& s) { return s.has([](const Site& at) { return at.free > 0 && at.plot.trees % at.free > 0; }); }},
    {"seeds-beside-poison", "seed", "a wood has both free and poisoned neighbours",
     [](auto& s) { return s.has([](const Site& at) { return at.plot.trees > 0 && at.free > 0 && at.poisoned > 0; }); }},
    {"nowhere-to-seed", "seed", "a wood has no free neighbour",
     [](auto& s) { return s.has([](const Site& at) { return at.plot.trees > 0 && at.free == 0; }); }},
    {"share-of-0", "together", "a wood has fewer trees than free neighbours",
     [](auto& s) { return s.has([](const Site& at) { return at.plot.trees > 0 && at.plot.trees < at.free; }); }},
    {"shares-add-up", "together", "several woods seed one cell",
     [](auto& s) { return s.has([](const Site& at) { return at.plot == Plot{} && at.woods > 1; }); }},
    {"poisons-last-year-counts", "poison", "poison keeps seed out in its last year",
     [](auto& s) { return s.has([](const Site& at) { return at.plot.poison == 1 && at.woods > 0; }); }},
  });
  all.on<Aimed, Aim>({
    {"reach-stops-a-ray", "rays", "a ray ends after k woods, with another next",
     [](auto& a) { return a.has_ray([&](const Ray& ray, Offset) { return reference::is_wood(a.state.plots, ray.next); }); }},
    {"long-ray", "rays", "a ray passes through 15 woods or more",
     [](auto& a) { return a.has_ray([](const Ray& ray, Offset) { return ray.woods >= 15; }); }},
    {"wall-shields-a-wood", "rays", "a wall stops a ray just before a wood",
     [](auto& a) { return a.ends_on([](const Plot& plot, bool wood_beyond) { return plot.is_wall && wood_beyond; }); }},
    {"gap-shields-a-wood", "rays", "an empty cell stops a ray just before a wood",
     [](auto& a) { return a.ends_on([](const Plot& plot, bool wood_beyond) { return !plot.is_wall && wood_beyond; }); }},
    {"ray-ends-on-a-wall", "kill", "a ray ends on a wall",
     [](auto& a) { return a.ends_on([](const Plot& plot, bool) { return plot.is_wall; }); }},
    {"ray-ends-on-a-free-cell", "poison", "a ray ends on a cell with no tree and no poison",
     [](auto& a) { return a.ends_on([](const Plot& plot, bool) { return plot == Plot{}; }); }},
    {"ray-ends-on-poison", "renew", "a ray ends on a cell that is still poisoned",
     [](auto& a) { return a.ends_on([](const Plot& plot, bool) { return plot.poison > 0; }); }},
    {"target-began-empty", "target", "the target is a cell that had no tree at the start",
     [](auto& a) { return a.board.cells[a.event.target] == 0; }},
    {"tie-by-column", "tie", "a wood in the target's row would kill as many", [](auto& a) { return a.ties_in(a.rest_of_row); }},
    {"tie-by-row", "tie", "a wood below and to the left of the target would kill as many",
     [](auto& a) { return a.ties_in(a.below_left); }},
  });
  all.on<Sprayed>({
    {"kills-in-year-1000", "limits", "trees are killed in year 1000", [](auto& s) { return s.turn == kMaxYears; }},
    {"ten-million-killed", "limits", "over 10,000,000 trees have been killed", [](auto& s) { return s.state.killed > 10'000'000; }},
  });
  all.on<LayBare>({
    {"bare-with-a-wall-first", "bare", "no tree is left, and the top left cell is a wall",
     [](auto& b) { return b.board.cells[{1, 1}] == kWall; }},
    {"bare-with-a-wall-last", "bare", "no tree is left, and the bottom right cell is a wall",
     [](auto& b) { return b.board.cells[{b.board.size, b.board.size}] == kWall; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::tree_kill
