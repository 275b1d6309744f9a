// New boards, and boards like a given one. A loop starts as the rim of a rectangle, and comes to
// wind by small detours, each of which keeps the track from touching itself.

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "games/tail_catch/game.h"

namespace lockstep::tail_catch {
namespace {

struct Loop {
  std::vector<Cell> cells;  ///< From the head through the team, and on round the track.
  int people = kMinPeople;

  [[nodiscard]] int length() const { return static_cast<int>(cells.size()); }
  void start_at(int place) { std::ranges::rotate(cells, cells.begin() + place); }
};

/// A board as its loops.
struct Layout {
  int size = kMinSize;
  int rounds = 1;
  std::vector<Loop> loops{};
};

Layout layout_of(const Board& board) {
  Layout layout{board.size, board.rounds};
  for (const Cell head : board.tiles.cells_with(Tile::head)) {
    const std::vector<Cell> people = reference::team_behind(board, head).people;
    layout.loops.push_back({loop_from(board, head, people[1]), static_cast<int>(people.size())});
  }
  return layout;
}

/// What lies off the grid is left out, so the result may break a promise.
Board board_from(const Layout& layout) {
  Board board{layout.size, static_cast<int>(layout.loops.size()), layout.rounds,
              Grid<Tile>(layout.size, layout.size)};
  for (const Loop& loop : layout.loops) {
    const int people = std::min(loop.people, loop.length());
    for (int number = 1; const Cell cell : loop.cells) {
      const Tile tile = number == 1        ? Tile::head
                        : number < people  ? Tile::middle
                        : number == people ? Tile::tail
                                           : Tile::track;
      if (board.tiles.contains(cell)) board.tiles[cell] = tile;
      ++number;
    }
  }
  return board;
}

bool keeps_promises(const Board& board) { return Boards::broken_promise(board).empty(); }

void pave(Grid<Tile>& tiles, const std::vector<Cell>& cells, Tile tile) {
  for (const Cell cell : cells) tiles[cell] = tile;
}

/// Lays a stretch of track, unless it would lie off the grid, or on or beside any other track than
/// that which it joins.
bool try_to_lay(Grid<Tile>& tiles, const std::vector<Cell>& cells) {
  const auto is_free = [&](Cell cell) {
    return tiles.contains(cell) && tiles[cell] == Tile::empty;
  };
  if (!std::ranges::all_of(cells, is_free)) return false;
  pave(tiles, cells, Tile::track);
  if (std::ranges::all_of(cells, [&](Cell cell) { return track_beside(tiles, cell) == 2; }))
    return true;
  pave(tiles, cells, Tile::empty);
  return false;
}

std::vector<Cell> rim_of(const Rectangle& area) {
  std::vector<Cell> rim;
  Cell cell = area.corner;
  for (const Offset way : {kRight, kDown, kLeft, kUp}) {
    for (; area.contains(cell + way); cell = cell + way) rim.push_back(cell);
  }
  return rim;
}

/// Another way round one cell of a loop. A corner is folded over, and a straight piece bulges to
/// one side.
std::vector<Cell> detour_round(const Loop& loop, int place, int side) {
  const auto cell_at = [&](int shift) {
    return loop.cells[static_cast<std::size_t>((place + shift + loop.length()) % loop.length())];
  };
  const Offset in = cell_at(0) - cell_at(-1);
  const Offset out = cell_at(1) - cell_at(0);
  if (in != out) return {cell_at(-1) + out};
  const Offset aside = Offset{in.right, in.down} * side;
  return {cell_at(-1) + aside, cell_at(0) + aside, cell_at(1) + aside};
}

/// Takes one detour, if there is room for it.
void wind(Loop& loop, Grid<Tile>& tiles, Random& random) {
  const int place = random.between(0, loop.length() - 1);
  const std::vector<Cell> detour = detour_round(loop, place, random.chance(50) ? 1 : -1);
  const auto skipped = loop.cells.begin() + place;
  const Tile tile = std::exchange(tiles[*skipped], Tile::empty);
  if (try_to_lay(tiles, detour)) {
    loop.cells.insert(loop.cells.erase(skipped), detour.begin(), detour.end());
  } else {
    tiles[*skipped] = tile;
  }
}

/// Adds a loop if a few tries find room. Most are small, but a large one can hold others inside it.
void add_loop(Layout& layout, Grid<Tile>& tiles, Random& random) {
  constexpr int kTries = 16;
  for (int tries = random.chance(35) ? 0 : 2; tries < kTries; ++tries) {
    const int widest = std::max(3, layout.size >> (tries / 2));
    const bool is_tiny = random.chance(tries < kTries / 2 ? 8 : 30);
    Rectangle area{{}, 2, 2};
    if (!is_tiny) area = {{}, random.skewed(3, widest), random.skewed(3, widest)};
    area.corner = {random.skewed(1, layout.size + 1 - area.rows),
                   random.skewed(1, layout.size + 1 - area.columns)};
    if (std::vector<Cell> rim = rim_of(area); try_to_lay(tiles, rim)) {
      layout.loops.push_back({std::move(rim)});
      return;
    }
  }
}

/// Teams that fill their loops, or all but one cell of them, are where programs go wrong.
void seat_team(Loop& loop, Random& random) {
  loop.start_at(random.between(0, loop.length() - 1));
  if (random.chance(50)) std::ranges::reverse(loop.cells);
  loop.people = random.chance(10) ? loop.length() - 1 : random.skewed(kMinPeople, loop.length());
}

/// There may be room for fewer teams, but there always is for one.
Board lay_out(int size, int teams, int rounds, Random& random) {
  Layout layout{size, rounds};
  Grid<Tile> tiles(size, size);
  for (int team = 0; team < teams; ++team) add_loop(layout, tiles, random);
  constexpr std::array kDetoursPerRow{0, 1, 3, 8, 20};
  for (int left = size * random.pick(kDetoursPerRow); left > 0; --left)
    wind(random.pick(layout.loops), tiles, random);
  for (Loop& loop : layout.loops) seat_team(loop, random);
  return board_from(layout);
}

/// The result may break a promise.
Layout changed_once(const Board& board, Random& random) {
  Layout layout = layout_of(board);
  Grid<Tile> tiles = board.tiles;
  Loop& loop = random.pick(layout.loops);
  const int step = random.chance(50) ? 1 : -1;
  switch (random.between(1, 9)) {
    case 1:
      layout.rounds = std::clamp(layout.rounds + step * random.between(1, 3), 1, kMaxRounds);
      break;
    case 2:
      layout.size = std::clamp(layout.size + step, kMinSize, kMaxSize);
      break;
    case 3:
      loop.people = std::max(kMinPeople, loop.people + step);
      break;
    case 4:
      loop.start_at(step > 0 ? 1 : loop.length() - 1);
      break;
    case 5:
      seat_team(loop, random);
      break;
    case 6: {
      const Offset way = random.pick(kClockwise);
      for (Cell& cell : loop.cells) cell = cell + way;
      break;
    }
    case 7:
      if (board.teams == kMaxTeams) break;
      add_loop(layout, tiles, random);
      seat_team(layout.loops.back(), random);
      break;
    default:
      wind(loop, tiles, random);
  }
  return layout;
}

/// Closes the gap that one row or column leaves. The grid keeps its size.
Layout without_line(Layout layout, int Cell::* axis, int line) {
  for (Loop& loop : layout.loops) {
    const auto is_on_line = [&](Cell cell) { return cell.*axis == line; };
    const auto team = loop.cells.begin();
    const auto lost = std::count_if(team, team + std::min(loop.people, loop.length()), is_on_line);
    loop.people = std::max(kMinPeople, loop.people - static_cast<int>(lost));
    std::erase_if(loop.cells, is_on_line);
    for (Cell& cell : loop.cells) cell.*axis -= cell.*axis > line ? 1 : 0;
  }
  return layout;
}

/// The rows or the columns that the loops can do without. Of a run of them, only the ends count.
std::vector<int> spare_lines(const Layout& layout, int Cell::* axis) {
  std::vector<int> lines;
  for (int line = 1, run = 0; line <= layout.size; ++line) {
    run = keeps_promises(board_from(without_line(layout, axis, line))) ? run + 1 : 0;
    if (run > 2) lines.pop_back();
    if (run > 0) lines.push_back(line);
  }
  return lines;
}

/// Loops with fewer cells: a square of 2 by 2 in the place of this one, and this one with a bulge
/// made straight.
std::vector<Loop> shorter_loops(const Loop& loop) {
  std::vector<Loop> shorter;
  if (loop.length() > 4)
    shorter.push_back({rim_of({std::ranges::min(loop.cells), 2, 2}), loop.people});
  for (std::size_t first = 0; first + 4 < loop.cells.size(); ++first) {
    const Cell from = loop.cells[first];
    for (const Offset way : kClockwise) {
      if (loop.cells[first + 4] != from + way * 2) continue;
      std::vector<Cell>& cells = shorter.emplace_back(loop).cells;
      const auto bulge = cells.begin() + static_cast<std::ptrdiff_t>(first) + 1;
      *cells.erase(bulge, bulge + 2) = from + way;
    }
  }
  return shorter;
}

}  // namespace

Board Boards::generate(Random& random, int size) {
  const int side = random.extent(kMinSize, random.chance(50) ? 10 : kMaxSize, size);
  const int teams = random.skewed(1, kMaxTeams);
  // Two laps of the ball show nearly all that there is to see.
  const int rounds = random.chance(70) ? random.between(1, scaled(5, 9, size) * side)
                                       : random.extent(1, kMaxRounds, size);
  return lay_out(side, teams, rounds, random);
}

Board Boards::generate_uniform(Random& random) {
  const int side = random.between(kMinSize, kMaxSize);
  const int teams = random.between(1, kMaxTeams);
  const int rounds = random.between(1, kMaxRounds);
  return lay_out(side, teams, rounds, random);
}

Board Boards::vary(const Board& board, Random& random) {
  while (true) {
    Board varied = board_from(changed_once(board, random));
    if (varied != board && keeps_promises(varied)) return varied;
  }
}

std::vector<Board> Boards::shrinks(const Board& board) {
  const Layout layout = layout_of(board);
  std::vector<Board> boards;
  const auto offer = [&](const Layout& simpler) {
    if (Board shrunk = board_from(simpler); keeps_promises(shrunk))
      boards.push_back(std::move(shrunk));
  };
  for (int cut = layout.rounds - 1; cut > 0; cut /= 2)
    offer({layout.size, layout.rounds - cut, layout.loops});
  for (int gone = 0; board.teams > 1 && gone < board.teams; ++gone) {
    Layout fewer = layout;
    fewer.loops.erase(fewer.loops.begin() + gone);
    offer(fewer);
  }
  if (layout.size > kMinSize) {
    const std::vector<int> columns = spare_lines(layout, &Cell::column);
    for (const int row : spare_lines(layout, &Cell::row)) {
      Layout smaller = without_line(layout, &Cell::row, row);
      --smaller.size;
      for (const int column : columns) offer(without_line(smaller, &Cell::column, column));
    }
  }
  for (std::size_t id = 0; id < layout.loops.size(); ++id) {
    Layout plainer = layout;
    for (const Loop& shorter : shorter_loops(layout.loops[id])) {
      plainer.loops[id] = shorter;
      offer(plainer);
    }
  }
  return boards;
}

}  // namespace lockstep::tail_catch
