// New Game in pictures and in words.

#include <algorithm>
#include <string>

#include "games/new_game/game.h"

namespace lockstep::new_game {
namespace {

Facing facing_of(const Piece& piece) {
  return lockstep::facing_of(reference::step(piece.direction));
}

/// The numbers of the pieces on a cell that pass the test, bottom first.
std::vector<std::string> numbers_on(Cell cell, const State& state, const auto& test) {
  std::vector<std::string> numbers;
  for (int level = 0; level < std::ssize(state.pieces); ++level) {
    for (PieceId id = 0; id < state.pieces.size(); ++id) {
      const Piece& piece = state.pieces[id];
      if (piece.cell == cell && piece.level == level && test(id))
        numbers.push_back(std::to_string(id + 1));
    }
  }
  return numbers;
}

Narration narrate_move(const Board& board, const Moved& event, const State& state) {
  const PieceId id = event.move.piece;
  const Cell to = state.pieces[id].cell;
  const bool onto_red = board.colour(to) == Colour::red;
  const std::string way = to_string(facing_of(state.pieces[id]));
  const std::vector<std::string> all = numbers_on(to, state, [](PieceId) { return true; });
  const std::string stack = listed(all);
  if (all.size() == 1) {
    return {"moved", "step",
            onto_red ? say("piece {piece} moves {way} onto red at {cell}", id + 1, way, to)
                     : say("piece {piece} moves {way} to {cell}", id + 1, way, to)};
  }
  if (event.group.count() == 1) {
    return {"moved", "stacking",
            onto_red ? say("piece {piece} moves {way} onto red at {cell}: the stack is now {stack}",
                           id + 1, way, to, stack)
                     : say("piece {piece} moves {way} to {cell}: the stack is now {stack}", id + 1,
                           way, to, stack)};
  }
  std::vector<std::string> riders =
      numbers_on(to, state, [&](PieceId other) { return other != id && event.group[other]; });
  if (event.reversed) std::ranges::reverse(riders);
  const std::string carried =
      riders.size() == 2 ? say("{lower} and {upper}", riders[0], riders[1]) : listed(riders);
  return {
      event.reversed ? "reversed" : "moved", onto_red ? "red" : "stacking",
      onto_red
          ? say("piece {piece} carries {riders} {way} onto red at {cell}: the stack is now {stack}",
                id + 1, carried, way, to, stack)
          : say("piece {piece} carries {riders} {way} to {cell}: the stack is now {stack}", id + 1,
                carried, way, to, stack)};
}

}  // namespace

Scene BothGames::scene(const Board& board, const State& state) {
  Paint red{say("red"), '~', Tint::red};
  Paint blue{say("blue"), '#', Tint::blue};
  for (int row = 1; row <= board.size; ++row) {
    for (int column = 1; column <= board.size; ++column) {
      if (board.colour({row, column}) == Colour::red) red.cells.push_back({row, column});
      if (board.colour({row, column}) == Colour::blue) blue.cells.push_back({row, column});
    }
  }
  Scene scene{{board.size, board.size, {red, blue}}};
  for (const Piece& piece : state.pieces) {
    const std::size_t number = scene.figures.size() + 1;
    scene.figures.push_back({say("piece {piece}", number), std::to_string(number), piece.cell,
                             piece.level, facing_of(piece)});
  }
  return scene;
}

Narration BothGames::narrate(const Board& board, const Event& event, const State& state) {
  return tell(
      event,
      [&](const Waited& e) {
        return state.pieces[e.piece].level > 0
                   ? say("piece {piece} is not at the bottom, and does not act", e.piece + 1)
                   : say("piece {piece} does not act", e.piece + 1);
      },
      [&](const Bounced& e) {
        const std::string way = to_string(facing_of(state.pieces[e.piece]));
        return e.obstacle == Obstacle::edge
                   ? say("piece {piece} has the edge ahead, and now faces {way}", e.piece + 1, way)
                   : say("piece {piece} has blue ahead, and now faces {way}", e.piece + 1, way);
      },
      [&](const Stayed& e) {
        const PieceId number = e.move.piece + 1;
        if (e.obstacle == Obstacle::none) return say("piece {piece} stays", number);
        return e.obstacle == Obstacle::edge
                   ? say("piece {piece} has the edge that way too, and stays", number)
                   : say("piece {piece} has blue that way too, and stays", number);
      },
      [&](const Moved& e) { return narrate_move(board, e, state); },
      [&](const Ended&) {
        const Piece& top = *std::ranges::max_element(state.pieces, {}, &Piece::level);
        return say("the stack on {cell} is {height} high: the game ends", top.cell, top.level + 1);
      },
      [&](const RanOutOfTurns& e) {
        return say("turn {turn} is over and the game has not ended", e.turns);
      });
}

}  // namespace lockstep::new_game
