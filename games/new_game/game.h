// All that New Game and New Game 2 have in common as Games.
#pragma once

#include <vector>

#include <lockstep/kit.h>

#include "games/builtin.h"
#include "reference/new_game/engine.h"

namespace lockstep::new_game {

using Situations = lockstep::Situations<Board, State, Event>;

struct BothGames : Builtin {
  static void format(auto& text, Board& board) {
    text.side(board.size, {"the board size N", kMinSize, kMaxSize})
        .limits("smallest-board", "largest-board");
    text.count(board.pieces, {"the number of pieces K", kMinPieces, kMaxPieces})
        .limits("four-pieces", "ten-pieces");
    text.grid(board.tiles, {"a colour in row {row}", 0, 2, "0 (white), 1 (red) or 2 (blue)"});
    text.lines(board.pieces, [&](Piece& piece) {
      text.own_cell(piece.cell, "piece {piece}");
      text.choice(piece.direction, {"the direction of piece {piece}", 1, 4,
                                    "1 (right), 2 (left), 3 (up) or 4 (down)"});
    });
  }

  static Digest digest(const State& state) {
    Digest digest;
    for (const auto& [cell, direction, level] : state.pieces)
      digest.add(cell.row * 256 + cell.column, static_cast<int>(direction) * 256 + level);
    return digest;
  }

  static Board vary(const Board& board, Random& random);
  static Scene scene(const Board& board, const State& state);
  static Narration narrate(const Board& board, const Event& event, const State& state);
};

/// The mistakes that both games can show, and then those of the game with this rule.
Mistakes mistakes_for(reference::WhoActs who);
Situations situations_for(reference::WhoActs who);

}  // namespace lockstep::new_game
