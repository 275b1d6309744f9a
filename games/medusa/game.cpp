#include "games/medusa/game.h"

#include <array>

#include "games/builtin.h"
#include "optimized/medusa/engine.h"

namespace lockstep::medusa {
namespace {

struct Medusa : Builtin {
  static constexpr auto kName = "medusa";
  static constexpr std::array kAlias{"medusa-and-warriors", "메두사와 전사들"};
  static constexpr auto kTitle = "Medusa and the Warriors (CodeTree)";
  static constexpr bool kLinesMatter = true;

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto scene = medusa::scene;
  static constexpr auto scene_change = medusa::scene_change;
  static constexpr auto narrate = medusa::narrate;
  static constexpr auto mutants = mistakes;
  static constexpr auto situations = medusa::situations;

  static void format(auto& text, Board& board) {
    text.counting_from(0);
    text.usually_at_most(10).side(board.size, {"the board size N", kMinSize, kMaxSize});
    text.usually_at_most(20)
        .count(board.warriors, {"the number of warriors M", 0, kMaxWarriors})
        .end_line();
    text.own_cell(board.home, "Medusa's home").own_cell(board.park, "the park").end_line();
    text.line(board.warriors, [&](Cell& warrior) {
      text.cell(warrior, "warrior {warrior}");
      text.require(warrior != board.home, "warrior {warrior} starts on Medusa's home, at {cell}",
                   text.item(), from_zero(warrior));
    });
    text.grid(board.tiles, {"a cell in row {row}", 0, 1, "0 (road) or 1 (not road)"});
    // A clause would mend a grid that breaks these. Drawing it again makes boards with little road
    // rarer, so that a tenth and not a third have no way to the park.
    text.require(board.tiles[board.home] == Tile::road, "Medusa's home, at {cell}, is off the road",
                 from_zero(board.home));
    text.require(board.tiles[board.park] == Tile::road, "the park, at {cell}, is off the road",
                 from_zero(board.park));
  }
};

}  // namespace

AnyGame game() { return any_game<Medusa>(); }

}  // namespace lockstep::medusa
