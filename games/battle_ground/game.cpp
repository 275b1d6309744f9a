#include "games/battle_ground/game.h"

#include <algorithm>

#include "games/builtin.h"
#include "optimized/battle_ground/engine.h"

namespace lockstep::battle_ground {
namespace {

struct BattleGround : Builtin {
  static constexpr auto kName = "battle-ground";
  static constexpr auto kAlias = "싸움땅";
  static constexpr auto kTitle = "Battle Ground (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto scene = battle_ground::scene;
  static constexpr auto narrate = battle_ground::narrate;
  static constexpr auto mutants = mistakes;
  static constexpr auto situations = battle_ground::situations;

  static void format(auto& text, Board& board) {
    text.side(board.size, {"the board size n", kMinSize, kMaxSize});
    const int cells = board.size * board.size;
    text.count(board.players, {"the number of players m", 1, std::min(cells, kMaxPlayers)});
    text.turns(board.rounds, {"the number of rounds k", 1, kMaxRounds}).end_line();
    // Weak guns are often equal, and make fights that end in a tie.
    text.usually_at_most(6)
        .grid(board.guns, {"a gun's power in row {row}", kNoGun, kMaxPower},
              {how_many(kNoGun,
                        {"the number of cells with no gun", std::ssize(board.players), cells})})
        .limits(nullptr, nullptr);
    text.lines(board.players, [&](Player& player) {
      text.own_cell(player.cell, "player {player}");
      text.require(board.guns[player.cell] == kNoGun, "player {player} starts on the gun at {cell}",
                   text.item(), player.cell);
      text.choice(player.direction, {"the direction of player {player}", 0, 3, kClockwiseCodes});
      text.distinct(player.skill, {"the skill of player {player}", 1, kMaxSkill});
    });
  }
};

}  // namespace

AnyGame game() { return any_game<BattleGround>(); }

}  // namespace lockstep::battle_ground
