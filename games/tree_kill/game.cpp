#include "games/tree_kill/game.h"

#include <array>

#include "games/builtin.h"
#include "optimized/tree_kill/engine.h"

namespace lockstep::tree_kill {
namespace {

struct TreeKill : Builtin {
  static constexpr auto kName = "tree-kill";
  static constexpr std::array kAlias{"tree-kill-all", "나무박멸"};
  static constexpr auto kTitle = "Tree Kill (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto scene = tree_kill::scene;
  static constexpr auto narrate = tree_kill::narrate;
  static constexpr auto mutants = mistakes;
  static constexpr auto situations = tree_kill::situations;

  static void format(auto& text, Board& board) {
    // A large board with a long game costs thousands of small ones, so it must come seldom.
    text.usually_at_most(6).side(board.size, {"the board size n", kMinSize, kMaxSize});
    text.usually_at_most(15).turns(board.years, {"the number of years m", 1, kMaxYears});
    text.number(board.reach, {"the reach k", 1, kMaxReach});
    text.number(board.poison_years, {"the years of poison c", 1, kMaxPoisonYears}).end_line();
    text.grid(board.cells, {"a cell in row {row}", kWall, kMaxTrees})
        .limits(nullptr, "hundred-trees");
  }
};

}  // namespace

AnyGame game() { return any_game<TreeKill>(); }

}  // namespace lockstep::tree_kill
