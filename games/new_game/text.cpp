#include "games/new_game/text.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include <fmt/core.h>

#include "base/text.h"

namespace lockstep::new_game {
namespace {

constexpr Field kSize{"the board size N", kMinSize, kMaxSize};
constexpr Field kPieceCount{"the number of pieces K", kMinPieces, kMaxPieces};
constexpr Field kColour{"a colour in row {}", 0, 2, "0 (white), 1 (red) or 2 (blue)"};
constexpr Field kDirection{"the direction of piece {}", 1, 4,
                           "1 (right), 2 (left), 3 (up) or 4 (down)"};

void read_tiles(Reader& reader, Board& board) {
  const auto size = static_cast<std::size_t>(board.size);
  int number = 0;
  for (auto& row : std::span(board.tiles).first(size)) {
    reader.next_row({reinterpret_cast<std::uint8_t*>(row.data()), size}, kColour, ++number);
  }
}

void read_pieces(Reader& reader, Board& board) {
  const Field row{"the row of piece {}", 1, board.size};
  const Field column{"the column of piece {}", 1, board.size};
  std::array<std::uint16_t, kMaxSize + 1> taken{};  // For each row, a bit for each column.
  int number = 0;
  for (Piece& piece : board.pieces) {
    piece.cell.row = reader.next(row, ++number);
    piece.cell.column = reader.next(column, number);
    std::uint16_t& columns = taken[static_cast<std::size_t>(piece.cell.row)];
    const auto bit = static_cast<std::uint16_t>(1 << piece.cell.column);
    if ((columns & bit) != 0) {
      const auto first = std::ranges::find(board.pieces, piece.cell, &Piece::cell);
      reader.fail(
          fmt::format("piece {} starts on {}, as piece {} does; each needs a tile of its own",
                      number, to_string(piece.cell), first - board.pieces.begin() + 1));
    }
    columns |= bit;
    piece.direction = static_cast<Direction>(reader.next(kDirection, number));
  }
}

}  // namespace

Board read(Reader& reader) {
  Board board;
  board.size = reader.next(kSize);
  board.pieces.resize(static_cast<std::size_t>(reader.next(kPieceCount)));
  read_tiles(reader, board);
  read_pieces(reader, board);
  return board;
}

std::string write(const Board& board) {
  std::string text = fmt::format("{} {}\n", board.size, board.pieces.size());
  for (int row = 1; row <= board.size; ++row) {
    for (int column = 1; column <= board.size; ++column) {
      text += static_cast<char>('0' + static_cast<int>(board.colour({row, column})));
      text += column < board.size ? ' ' : '\n';
    }
  }
  for (const Piece& piece : board.pieces) {
    text += fmt::format("{} {} {}\n", piece.cell.row, piece.cell.column,
                        static_cast<int>(piece.direction));
  }
  return text;
}

}  // namespace lockstep::new_game
