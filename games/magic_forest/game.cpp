#include "games/magic_forest/game.h"

#include <algorithm>
#include <optional>

#include "games/builtin.h"
#include "optimized/magic_forest/engine.h"

namespace lockstep::magic_forest {
namespace {

Terrain terrain_of(const Board& board, const State& state) {
  Terrain terrain{.rows = board.rows, .columns = board.columns, .rows_above = 3};
  Paint& doors = terrain.paints.emplace_back(Paint{say("a door"), '+', Tint::yellow});
  for (const Golem& golem : state.golems) doors.cells.push_back(reference::door_of(golem));
  return terrain;
}

Figure figure_of(const Golem& golem) {
  const std::array cells = reference::cells_around(golem.centre);
  return {.name = say("golem {golem}", golem.number),
          .label = std::to_string(golem.number),
          .cell = golem.centre,
          .facing = facing_of(clockwise_from_up(golem.door)),
          .body = {cells.begin() + 1, cells.end()}};
}

std::vector<Total> totals_of(const State& state) { return {{"score", state.score}}; }

struct MagicForest : Builtin {
  static constexpr auto kName = "magic-forest";
  static constexpr std::array kAlias{"magical-forest-exploration", "마법의 숲 탐색"};
  static constexpr auto kTitle = "Magic Forest (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto mutants = mistakes;
  static constexpr auto situations = magic_forest::situations;

  static void format(auto& text, Board& board) {
    text.rows(board.rows, {"the number of rows R", kMinSize, kMaxSize});
    text.columns(board.columns, {"the number of columns C", kMinSize, kMaxSize});
    text.turns(board.entries, {"the number of golems K", 1, kMaxGolems}).end_line();
    text.lines(board.entries, [&](Entry& entry) {
      text.number(entry.column, {"the column of golem {golem}", 2, board.columns - 1});
      text.choice(entry.door, {"the door of golem {golem}", 0, 3, kClockwiseCodes});
    });
  }

  /// Golems meet only if there are enough of them for the board, or if they come in one place.
  static Board generate(Random& random, int size) {
    const int longest = random.chance(50) ? 12 : kMaxSize;
    Board board{random.extent(kMinSize, longest, size), random.extent(kMinSize, longest, size), {}};
    const int first = random.chance(70) ? 2 : random.skewed(2, board.columns - 1);
    const int last =
        random.chance(70) ? board.columns - 1 : random.between(first, board.columns - 1);
    const int count = random.chance(25) ? random.extent(1, kMaxGolems, size)
                                        : random.between(1, board.rows * board.columns / 3);
    for (int left = std::min(count, kMaxGolems); left > 0; --left)
      board.entries.push_back({random.between(first, last), random.between(0, 3)});
    return board;
  }

  static Scene scene(const Board& board, const State& state) {
    Scene scene{terrain_of(board, state), {}, totals_of(state)};
    for (const Golem& golem : state.golems) scene.figures.push_back(figure_of(golem));
    return scene;
  }

  static std::optional<SceneChange> scene_change(const Board& board, const Event& event,
                                                 const State& state) {
    if (std::holds_alternative<Overflowed>(event)) return std::nullopt;
    if (std::holds_alternative<Crossed>(event)) return SceneChange{};
    return SceneChange{.figures = {figure_of(state.golems.back())},
                       .totals = totals_of(state),
                       .terrain = terrain_of(board, state)};
  }

  static Narration narrate(const Board& /*board*/, const Event& event, const State& state) {
    const Golem golem = state.golems.empty() ? Golem() : state.golems.back();
    const std::string door = to_string(facing_of(clockwise_from_up(golem.door)));
    return tell(
        event,
        [&](Entered) {
          return say("golem {golem} enters above column {column}, with its door {way}",
                     golem.number, golem.centre.column, door);
        },
        [&](Dropped) { return say("it drops to {cell}", golem.centre); },
        [&](RolledLeft) {
          return say("it rolls left to {cell}, and its door faces {way}", golem.centre, door);
        },
        [&](RolledRight) {
          return say("it rolls right to {cell}, and its door faces {way}", golem.centre, door);
        },
        [](const Overflowed& e) {
          return say("it stops on {cell} and sticks out: it scores 0, and the board is emptied",
                     e.golem.centre);
        },
        [&](Settled) { return say("it can go no further, and settles on {cell}", golem.centre); },
        [](const Crossed& e) {
          return say("its rider crosses from {from} to the golem on {to}", e.from, e.to);
        },
        [&](Scored e) {
          return say("its rider gets down to row {row}, so the sum is {sum}", e.row, state.score);
        });
  }
};

}  // namespace

AnyGame game() { return any_game<MagicForest>(); }

}  // namespace lockstep::magic_forest
