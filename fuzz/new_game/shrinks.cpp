#include <utility>

#include "fuzz/new_game/boards.h"

namespace lockstep::new_game {
namespace {

/// One row and one column less. The pieces on them go too.
Board without_cross(const Board& board, Cell cross) {
  const auto is_cut = [&](Cell cell) {
    return cell.row == cross.row || cell.column == cross.column;
  };
  const auto closed_up = [&](Cell cell) {
    return cell + Offset{cell.row > cross.row ? -1 : 0, cell.column > cross.column ? -1 : 0};
  };
  Board smaller{board.size - 1, {}, {}};
  for (int row = 1; row <= board.size; ++row) {
    for (int column = 1; column <= board.size; ++column) {
      const Cell cell{row, column};
      if (!is_cut(cell)) smaller.paint(closed_up(cell), board.colour(cell));
    }
  }
  for (const Piece& piece : board.pieces) {
    if (!is_cut(piece.cell)) smaller.pieces.push_back({closed_up(piece.cell), piece.direction});
  }
  return smaller;
}

template <class Chosen>
Board whitened(Board board, Chosen chosen) {
  for (int row = 1; row <= board.size; ++row) {
    for (int column = 1; column <= board.size; ++column) {
      if (chosen(Cell{row, column})) board.paint({row, column}, Colour::white);
    }
  }
  return board;
}

}  // namespace

std::vector<Board> shrinks(const Board& board) {
  std::vector<Board> boards;
  const auto offer = [&](Board shrunk) {
    if (shrunk != board && is_valid(shrunk)) boards.push_back(std::move(shrunk));
  };
  for (std::ptrdiff_t i = std::ssize(board.pieces) - 1; i >= 0; --i) {
    Board fewer = board;
    fewer.pieces.erase(fewer.pieces.begin() + i);
    offer(fewer);
  }
  for (int line = board.size; line >= 1 && board.size > kMinSize; --line) {
    offer(without_cross(board, {line, line}));
    offer(without_cross(board, {line, board.size + 1 - line}));
  }
  for (const Colour colour : {Colour::blue, Colour::red}) {
    offer(whitened(board, [&](Cell cell) { return board.colour(cell) == colour; }));
  }
  for (int row = 1; row <= board.size; ++row) {
    offer(whitened(board, [&](Cell cell) { return cell.row == row; }));
  }
  for (int row = 1; row <= board.size; ++row) {
    for (int column = 1; column <= board.size; ++column) {
      offer(whitened(board, [&](Cell cell) { return cell == Cell{row, column}; }));
    }
  }
  return boards;
}

}  // namespace lockstep::new_game
