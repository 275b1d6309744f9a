#include "games/new_game/game.h"

#include <cstdlib>

#include "optimized/new_game/engine.h"

namespace lockstep::new_game {
namespace {

template <reference::WhoActs kWho, optimized::Movers kMovers>
struct Variant : BothGames {
  using Reference = reference::Engine<kWho>;
  using Optimized = optimized::Engine<kMovers>;
  using Mutable = reference::Engine<kWho, ChangedRules>;

  static Mistakes mutants() { return mistakes_for(kWho); }
  static Situations situations() { return situations_for(kWho); }

  static std::vector<Slope<Board>> slopes() {
    return {
        {"ends-in-turn-999", [](const Board& board) { return turns_from(999, board); }},
        {"ends-in-turn-1000", [](const Board& board) { return turns_from(1000, board); }},
        {"ends-in-turn-1000-mid-turn", [](const Board& board) { return to_limit(board, false); }},
        {"ends-in-turn-1000-on-last-piece",
         [](const Board& board) { return to_limit(board, true); }},
        {"ends-in-turn-1001", [](const Board& board) { return turns_from(1001, board); }},
    };
  }

 private:
  /// How far the game's end is from a turn. A game that overshoots by little is a good start.
  static int turns_from(int turn, const Board& board) {
    Optimized engine(board, turn + 50);
    while (!engine.over()) engine.play_turn();
    return std::abs(engine.answer() - turn);
  }

  static int to_limit(const Board& board, bool on_last_piece) {
    if (const int turns = turns_from(1000, board); turns > 0) return turns;
    PieceId last_mover = 0;
    Reference engine(board);
    engine.listen([&](const Event& event, const State& /*state*/) {
      if (const auto* ended = std::get_if<Ended>(&event)) last_mover = ended->piece;
    });
    while (!engine.over()) engine.play_turn();
    return (last_mover + 1 == board.pieces.size()) == on_last_piece ? 0 : 1;
  }
};

struct NewGame : Variant<reference::WhoActs::bottom, optimized::Movers::bottom_only> {
  static constexpr auto kName = "new-game";
  static constexpr std::array kAlias{"17780", "새로운 게임"};
  static constexpr auto kTitle = "New Game (Baekjoon problem 17780)";
  static constexpr double kJudgeSeconds = 0.5;
};

struct NewGame2 : Variant<reference::WhoActs::everyone, optimized::Movers::all> {
  static constexpr auto kName = "new-game-2";
  static constexpr std::array kAlias{"17837", "새로운 게임 2", "odd-woodstick-game",
                                     "이상한 윷놀이"};
  static constexpr auto kTitle = "New Game 2 (Baekjoon problem 17837)";
  static constexpr double kJudgeSeconds = 0.5;
};

}  // namespace

AnyGame game() { return any_game<NewGame>(); }
AnyGame second_game() { return any_game<NewGame2>(); }

}  // namespace lockstep::new_game
