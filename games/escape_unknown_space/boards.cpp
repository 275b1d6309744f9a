// New boards and smaller ones. Chance alone gives no cube, and seldom an anomaly that matters.

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "games/escape_unknown_space/game.h"

namespace lockstep::escape_unknown_space {
namespace {

Grid<Tile> draw_obstacles(Random& random, int size, int percent) {
  Grid<Tile> tiles(size, size);
  for (const Cell cell : tiles.cells())
    tiles[cell] = random.chance(percent) ? Tile::obstacle : Tile::empty;
  return tiles;
}

/// Each face has its own share of obstacles, so that the shortest way often goes round one.
void draw_faces(Board& board, Random& random) {
  constexpr std::array kPercents{0, 15, 25, 35, 45, 60, 90};
  for (const Surface side : kSides)
    board.tiles[side] = draw_obstacles(random, board.cube_size, random.pick(kPercents));
  Grid<Tile>& top = board.tiles[Surface::top];
  top = draw_obstacles(random, board.cube_size, random.pick(kPercents));
  top[random.different_cells(board.cube_size, board.cube_size, 1).front()] = Tile::machine;
}

/// Digs passages that never meet through a cube of obstacles, from the cell above the door. The one
/// way out then winds over many seams, also back up to the top.
void dig_maze(Board& board, Random& random) {
  for (const Surface surface : kSurfaces) {
    if (surface != Surface::floor)
      board.tiles[surface] = draw_obstacles(random, board.cube_size, 100);
  }
  const Rectangle base = reference::base_of(board);
  const auto neighbours = [&](Place place, Tile tile) {
    std::vector<Place> found;
    for (const Offset way : kClockwise) {
      const auto near = reference::adjoining(AsWritten{}, board, base, place, way);
      if (near && near->surface != Surface::floor && board.tiles[*near] == tile)
        found.push_back(*near);
    }
    return found;
  };
  Cell start{1, 1};
  for (std::vector<Place> due{above_door(board)}; !due.empty();) {
    const Place place = due.back();
    due.pop_back();
    if (board.tiles[place] == Tile::empty || neighbours(place, Tile::empty).size() > 1) continue;
    board.tiles[place] = Tile::empty;
    if (place.surface == Surface::top && random.chance(60)) start = place.cell;
    std::vector<Place> next = neighbours(place, Tile::obstacle);
    random.shuffle(next);
    due.insert(due.end(), next.begin(), next.end());
  }
  board.tiles[Surface::top][start] = Tile::machine;
}

void draw_floor(Board& board, Random& random) {
  const int row = random.between(2, board.size - board.cube_size);
  const int column = random.between(2, board.size - board.cube_size);
  const Rectangle base{{row, column}, board.cube_size, board.cube_size};
  Grid<Tile>& floor = board.tiles[Surface::floor];
  floor = draw_obstacles(random, board.size, 10 * random.between(0, 3));
  std::vector<Cell> outside;
  for (const Cell cell : floor.cells()) {
    if (with_ring(base).contains(cell)) {
      floor[cell] = base.contains(cell) ? Tile::cube : Tile::obstacle;
    } else {
      outside.push_back(cell);
    }
  }
  floor[random.pick(outside)] = Tile::exit;

  // A door on the floor's edge leads nowhere, so nearly all such are drawn again.
  const Rectangle inner{{2, 2}, board.size - 2, board.size - 2};
  Place door;
  do {
    const Surface side = random.pick(kSides);
    door = reference::down_to_floor(side, random.between(1, board.cube_size), base);
  } while (!inner.contains(door.cell) && random.chance(95));
  board.tiles[door] = Tile::empty;
}

State searched(const Board& board) {
  reference::Engine<> game(board);
  while (!game.over()) game.play_turn();
  return game.state();
}

/// Takes obstacles away until the exit can be reached, from the cube only while the door cannot.
/// The ring stays, so that may never be.
void open_a_way(Board& board, Random& random) {
  constexpr int kMostRounds = 8;
  const Rectangle ring = with_ring(reference::base_of(board));
  const Place door = door_of(board);
  const Place exit = reference::exit_of(board);
  for (int round = 0; round < kMostRounds; ++round) {
    const State state = searched(board);
    if (state.reached_in[exit] != kNotYet) return;
    const bool thins_floor = state.reached_in[door] != kNotYet;
    for (const Surface surface : kSurfaces) {
      if ((surface == Surface::floor) != thins_floor) continue;
      Grid<Tile>& tiles = board.tiles[surface];
      for (const Cell cell : tiles.cells_with(Tile::obstacle)) {
        if (!(thins_floor && ring.contains(cell)) && random.chance(30)) tiles[cell] = Tile::empty;
      }
    }
  }
}

Direction draw_direction(Random& random) { return static_cast<Direction>(random.between(0, 3)); }

/// An anomaly that would come to a cell of the route at about the turn on which the machine does.
/// One in four may have something in its way.
Anomaly aimed_at(const std::vector<Place>& route, const Board& board, Random& random) {
  const auto door = std::ranges::find(route, Surface::floor, &Place::surface) - route.begin();
  const int turn = random.between(static_cast<int>(door), static_cast<int>(route.size()) - 1);
  Anomaly anomaly{route[static_cast<std::size_t>(turn)].cell, draw_direction(random)};
  const Offset back = reference::way_of(anomaly.direction) * -1;
  const bool is_clear = random.chance(75);
  const int farthest = random.between(1, board.size / 2 + 1);
  int steps = 0;
  for (; steps < farthest && board.floor().contains(anomaly.source + back); ++steps) {
    if (is_clear && !reference::can_spread_to(board, anomaly.source + back)) break;
    anomaly.source = anomaly.source + back;
  }
  anomaly.period = std::max(1, turn / std::max(1, steps) + random.between(-1, 1));
  return anomaly;
}

Anomaly draw_anomaly(const std::vector<Cell>& sources, Random& random) {
  const int longest = random.chance(70) ? 12 : kMaxPeriod;
  return {random.pick(sources), draw_direction(random), random.skewed(1, longest)};
}

/// Whether the anomaly may cover a cell of the route in time. That saves most searches.
bool threatens(const Anomaly& anomaly, const std::vector<Place>& route) {
  for (int turn = 0; const auto& [surface, cell] : route) {
    const int steps = steps_between(anomaly.source, cell);
    const bool is_ahead = anomaly.source + reference::way_of(anomaly.direction) * steps == cell;
    if (surface == Surface::floor && is_ahead && steps * anomaly.period <= turn) return true;
    ++turn;
  }
  return false;
}

/// Most anomalies that leave no way out are drawn again, or nearly every answer would be -1.
void draw_anomalies(Board& board, int count, Random& random) {
  std::vector<Cell> sources = board.floor().cells_with(Tile::empty);
  std::vector<Place> route = route_of(board, searched(board));
  for (int draws = 2 * count; draws > 0 || board.anomalies.empty(); --draws) {
    if (sources.empty() || std::ssize(board.anomalies) == count) return;
    const Anomaly anomaly = !route.empty() && random.chance(60) ? aimed_at(route, board, random)
                                                                : draw_anomaly(sources, random);
    if (std::ranges::count(sources, anomaly.source) == 0) continue;
    board.anomalies.push_back(anomaly);
    if (threatens(anomaly, route)) {
      std::vector<Place> detour = route_of(board, searched(board));
      if (detour.empty() && random.chance(94)) {
        board.anomalies.pop_back();
        continue;
      }
      route = std::move(detour);
    }
    std::erase(sources, anomaly.source);
  }
}

/// What becomes of a cell when the row and the column of another are taken out.
Cell closed_up(Cell cell, Cell gone) {
  return {cell.row - (cell.row > gone.row ? 1 : 0),
          cell.column - (cell.column > gone.column ? 1 : 0)};
}

void cut_lines(Grid<Tile>& tiles, Cell gone) {
  Grid<Tile> rest(tiles.rows() - 1, tiles.columns() - 1);
  for (const Cell cell : tiles.cells()) {
    if (cell.row != gone.row && cell.column != gone.column)
      rest[closed_up(cell, gone)] = tiles[cell];
  }
  tiles = std::move(rest);
}

/// The floor loses a cell's row and column. Where they run under the cube, so does the top, and
/// each side loses that column and one row.
Board cut_at(Board board, const Rectangle& base, Cell gone) {
  --board.size;
  cut_lines(board.tiles[Surface::floor], gone);
  std::erase_if(board.anomalies, [&](const Anomaly& anomaly) {
    return anomaly.source.row == gone.row || anomaly.source.column == gone.column;
  });
  for (Anomaly& anomaly : board.anomalies) anomaly.source = closed_up(anomaly.source, gone);
  if (!base.contains(gone)) return board;

  const Cell on_top = Cell{1, 1} + (gone - base.corner);
  cut_lines(board.tiles[Surface::top], on_top);
  for (const Offset way : kClockwise) {
    const Place below = reference::down_from_top(on_top, way, board.cube_size);
    cut_lines(board.tiles[below.surface], {on_top.row, below.cell.column});
  }
  --board.cube_size;
  return board;
}

}  // namespace

Board draw_board(Random& random, int size) {
  Board board;
  const bool may_be_large = random.chance(30);
  board.cube_size = random.extent(kMinCubeSize, may_be_large ? kMaxCubeSize : 4, size);
  // The least floor is a corridor, with no room to walk round an anomaly.
  const int least = board.cube_size + 3;
  const int most = may_be_large ? static_cast<int>(scaled(least, kMaxSize, size)) : least + 3;
  board.size = random.skewed(least, most);
  draw_floor(board, random);
  random.chance(40) ? dig_maze(board, random) : draw_faces(board, random);
  if (random.chance(96)) open_a_way(board, random);
  draw_anomalies(board, random.skewed(1, random.chance(60) ? 3 : kMaxAnomalies), random);
  return board;
}

std::vector<Board> cuts_of(const Board& board) {
  const Rectangle base = reference::base_of(board);
  const Rectangle ring = with_ring(base);
  std::vector<Board> boards;
  for (const Cell cell : board.floor().cells()) {
    const bool misses_ring = !ring.contains({cell.row, base.corner.column}) &&
                             !ring.contains({base.corner.row, cell.column});
    if (misses_ring || (base.contains(cell) && board.cube_size > kMinCubeSize))
      boards.push_back(cut_at(board, base, cell));
  }
  return boards;
}

}  // namespace lockstep::escape_unknown_space
