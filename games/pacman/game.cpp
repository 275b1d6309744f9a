#include "games/pacman/game.h"

#include <string>

#include "games/builtin.h"
#include "optimized/pacman/engine.h"

namespace lockstep::pacman {
namespace {

struct Pacman : Builtin {
  static constexpr auto kName = "pacman";
  static constexpr auto kAlias = "팩맨";
  static constexpr auto kTitle = "Pacman (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto scene = pacman::scene;
  static constexpr auto narrate = pacman::narrate;
  static constexpr auto mutants = mistakes;
  static constexpr auto situations = pacman::situations;

  static void format(auto& text, Board& board) {
    text.fixed_size(kSize, kSize);
    text.count(board.monsters, {"the number of monsters m", 1, kMaxMonsters});
    // Most programs list their monsters one by one, and are slow in a long game.
    text.usually_at_most(10).turns(board.turns, {"the number of turns t", 1, kMaxTurns}).end_line();
    text.cell(board.pacman, "Pacman").end_line();
    text.lines(board.monsters, [&](Monster& monster) {
      text.cell(monster.cell, "monster {monster}");
      text.choice(monster.heading, {"the heading of monster {monster}", 1, kHeadings,
                                    "from 1 (up) anticlockwise to 8 (up-right)"});
    });
  }

  static std::string broken_promise(const Board& board) {
    Reference game(board);
    while (!game.over()) game.play_turn();
    if (!game.broke_off()) return "";
    return say("in turn {turn} there are {count} monsters and eggs; there must be at most {most}",
               game.position().turn, game.population(), kMaxPopulation);
  }
};

}  // namespace

AnyGame game() { return any_game<Pacman>(); }

}  // namespace lockstep::pacman
