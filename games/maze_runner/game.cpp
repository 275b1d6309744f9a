#include "games/maze_runner/game.h"

#include <algorithm>
#include <optional>
#include <variant>

#include "games/builtin.h"
#include "optimized/maze_runner/engine.h"

namespace lockstep::maze_runner {
namespace {

struct MazeRunner : Builtin {
  static constexpr auto kName = "maze-runner";
  static constexpr auto kAlias = "메이즈 러너";
  static constexpr auto kTitle = "Maze Runner (CodeTree)";
  static constexpr bool kLinesMatter = true;

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto mutants = mistakes;
  static constexpr auto situations = maze_runner::situations;

  static void format(auto& text, Board& board) {
    text.side(board.size, {"the board size N", kMinSize, kMaxSize});
    text.count(board.runners, {"the number of runners M", 1, kMaxRunners});
    text.turns(board.turns, {"the number of turns K", 1, kMaxTurns}).end_line();
    text.grid(board.walls, {"a cell in row {row}", 0, kMaxStrength})
        .limits(nullptr, "strongest-wall");
    text.lines(board.runners, [&](Cell& runner) {
      text.cell(runner, "runner {runner}");
      text.require(board.walls[runner] == 0, "runner {runner} starts in the wall on {cell}",
                   text.item(), runner);
    });
    text.cell(board.exit, "the exit").end_line();
    text.require(board.walls[board.exit] == 0, "the exit is in the wall on {cell}", board.exit);
    const auto on_exit = std::ranges::find(board.runners, board.exit);
    text.require(on_exit == board.runners.end(), "runner {runner} starts on the exit, at {cell}",
                 on_exit - board.runners.begin() + 1, board.exit);
  }

  /// The walls come last, so that they can be thick enough for a long game.
  static Board generate(Random& random, int size) {
    constexpr std::array kWallPercents{0, 15, 30, 50, 70, 85, 100, 100};
    const int side = random.extent(kMinSize, kMaxSize, size);
    const auto any_cell = [&] { return Cell{random.skewed(1, side), random.skewed(1, side)}; };
    Board board{side, random.extent(1, kMaxTurns, size), {side, side}, {}, any_cell()};
    const int crowding = random.chance(50) ? 0 : 30;
    for (const int count = random.extent(1, kMaxRunners, size);
         std::ssize(board.runners) < count;) {
      const bool joins = !board.runners.empty() && random.chance(crowding);
      const Cell cell = joins ? random.pick(board.runners) : any_cell();
      if (cell != board.exit) board.runners.push_back(cell);
    }
    const int walls = random.pick(kWallPercents);
    const int strongest = random.skewed(1, kMaxStrength);
    const int weakest = random.chance(25) ? strongest : 1;
    for (const Cell cell : board.walls.cells()) {
      if (cell != board.exit && std::ranges::count(board.runners, cell) == 0 &&
          random.chance(walls))
        board.walls[cell] = static_cast<std::uint8_t>(random.between(weakest, strongest));
    }
    return board;
  }

  static Scene scene(const Board& board, const State& state) {
    Scene scene{{board.size,
                 board.size,
                 {{say("a wall, with its strength"), '#'}},
                 numbers_on(state.walls)},
                {{say("the exit"), "E", state.exit}},
                {{"steps", state.steps}}};
    for (const CellNumber& wall : scene.terrain.numbers)
      scene.terrain.paints[0].cells.push_back(wall.cell);
    for (const std::optional<Cell>& cell : state.runners) {
      const std::size_t number = scene.figures.size();
      scene.figures.push_back({say("runner {runner}", number), std::to_string(number), cell});
    }
    return scene;
  }

  static Narration narrate(const Board& /*board*/, const Event& event, const State& state) {
    const auto square_in = [](const auto& e) -> std::optional<Rectangle> {
      if constexpr (requires { e.square; }) return e.square;
      return std::nullopt;
    };
    Narration told = tell(
        event,
        [](const Stepped& e) {
          return say("runner {runner} steps {way} to {cell}", e.runner + 1,
                     to_string(facing_of(e.way)), e.from + e.way);
        },
        [](const Stayed& e) {
          return say("runner {runner} can get no nearer, and stays", e.runner + 1);
        },
        [](const Escaped& e) { return say("runner {runner} escapes", e.runner + 1); },
        [](Emptied) { return say("nobody is left in the maze"); },
        [](const Framed& e) {
          return say("the square from {first} to {last} is chosen", e.square.corner,
                     e.square.far_corner());
        },
        [&](const Rotated&) { return say("it turns, and carries the exit to {cell}", state.exit); },
        [](const Worn&) { return say("its walls wear"); });
    told.area = std::visit(square_in, event);
    return told;
  }
};

}  // namespace

AnyGame game() { return any_game<MazeRunner>(); }

}  // namespace lockstep::maze_runner
