// Nearly any change to a board gives another game altogether. These keep the game and move it in
// time, which is how a search gets to one that ends in exactly turn 1000.

#include <algorithm>

#include "games/new_game/game.h"

namespace lockstep::new_game {
namespace {

using Boards = ByFormat<BothGames, Board>;
using reference::opposite;

/// Moves a piece as one turn would if it were alone, or as the turn before did.
void shuttle(const Board& board, Piece& piece, bool backward) {
  if (backward) piece.direction = opposite(piece.direction);
  const auto ahead = [&] { return piece.cell + reference::step(piece.direction); };
  const auto is_open = [&] { return reference::obstacle_at(board, ahead()) == Obstacle::none; };
  if (!is_open()) piece.direction = opposite(piece.direction);
  if (is_open()) piece.cell = ahead();
  if (backward) piece.direction = opposite(piece.direction);
}

/// The result may have two pieces on one tile, which no input allows.
Board shifted_in_time(Board board, Random& random) {
  const int roll = random.between(1, 11);
  if (roll <= 5) {
    Piece& piece = random.pick(board.pieces);
    for (int turns = random.between(1, 8); turns > 0; --turns) shuttle(board, piece, false);
  } else if (roll <= 10) {
    // Unless pieces meet on the way, the same game starts earlier or later: its end moves exactly.
    const bool backward = random.chance(50);
    for (int turns = random.skewed(1, 6); turns > 0; --turns) {
      for (Piece& piece : board.pieces) shuttle(board, piece, backward);
    }
  } else {
    // The same game, one move later, with the piece that has moved now last in the order.
    shuttle(board, board.pieces.front(), false);
    std::ranges::rotate(board.pieces, board.pieces.begin() + 1);
  }
  return board;
}

}  // namespace

Board BothGames::vary(const Board& board, Random& random) {
  if (random.chance(25)) {
    Board shifted = shifted_in_time(board, random);
    if (shifted != board && Boards::is_valid(shifted)) return shifted;
  }
  return Boards::vary(board, random);
}

}  // namespace lockstep::new_game
