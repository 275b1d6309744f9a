#include "games/hide_and_seek/game.h"

#include <utility>

#include "games/builtin.h"
#include "optimized/hide_and_seek/engine.h"

namespace lockstep::hide_and_seek {
namespace {

struct HideAndSeek : Builtin {
  static constexpr auto kName = "hide-and-seek";
  static constexpr auto kAlias = "술래잡기";
  static constexpr auto kTitle = "Hide and Seek (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = Reorderable;

  static constexpr auto scene = hide_and_seek::scene;
  static constexpr auto scene_change = hide_and_seek::scene_change;
  static constexpr auto narrate = hide_and_seek::narrate;
  static constexpr auto mutants = mistakes;
  static constexpr auto situations = hide_and_seek::situations;

  static void format(auto& text, Board& board) {
    // Only on boards up to 9 does the seeker get to the corner and turn back.
    text.usually_at_most(9).odd_side(board.size, {"the board size n", kMinSize, kMaxSize});
    const int cells = board.size * board.size;
    text.usually_at_most(40).count(board.runners, {"the number of runners m", 1, cells - 1});
    text.usually_at_most(20).count(board.trees, {"the number of trees h", 1, cells});
    text.turns(board.turns, {"the number of turns k", 1, kMaxTurns}).end_line();
    text.occupy(board.centre(), "the seeker");
    text.lines(board.runners, [&](Entrant& runner) {
      text.own_cell(runner.cell, "runner {number}");
      text.choice(runner.kind,
                  {"the kind of runner {runner}", 1, 2, "1 (left and right) or 2 (up and down)"});
    });
    // A tree may share its cell with a runner or the seeker, so `own_cell` does not suit it.
    Grid<char> is_planted(board.size, board.size);
    text.lines(board.trees, [&](Cell& tree) {
      text.cell(tree, "tree {tree}");
      text.require(std::exchange(is_planted[tree], 1) == 0,
                   "tree {tree} is on {cell}, which has a tree already", text.item(), tree);
    });
  }
};

}  // namespace

AnyGame game() { return any_game<HideAndSeek>(); }

}  // namespace lockstep::hide_and_seek
