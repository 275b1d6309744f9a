#include <algorithm>
#include <array>

#include "fuzz/new_game/boards.h"
#include "fuzz/vary.h"
#include "reference/new_game.h"

namespace lockstep::new_game {
namespace {

using reference::obstacle_at;
using reference::opposite;
using reference::Rules;

/// A rectangle of tiles.
struct Area {
  Cell corner;
  int rows = 0;
  int columns = 0;
};

Area whole(const Board& board) { return {{1, 1}, board.size, board.size}; }

Cell any_cell(Random& random, const Area& area) {
  return area.corner +
         Offset{random.between(0, area.rows - 1), random.between(0, area.columns - 1)};
}

Direction any_direction(Random& random) { return static_cast<Direction>(random.between(1, 4)); }

bool is_taken(const Board& board, Cell cell) {
  return std::ranges::count(board.pieces, cell, &Piece::cell) > 0;
}

void add_piece(Board& board, Random& random, const Area& area) {
  Cell cell = any_cell(random, area);
  while (is_taken(board, cell)) cell = any_cell(random, area);
  board.pieces.push_back({cell, any_direction(random)});
}

void paint(Board& board, Random& random, int red_percent, int blue_percent) {
  for (int row = 1; row <= board.size; ++row) {
    for (int column = 1; column <= board.size; ++column) {
      const int roll = random.between(1, 100);
      if (roll <= red_percent) board.paint({row, column}, Colour::red);
      if (roll > 100 - blue_percent) board.paint({row, column}, Colour::blue);
    }
  }
}

/// Somewhere with just enough room, so that the pieces meet.
Area crowded_area(const Board& board, Random& random, int pieces) {
  const int rows = random.between((pieces + board.size - 1) / board.size, 4);
  const int columns = random.between((pieces + rows - 1) / rows, board.size);
  return {{random.skewed(1, board.size - rows + 1), random.skewed(1, board.size - columns + 1)},
          rows,
          columns};
}

/// Moves a piece as one turn would if it were alone, or as the turn before did.
void shuttle(const Board& board, Piece& piece, bool backward) {
  if (backward) piece.direction = opposite(piece.direction);
  const auto is_open = [&] {
    return obstacle_at(board, piece.cell + Rules::step(piece.direction)) == Obstacle::none;
  };
  if (!is_open()) piece.direction = opposite(piece.direction);
  if (is_open()) piece.cell = piece.cell + Rules::step(piece.direction);
  if (backward) piece.direction = opposite(piece.direction);
}

/// May leave the board invalid.
void change(Board& board, Random& random) {
  Piece& piece = random.pick(board.pieces);
  const int roll = random.between(1, 100);
  if (roll <= 45) {
    const Cell cell = any_cell(random, whole(board));
    board.paint(cell, static_cast<Colour>(random.between(0, 2)));
  } else if (roll <= 55) {
    piece.cell = any_cell(random, whole(board));
  } else if (roll <= 65) {
    piece.direction = any_direction(random);
  } else if (roll <= 75) {
    for (int turns = random.between(1, 8); turns > 0; --turns) shuttle(board, piece, false);
  } else if (roll <= 83) {
    std::swap(piece, random.pick(board.pieces));
  } else if (roll <= 93) {
    // Unless pieces meet on the way, the same game starts earlier or later: its end moves exactly.
    const bool backward = random.chance(50);
    for (int turns = random.skewed(1, 6); turns > 0; --turns) {
      for (Piece& each : board.pieces) shuttle(board, each, backward);
    }
  } else if (roll <= 95) {
    // The same game, one move later, with the piece that has moved now last in the order.
    shuttle(board, board.pieces.front(), false);
    std::ranges::rotate(board.pieces, board.pieces.begin() + 1);
  } else if (roll <= 98) {
    add_piece(board, random, whole(board));
  } else {
    board.pieces.erase(board.pieces.begin() + (&piece - board.pieces.data()));
  }
}

}  // namespace

Board generate(Random& random, int size) {
  constexpr std::array kRedPercents{0, 0, 10, 20, 35, 50, 70, 100};
  constexpr std::array kBluePercents{0, 0, 0, 4, 8, 15, 30, 60};
  Board board;
  board.size = random.skewed(kMinSize, scaled(kMinSize, kMaxSize, size));
  const int red = random.pick(kRedPercents);
  paint(board, random, red, random.pick(kBluePercents));
  const int pieces = random.skewed(kMinPieces, scaled(kMinPieces, kMaxPieces, size));
  const Area area = random.chance(30) ? crowded_area(board, random, pieces) : whole(board);
  while (std::ssize(board.pieces) < pieces) add_piece(board, random, area);
  return board;
}

Board generate_uniform(Random& random) {
  Board board;
  board.size = random.between(kMinSize, kMaxSize);
  paint(board, random, 33, 33);
  const int pieces = random.between(kMinPieces, kMaxPieces);
  while (std::ssize(board.pieces) < pieces) add_piece(board, random, whole(board));
  return board;
}

Board vary(const Board& board, Random& random) {
  return fuzz::vary_by(change, is_valid, board, random);
}

bool is_valid(const Board& board) {
  const auto is_placed = [&](const Piece& piece) {
    return board.contains(piece.cell) &&
           std::ranges::count(board.pieces, piece.cell, &Piece::cell) == 1;
  };
  return board.size >= kMinSize && std::ssize(board.pieces) >= kMinPieces &&
         std::ssize(board.pieces) <= kMaxPieces && std::ranges::all_of(board.pieces, is_placed);
}

}  // namespace lockstep::new_game
