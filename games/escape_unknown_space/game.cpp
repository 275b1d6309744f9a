#include "games/escape_unknown_space/game.h"

#include <algorithm>
#include <array>
#include <utility>

#include "games/builtin.h"
#include "optimized/escape_unknown_space/engine.h"

namespace lockstep::escape_unknown_space {
namespace {

constexpr std::array<std::pair<Surface, const char*>, 4> kSideFields{
    {{Surface::east, "a cell in row {row} of the east face"},
     {Surface::west, "a cell in row {row} of the west face"},
     {Surface::south, "a cell in row {row} of the south face"},
     {Surface::north, "a cell in row {row} of the north face"}}};

std::string fault_of_base(const Grid<Tile>& floor, const Rectangle& base) {
  for (const Cell cell : base) {
    if (floor.contains(cell) && floor[cell] == Tile::cube) continue;
    return say("the 3s must form an M by M square from {corner}, but there is none on {cell}",
               from_zero(base.corner), from_zero(cell));
  }
  const Rectangle ring = with_ring(base);
  if (floor.contains(ring.corner) && floor.contains(ring.far_corner())) return "";
  return say("the cube touches the edge of the floor; it must have cells all round it");
}

std::string fault_of_ring(const Grid<Tile>& floor, const Rectangle& base) {
  int doors = 0;
  for (const Cell cell : with_ring(base)) {
    if (floor[cell] == Tile::obstacle || floor[cell] == Tile::cube) continue;
    if (floor[cell] == Tile::exit)
      return say("the exit, at {cell}, is next to the cube; it must be farther away",
                 from_zero(cell));
    if (!base.contains({cell.row, base.corner.column}) &&
        !base.contains({base.corner.row, cell.column})) {
      return say("the cell {cell}, at a corner of the cube, is empty; it must be an obstacle",
                 from_zero(cell));
    }
    ++doors;
  }
  if (doors == 1) return "";
  return say("the number of empty cells next to the cube is {doors}; it must be 1, the door",
             doors);
}

struct EscapeUnknownSpace : Builtin {
  static constexpr auto kName = "escape-unknown-space";
  static constexpr auto kAlias = "미지의 공간 탈출";
  static constexpr auto kTitle = "Escape from the Unknown Space (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto mutants = mistakes;
  static constexpr auto situations = escape_unknown_space::situations;
  static constexpr auto generate = draw_board;
  static constexpr auto scene = scene_of;
  static constexpr auto narrate = narration_of;

  static void format(auto& text, Board& board) {
    text.counting_from(0).side(board.size, {"the floor's size N", kMinSize, kMaxSize});
    // The statement allows N - 2, but then the cube and its ring leave no cell for the exit.
    text.side(board.cube_size,
              {"the cube's size M", kMinCubeSize, std::min(board.size - 3, kMaxCubeSize),
               "from 2 to 10, and at most N - 3, or no cell is left for the exit"});
    text.count(board.anomalies, {"the number of anomalies F", 1, kMaxAnomalies}).end_line();
    describe_tiles(text, board);
    text.fixed_size(board.size, board.size).lines(board.anomalies, [&](Anomaly& anomaly) {
      text.own_cell(anomaly.source, "anomaly {anomaly}");
      text.require(board.floor()[anomaly.source] == Tile::empty,
                   "anomaly {anomaly} starts on {cell}, which is not empty", text.item(),
                   from_zero(anomaly.source));
      text.choice(anomaly.direction, {"the direction of anomaly {anomaly}", 0, 3,
                                      "0 (east), 1 (west), 2 (south) or 3 (north)"});
      text.number(anomaly.period, {"the period of anomaly {anomaly}", 1, kMaxPeriod});
    });
  }

  static void describe_tiles(auto& text, Board& board) {
    const Number base_cells = Number{board.cube_size} * board.cube_size;
    text.fixed_size(board.size, board.size)
        .grid(board.tiles[Surface::floor],
              {"a cell in row {row} of the floor", 0, 4,
               "0 (empty), 1 (an obstacle), 3 (the cube) or 4 (the exit)"},
              {how_many(Tile::machine, {"the number of time machines (2) on the floor", 0, 0}),
               how_many(Tile::cube,
                        {"the number of cells under the cube (3)", base_cells, base_cells}),
               how_many(Tile::exit, {"the number of exits (4)", 1, 1})});
    text.fixed_size(board.cube_size, board.cube_size);
    for (const auto& [side, name] : kSideFields)
      text.grid(board.tiles[side], {name, 0, 1, "0 (empty) or 1 (an obstacle)"});
    text.grid(board.tiles[Surface::top],
              {"a cell in row {row} of the top face", 0, 2,
               "0 (empty), 1 (an obstacle) or 2 (the time machine)"},
              {how_many(Tile::machine, {"the number of time machines (2)", 1, 1})});
  }

  /// A `require` would refuse every board that the kit draws, and it would never learn the
  /// anomalies' fields.
  static std::string broken_promise(const Board& board) {
    const auto tiles = board.floor().values();
    const auto first = static_cast<int>(std::ranges::find(tiles, Tile::cube) - tiles.begin());
    const Rectangle base{
        {first / board.size + 1, first % board.size + 1}, board.cube_size, board.cube_size};
    const std::string fault = fault_of_base(board.floor(), base);
    return fault.empty() ? fault_of_ring(board.floor(), base) : fault;
  }

  static Board generate_uniform(Random& random) { return draw_board(random, kFullSize); }

  /// The kit cuts the same lines from every grid, which seldom leaves a cube.
  static std::vector<Board> shrinks(const Board& board) {
    using Kit = ByFormat<EscapeUnknownSpace>;
    std::vector<Board> boards = cuts_of(board);
    std::erase_if(boards, [](const Board& cut) { return !Kit::is_valid(cut); });
    for (Board& shrunk : Kit::shrinks(board)) boards.push_back(std::move(shrunk));
    return boards;
  }
};

}  // namespace

AnyGame game() { return any_game<EscapeUnknownSpace>(); }

}  // namespace lockstep::escape_unknown_space
