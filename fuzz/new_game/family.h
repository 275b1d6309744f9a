// All that New Game and New Game 2 have in common as Games.
#pragma once

#include <cstdlib>
#include <vector>

#include <lockstep/game.h>

#include "fuzz/new_game/boards.h"
#include "fuzz/new_game/mutants.h"
#include "fuzz/new_game/situations.h"
#include "games/new_game/describe.h"
#include "games/new_game/text.h"
#include "optimized/new_game/engine.h"

namespace lockstep::new_game {

/// `signs` gives the game's SignBook.
template <class Rules, optimized::Movers kMovers, const SignBook& (*signs)()>
struct Family {
  using Reference = reference::Engine<Rules>;
  using Optimized = optimized::Engine<kMovers>;
  using Mutable = reference::Engine<Decisions>;

  static constexpr auto read = new_game::read;
  static constexpr auto write = new_game::write;
  static constexpr auto terrain = new_game::terrain;
  static constexpr auto figures = new_game::figures;
  static constexpr auto narrate = new_game::narrate;
  static constexpr auto generate = new_game::generate;
  static constexpr auto generate_uniform = new_game::generate_uniform;
  static constexpr auto vary = new_game::vary;
  static constexpr auto shrinks = new_game::shrinks;

  static Decisions right_rules() { return {.acts = Rules::acts}; }
  static std::vector<Topic> situations() { return signs().topics(); }
  static Sightings survey(const Board& board) { return new_game::survey<Rules>(signs(), board); }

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
  /// How far the game's end is from a turn. A game that overshoots by little is a good lead.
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

}  // namespace lockstep::new_game
