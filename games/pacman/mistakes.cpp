// Known mistakes in Pacman.

#include <algorithm>
#include <utility>

#include "games/pacman/game.h"

namespace lockstep::pacman {
namespace {

using namespace reference;

/// The input's 1 is taken for this heading, and the others follow it clockwise.
ChangedRules headings_clockwise_from(int first) {
  return wrap(start, [=](auto right, Board board) {
    for (Monster& monster : board.monsters) monster.heading = turned(first, 1 - monster.heading);
    return right(board);
  });
}

/// As a group moves, its eggs become what this makes of its two places.
ChangedRules eggs_follow(Group (*eggs_of)(Group from, Group to)) {
  return wrap(move_group, [=](auto right, Maze& maze, Group from, Group to) {
    right(maze, from, to);
    int& laid = count_of(maze.eggs, from.cell, from.heading);
    const int count = std::min(laid, from.count);
    const Group eggs = eggs_of(from, to);
    laid -= count;
    count_of(maze.eggs, eggs.cell, eggs.heading) += count;
  });
}

/// A group ends its step as this says, given where it should.
ChangedRules groups_end(Group (*end)(const Maze&, Group from, Group to)) {
  return wrap(move_group, [=](auto right, Maze& maze, Group from, Group to) {
    right(maze, from, end(maze, from, to));
  });
}

/// Pacman takes no such route, unless there is no other.
ChangedRules routes_without(bool (*is_barred)(const Maze&, const Route&)) {
  return adjust(routes_from, [=](const Routes& routes, Cell, const Ways&, const Maze& maze) {
    Routes allowed = routes;
    std::erase_if(allowed, [&](const Route& route) { return is_barred(maze, route); });
    return allowed.empty() ? routes : allowed;
  });
}

/// When no route eats anything, he takes this one.
ChangedRules when_hungry(Route (*route_from)(Cell)) {
  return adjust(best_of, [=](Route best, const Routes&, const Maze& maze) {
    return best.meal > 0 ? best : route_from(maze.pacman);
  });
}

/// The eggs of which this holds are lost.
ChangedRules eggs_die(bool (*dies)(const Maze&, Cell)) {
  return wrap(hatch, [=](auto right, Maze& maze, Group eggs) {
    if (!dies(maze, eggs.cell)) right(maze, eggs);
  });
}

/// A new corpse lies for this many turns more than it should, given what the cell had left.
ChangedRules corpses_last(int (*more)(int left)) {
  return wrap(leave_corpse, [=](auto right, Maze& maze) {
    const int left = maze.corpses[maze.pacman];
    right(maze);
    maze.corpses[maze.pacman] = std::max(maze.corpses[maze.pacman] + more(left), 1);
  });
}

/// Each cell and heading keeps only the last group that arrives there in a turn.
struct LastArrivalWins {
  Census arrived{};
  int turn = 0;

