#include "games/tail_catch/game.h"

#include <algorithm>
#include <array>

#include "games/builtin.h"
#include "optimized/tail_catch/engine.h"

namespace lockstep::tail_catch {
namespace {

std::string fault_of_track(const Board& board) {
  for (const Cell cell : board.tiles.cells()) {
    if (board.tiles[cell] == Tile::empty) continue;
    const int beside = track_beside(board.tiles, cell);
    if (beside > 2)
      return say("the track branches at {cell}; each of its cells must have two others beside it",
                 cell);
    if (beside < 2)
      return say("the track has a loose end at {cell}; it must be a closed loop", cell);
  }
  return "";
}

std::string fault_of_team(const Board& board, const std::vector<Cell>& loop) {
  const auto tile_of = [&](Cell cell) { return board.tiles[cell]; };
  const auto heads = std::ranges::count(loop, Tile::head, tile_of);
  const auto tails = std::ranges::count(loop, Tile::tail, tile_of);
  const auto middles = std::ranges::count(loop, Tile::middle, tile_of);
  if (heads != 1)
    return say("the loop through {cell} has {count} heads (1); it must have one", loop[0], heads);
  if (tails != 1)
    return say("the loop through {cell} has {count} tails (3); it must have one", loop[0], tails);
  const Cell head = *std::ranges::find(loop, Tile::head, tile_of);
  if (middles == 0)
    return say("the team whose head is on {cell} has two people; it must have three or more", head);

  for (const Offset way : kClockwise) {
    if (reference::tile_on(board, head + way) != Tile::middle) continue;
    const std::vector<Cell> line = loop_from(board, head, head + way);
    const auto tail = line.begin() + 1 + middles;
    if (tile_of(*tail) == Tile::tail &&
        std::ranges::count(line.begin(), tail, Tile::middle, tile_of) == middles)
      return "";
  }
  return say(
      "the team whose head is on {cell} has a gap; its 2s must all stand in one line from "
      "the head to the tail",
      head);
}

struct TailCatch : Builtin, Boards {
  static constexpr auto kName = "tail-catch";
  static constexpr std::array kAlias{"tail-catch-play", "꼬리잡기놀이"};
  static constexpr auto kTitle = "Tail Catch (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto scene = draw;
  static constexpr auto narrate = tell_of;
  static constexpr auto mutants = mistakes;
  static constexpr auto situations = tail_catch::situations;
};

}  // namespace

int track_beside(const Grid<Tile>& tiles, Cell cell) {
  return static_cast<int>(std::ranges::count_if(kClockwise, [&](Offset way) {
    return tiles.contains(cell + way) && tiles[cell + way] != Tile::empty;
  }));
}

std::vector<Cell> loop_from(const Board& board, Cell first, Cell second) {
  std::vector<Cell> loop{first};
  for (Cell next = second; next != first;) {
    loop.push_back(next);
    next = reference::cell_beyond(board, loop[loop.size() - 2], next);
  }
  return loop;
}

std::string Boards::broken_promise(const Board& board) {
  if (std::string fault = fault_of_track(board); !fault.empty()) return fault;
  Grid<Tile> unseen = board.tiles;
  int loops = 0;
  for (const Cell first : unseen.cells()) {
    if (unseen[first] == Tile::empty) continue;
    // A loop's first cell is a top left corner, so the track goes on to its right.
    const std::vector<Cell> loop = loop_from(board, first, first + kRight);
    if (std::string fault = fault_of_team(board, loop); !fault.empty()) return fault;
    for (const Cell cell : loop) unseen[cell] = Tile::empty;
    ++loops;
  }
  if (loops == board.teams) return "";
  return say("the number of loops is {loops}; it must be m, which is {teams}", loops, board.teams);
}

AnyGame game() { return any_game<TailCatch>(); }

}  // namespace lockstep::tail_catch
