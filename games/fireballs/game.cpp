#include "games/fireballs/game.h"

#include <algorithm>

#include "games/builtin.h"
#include "optimized/fireballs/engine.h"

namespace lockstep::fireballs {
namespace {

std::string numbers_of(const Group& group) {
  std::vector<std::string> numbers;
  for (const Numbered& fireball : group) numbers.push_back(std::to_string(fireball.number));
  return listed(numbers);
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
    Scene scene{{board.size, board.size}};
    int mass = 0;
    for (const Numbered& fireball : state.fireballs) {
      if (fireball.is_merged) continue;
      mass += fireball.mass;
      scene.figures.push_back({.name = say("fireball {fireball}", fireball.number),
                               .label = std::to_string(fireball.number),
                               .cell = fireball.cell,
                               .facing = facing_of(reference::way_of(fireball.direction)),
                               .facts = {{"mass", fireball.mass}, {"speed", fireball.speed}}});
    }
    scene.totals = {{"mass in all", mass}};
    return scene;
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