  void operator()(const auto& right, Maze& maze, Group from, Group to) {
    if (std::exchange(turn, maze.turn) != maze.turn) arrived = {kSize, kSize};
    to.count -= std::exchange(count_of(arrived, to.cell, to.heading), to.count);
    right(maze, from, to);
  }
};

}  // namespace

// clang-format off
Mistakes mistakes() {  // NOLINT(readability-function-cognitive-complexity): a table
  return {
    {"lays-after-the-step", "lay", "A monster lays its egg after its step.", eggs_follow([](Group, Group to) { return to; })},
    {"egg-turns-too", "lay", "An egg shares its monster's heading, and so turns with it.",
     eggs_follow([](Group from, Group to) { return Group{from.cell, to.heading}; })},
    {"eggs-are-eaten", "lay", "Pacman also eats the eggs on the cells that he steps on.",
     wrap(step_to, [](auto right, Maze& maze, Cell cell) {
       right(maze, cell);
       maze.eggs[cell] = {};
     })},
    {"one-egg-to-a-group", "lay", "Monsters with the same cell and heading lay one egg between them.",
     wrap(lay, [](auto right, Maze& maze) {
       right(maze);
       for (const Group& eggs : groups_in(maze.eggs)) count_of(maze.eggs, eggs.cell, eggs.heading) = 1;
     })},

    {"headings-run-clockwise", "monster-step", "The input's headings are read clockwise from up.",
     headings_clockwise_from(1)},
    {"headings-start-from-left", "monster-step", "The input's headings are read clockwise from left, as in Baekjoon 23290.",
     headings_clockwise_from(3)},
    {"pacman-blocks-nobody", "monster-step", "A monster steps onto Pacman's cell.",
     adjust(is_open, [](bool is, const Maze& maze, Cell cell) { return is || (cell == maze.pacman && maze.corpses[cell] == 0); })},
    {"corpses-block-nobody", "monster-step", "A monster steps onto a corpse.",
     adjust(is_open, [](bool is, const Maze& maze, Cell cell) { return is || (kBoard.contains(cell) && cell != maze.pacman); })},
    {"first-cell-stays-blocked", "monster-step", "The cell on which Pacman started blocks monsters for the whole game.",
     adjust(is_open, [](bool is, const Maze& maze, Cell cell) { return is && cell != maze.board.pacman; })},
    {"corpse-holds-monsters", "monster-step", "A monster cannot leave a cell that has a corpse.",
     groups_end([](const Maze& maze, Group from, Group to) { return maze.corpses[from.cell] > 0 ? from : to; })},
    {"arrivals-overwrite", "monster-step", "The count that arrives on a cell with a heading is stored, not added.",
     wrap(move_group, LastArrivalWins())},

    {"rotates-clockwise", "rotate", "A blocked monster turns clockwise.",
     replace(turned, [](int heading, int eighths) { return turned(heading, -eighths); })},
    {"tries-seven-headings", "rotate", "A blocked monster never tries its eighth heading.",
     adjust(turned, [](int rightly, int heading, int eighths) { return eighths == 7 ? heading : rightly; })},
    {"turn-is-forgotten", "rotate", "A monster that turned to take its step keeps its old heading.",
     groups_end([](const Maze&, Group from, Group to) { return from.cell != to.cell ? Group{to.cell, from.heading, to.count} : to; })},

    {"stuck-monster-is-lost", "stuck", "A monster that cannot move is lost.",
     groups_end([](const Maze&, Group from, Group to) { return from.cell == to.cell ? Group{to.cell, to.heading, 0} : to; })},
    {"stuck-monster-turns", "stuck", "A monster that cannot move keeps the last heading that it tried.",
     groups_end([](const Maze&, Group from, Group to) {
       return from.cell == to.cell ? Group{to.cell, turned(to.heading, 7), to.count} : to;
     })},

    {"never-steps-back", "route", "Pacman never steps on a cell twice in a turn, though he may return to where he began.",
     routes_without([](const Maze&, const Route& route) { return route.cells[2] == route.cells[0]; })},
    {"never-returns-to-the-start", "route", "Pacman never steps back on the cell where he began the turn.",
     routes_without([](const Maze& maze, const Route& route) { return route.cells[1] == maze.pacman; })},
    {"never-revisits", "route", "Pacman steps on no cell that he has been on in this turn.",
     routes_without([](const Maze& maze, const Route& route) {
       return route.cells[1] == maze.pacman || route.cells[2] == route.cells[0];
     })},
    {"corpses-stop-pacman", "route", "Pacman keeps off corpses.",
     routes_without([](const Maze& maze, const Route& route) {
       return std::ranges::any_of(route.cells, [&](Cell cell) { return maze.corpses[cell] > 0; });
     })},

    {"counts-a-cell-twice", "eat", "A route that steps on a cell twice counts its monsters twice.",
     adjust(meal_of, [](int meal, const Maze& maze, const Route& route) {
       return route.cells[2] == route.cells[0] ? meal + count_on(maze.monsters, route.cells[2]) : meal;
     })},
    {"eats-where-he-starts", "eat", "Pacman eats the monsters on the cell where he begins the turn.",
     wrap(step_to, [](auto right, Maze& maze, Cell cell) {
       if (count_on(maze.monsters, maze.pacman) > 0) {
         eat(maze);
         leave_corpse(maze);
       }
       right(maze, cell);
     })},

    {"last-best-route", "best-route", "Of the routes that eat most, the last is taken.",
     wrap(best_of, [](auto right, const Routes& routes) { return right(Routes(routes.rbegin(), routes.rend())); })},
    {"ties-go-clockwise", "best-route", "Pacman's steps are tried up, right, down, left.", always(step_order, Ways{kUp, kRight, kDown, kLeft})},
    {"down-before-left", "best-route", "Pacman's steps are tried up, down, left, right.", always(step_order, Ways{kUp, kDown, kLeft, kRight})},
    {"right-before-down", "best-route", "Pacman's steps are tried up, left, right, down.", always(step_order, Ways{kUp, kLeft, kRight, kDown})},
    {"stays-when-hungry", "best-route", "Pacman stays where he is when no route eats anything.",
     when_hungry([](Cell cell) { return Route{{cell, cell, cell}}; })},
    {"goes-up-when-hungry", "best-route", "When no route eats anything, Pacman goes straight up, whether or not there is room.",
     when_hungry([](Cell cell) {
       Route route;
       for (Cell& step : route.cells) step = cell = {std::max(cell.row - 1, 1), cell.column};
       return route;
     })},
    {"counts-cells-not-monsters", "best-route", "A route is judged by how many of its cells have monsters.",
     wrap(meal_of, [](auto right, const Maze& maze, const Route& route) {
       Maze marked = maze;
       for (const Cell cell : route.cells) marked.monsters[cell] = {std::min(count_on(maze.monsters, cell), 1)};
       return right(marked, route);
     })},

    {"corpse-lasts-one-turn", "corpse", "A corpse blocks for one turn only.", corpses_last([](int) { return -1; })},
    {"corpse-lasts-three-turns", "corpse", "A corpse blocks for three turns.", corpses_last([](int) { return 1; })},
    {"corpse-is-not-renewed", "corpse", "Eating on a corpse does not start its count afresh.",
     corpses_last([](int left) { return left > 0 ? left - 3 : 0; })},
    {"corpse-without-a-meal", "corpse", "Every cell that Pacman steps on gets a corpse, even if he ate nothing there.",
     wrap(step_to, [](auto right, Maze& maze, Cell cell) {
       right(maze, cell);
       if (count_on(maze.monsters, cell) == 0) leave_corpse(maze);
     })},
    {"crossing-clears-a-corpse", "corpse", "An older corpse is wiped out when Pacman crosses it without eating.",
     wrap(step_to, [](auto right, Maze& maze, Cell cell) {
       right(maze, cell);
       if (count_on(maze.monsters, cell) == 0 && maze.corpses[cell] < 3) maze.corpses[cell] = 0;
     })},

    {"no-hatching-under-pacman", "hatch", "The eggs on Pacman's cell do not hatch.",
     eggs_die([](const Maze& maze, Cell cell) { return cell == maze.pacman; })},
    {"no-hatching-on-a-corpse", "hatch", "The eggs on a corpse do not hatch.",
     eggs_die([](const Maze& maze, Cell cell) { return maze.corpses[cell] > 0; })},
    {"last-eggs-do-not-count", "hatch", "The eggs of the last turn are not counted.",
     eggs_die([](const Maze& maze, Cell) { return maze.turn == maze.board.turns; })},
    {"hatching-overwrites", "hatch", "The count that hatches on a cell with a heading is stored, not added.",
     wrap(hatch, [](auto right, Maze& maze, Group eggs) {
       count_of(maze.monsters, eggs.cell, eggs.heading) = 0;
       right(maze, eggs);
     })},

    {"room-for-1000", "limits", "The list of monsters has room for only 1,000.",
     adjust(survivors, [](int count, const Maze&) { return std::min(count, 1'000); })},
  };
}
// clang-format on

}  // namespace lockstep::pacman
