#include "games/new_game/text.h"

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
  std::array<std::uint8_t, std::size_t{kMaxSize} * kMaxSize> number_on{};
  std::uint8_t number = 0;
  for (Piece& piece : board.pieces) {
    ++number;
    piece.cell.row = reader.next(row, number);
    piece.cell.column = reader.next(column, number);
    const int tile = (piece.cell.row - 1) * kMaxSize + piece.cell.column - 1;
    std::uint8_t& holder = number_on[static_cast<std::size_t>(tile)];
    if (holder != 0) {
      reader.fail(
          fmt::format("piece {} starts on {}, as piece {} does; each needs a tile of its own",
                      number, to_string(piece.cell), holder));
    }
    holder = number;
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
