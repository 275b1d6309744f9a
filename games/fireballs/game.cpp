#include "games/fireballs/game.h"

#include <algorithm>
#include <optional>
#include <span>

#include "games/builtin.h"
#include "optimized/fireballs/engine.h"

namespace lockstep::fireballs {
namespace {

std::string numbers_of(const Group& group) {
  std::vector<std::string> numbers;
  for (const Numbered& fireball : group) numbers.push_back(std::to_string(fireball.number));
  return listed(numbers);
}

std::string name_of(const Numbered& fireball) {
  return say("fireball {fireball}", fireball.number);
}

Figure figure_of(const Numbered& fireball) {
  return {.name = name_of(fireball),
          .label = std::to_string(fireball.number),
          .cell = fireball.cell,
          .facing = facing_of(reference::way_of(fireball.direction)),
          .facts = {{"mass", fireball.mass}, {"speed", fireball.speed}}};
}

std::vector<Total> totals_of(const State& state) {
  int mass = 0;
  for (const Numbered& fireball : state.fireballs) mass += fireball.is_merged ? 0 : fireball.mass;
  return {{"mass in all", mass}};
}

/// The fireballs that a merge has made are the last of the state.
SceneChange change_by_merge(const Group& group, std::size_t made, const State& state) {
  SceneChange change{.totals = totals_of(state)};
  for (const Numbered& fireball : group) change.gone.push_back(name_of(fireball));
  for (const Numbered& fireball : std::span(state.fireballs).last(made))
    change.figures.push_back(figure_of(fireball));
  return change;
}

struct Fireballs : Builtin {
  static constexpr auto kName = "fireballs";
  static constexpr std::array kAlias{"20056", "마법사 상어와 파이어볼", "원자 충돌"};
  static constexpr auto kTitle = "Fireballs (Baekjoon problem 20056)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto mutants = mistakes;
  static constexpr auto situations = fireballs::situations;

  static void format(auto& text, Board& board) {
    text.side(board.size, {"the board size N", kMinSize, kMaxSize});
    text.count(board.fireballs, {"the number of fireballs M", 0, board.size * board.size});
    text.turns(board.turns, {"the number of turns K", 1, kMaxTurns}).end_line();
    text.lines(board.fireballs, [&](Fireball& fireball) {
      text.own_cell(fireball.cell, "fireball {fireball}");
      text.number(fireball.mass, {"the mass of fireball {fireball}", 1, kMaxMass});
      text.number(fireball.speed, {"the speed of fireball {fireball}", 1, kMaxSpeed});
      text.choice(fireball.direction, {"the direction of fireball {fireball}", 0, 7,
                                       "from 0 (up) to 7, clockwise in eighths"});
    });
  }

  /// Nearly all the mass burns within some tens of turns, and an answer of 0 shows no mistake. So
  /// most games are short. A crowded large board takes as long as thousands of them, and comes
  /// seldom.
  static Board generate(Random& random, int size) {
    Board board{random.extent(kMinSize, random.chance(70) ? 10 : kMaxSize, size),
                random.extent(1, random.chance(85) ? 12 : kMaxTurns, size),
                {}};
    const int cells = board.size * board.size;
    const int count =
        random.skewed(0, random.chance(10) ? cells : std::min(cells, scaled(8, 60, size)));
    const int heaviest = random.chance(30) ? 12 : static_cast<int>(grown(40, kMaxMass, size));
    const int fastest = random.chance(50) ? random.between(1, 2 * board.size)
                                          : static_cast<int>(grown(9, kMaxSpeed, size));
    for (const Cell cell : random.different_cells(board.size, board.size, count))
      board.fireballs.push_back(
          {cell, random.skewed(1, heaviest), random.skewed(1, fastest), random.between(0, 7)});
    return board;
  }

  static Scene scene(const Board& board, const State& state) {
    Scene scene{{board.size, board.size}, {}, totals_of(state)};
    for (const Numbered& fireball : state.fireballs) {
      if (!fireball.is_merged) scene.figures.push_back(figure_of(fireball));
    }
    return scene;
  }

  static std::optional<SceneChange> scene_change(const Board& /*board*/, const Event& event,
                                                 const State& state) {
    if (const auto* e = std::get_if<Flew>(&event)) return SceneChange{{figure_of(e->fireball)}};
    if (const auto* e = std::get_if<Split>(&event)) return change_by_merge(e->group, 4, state);
    if (const auto* e = std::get_if<BurntOut>(&event)) return change_by_merge(e->group, 0, state);
    return std::nullopt;
  }

  static Narration narrate(const Board& /*board*/, const Event& event, const State& state) {
    return tell(
        event,
        [](const Flew& e) {
          return say("fireball {fireball} flies {way} by {speed} to {cell}", e.fireball.number,
                     to_string(facing_of(reference::way_of(e.fireball.direction))),
                     e.fireball.speed, e.fireball.cell);
        },
        [&](const Split& e) {
          constexpr std::array<Pattern<6>, 2> kSentences{
              "fireballs {group} merge on {cell} into {first} to {last}, of mass {mass} and speed "
              "{speed}, which face straight",
              "fireballs {group} merge on {cell} into {first} to {last}, of mass {mass} and speed "
              "{speed}, which face diagonally"};
          const Numbered& last = state.fireballs.back();
          return say(kSentences[static_cast<std::size_t>(last.direction % 2)], numbers_of(e.group),
                     e.group.front().cell, last.number - 3, last.number, last.mass, last.speed);
        },
        [](const BurntOut& e) {
          return say("fireballs {group} merge on {cell}, and burn out", numbers_of(e.group),
                     e.group.front().cell);
        },
        [](NoneLeft) { return say("no fireball is left"); });
  }
};

}  // namespace

AnyGame game() { return any_game<Fireballs>(); }

}  // namespace lockstep::fireballs
