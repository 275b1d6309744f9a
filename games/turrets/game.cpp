#include "games/turrets/game.h"

#include <algorithm>

#include "games/builtin.h"
#include "optimized/turrets/engine.h"

namespace lockstep::turrets {
namespace {

/// Ties need powers that lie close together, and a long game needs a weak turret among strong ones.
Grid<int> draw_powers(Random& random, int rows, int columns, int size) {
  constexpr std::array kBrokenPercents{0, 0, 10, 25, 40, 50, 60, 80};
  constexpr std::array kSpreads{0, 1, 2, 10, 30, 100, kMaxPower, kMaxPower};
  const int broken = random.pick(kBrokenPercents);
  const int strongest = random.skewed(1, static_cast<int>(grown(60, kMaxPower, size)));
  const int weakest = std::max(1, strongest - random.pick(kSpreads));
  Grid<int> powers(rows, columns);
  for (const Cell cell : powers.cells())
    powers[cell] = random.chance(broken) ? 0 : random.between(weakest, strongest);
  const int small = random.between(1, 1 + strongest / 20);
  for (int left = random.between(0, 3); left > 0; --left)
    powers[{random.between(1, rows), random.between(1, columns)}] = small;
  return powers;
}

bool has_two_standing(const Board& board) {
  return std::ranges::count(board.powers.values(), 0) + 2 <= board.rows * board.columns;
}

struct Turrets : Builtin {
  static constexpr auto kName = "turrets";
  static constexpr std::array kAlias{"destroy-the-turret", "포탑 부수기"};
  static constexpr auto kTitle = "Turrets (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto mutants = mistakes;
  static constexpr auto situations = turrets::situations;

  static void format(auto& text, Board& board) {
    text.rows(board.rows, {"the number of rows N", kMinSize, kMaxSize});
    text.columns(board.columns, {"the number of columns M", kMinSize, kMaxSize});
    text.turns(board.turns, {"the number of turns K", 1, kMaxTurns}).end_line();
    text.grid(board.powers, {"a power in row {row}", 0, kMaxPower})
        .limits("min-power", "max-power");
    text.require(has_two_standing(board), "fewer than two turrets have a power above 0; two must");
  }

  static Board generate(Random& random, int size) {
    Board board{random.extent(kMinSize, kMaxSize, size),
                random.extent(kMinSize, kMaxSize, size),
                random.extent(1, random.chance(50) ? 20 : kMaxTurns, size),
                {}};
    board.powers = draw_powers(random, board.rows, board.columns, size);
    return has_two_standing(board) ? board : generate(random, size);
  }

  static Scene scene(const Board& board, const State& state) {
    Terrain terrain{board.rows,
                    board.columns,
                    {{say("the attacker"), 'A', Tint::green},
                     {say("the target"), 'T', Tint::red},
                     {say("grazed"), '~', Tint::yellow}}};
    for (const Cell cell : state.turrets.cells()) {
      const auto& [power, last_attack, role] = state.turrets[cell];
      if (role != Role::none)
        terrain.paints[static_cast<std::size_t>(role) - 1].cells.push_back(cell);
      if (power > 0 || role != Role::none) terrain.numbers.push_back({cell, power});
    }
    return {terrain};
  }

  static Narration narrate(const Board& /*board*/, const Event& event, const State& state) {
    const auto power_on = [&](Cell cell) { return state.turrets[cell].power; };
    return tell(
        event,
        [&](const Aimed& e) {
          const auto [attacker, target] = e.shot;
          return say(
              "{attacker} [power {power}, last attack in turn {turn}] aims at "
              "{target} [power {its_power}, last attack in turn {its_turn}]",
              attacker, power_on(attacker), state.turrets[attacker].last_attack, target,
              power_on(target), state.turrets[target].last_attack);
        },
        [&](const Boosted& e) {
          return say("{attacker} is boosted to {power}", e.shot.attacker,
                     power_on(e.shot.attacker));
        },
        [](const Lasered& e) { return say("the laser goes along {path}", listed(e.path)); },
        [](const Shelled& e) {
          return say("no path leads to {target}, so a shell is fired", e.shot.target);
        },
        [&](const Damaged& e) {
          return power_on(e.cell) > 0
                     ? say("{cell} loses {damage}, and has {power}", e.cell, e.damage,
                           power_on(e.cell))
                     : say("{cell} loses {damage}, and is broken", e.cell, e.damage);
        },
        [](const Repaired& e) {
          return counted(e.turrets, "{count} turret is repaired by 1",
                         "{count} turrets are repaired by 1");
        },
        [](OneIsLeft) { return say("only one turret stands"); });
  }
};

}  // namespace

AnyGame game() { return any_game<Turrets>(); }

}  // namespace lockstep::turrets
