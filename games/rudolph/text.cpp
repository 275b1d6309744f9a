#include "games/rudolph/text.h"

#include <algorithm>
#include <bitset>

#include <fmt/core.h>

#include "base/text.h"

namespace lockstep::rudolph {
namespace {

constexpr Field kSize{"the board size N", kMinSize, kMaxSize};
constexpr Field kTurns{"the number of turns M", 1, kMaxTurns};

std::string shared_cell_problem(const Board& board, const Entry& santa) {
  const Entry& first = *std::ranges::find(board.santas, santa.cell, &Entry::cell);
  const std::string holder = &first == &santa ? "Rudolph" : fmt::format("Santa {}", first.number);
  return fmt::format("Santa {} starts on {}, as {} does; all starting cells must differ",
                     santa.number, to_string(santa.cell), holder);
}

void read_santas(Reader& reader, Board& board) {
  const int count = static_cast<int>(board.santas.size());
  const Field number{"the number on Santa line {}", 1, count};
  const Field row{"the row of Santa {}", 1, board.size};
  const Field column{"the column of Santa {}", 1, board.size};
  std::bitset<kMaxSantas + 1> listed;
  std::bitset<std::size_t{kMaxSize} * kMaxSize> taken;
  const auto bit_of = [](Cell cell) {
    return static_cast<std::size_t>((cell.row - 1) * kMaxSize + cell.column - 1);
  };
  taken[bit_of(board.rudolph)] = true;
  int line = 0;
  for (Entry& santa : board.santas) {
    santa.number = reader.next(number, ++line);
    if (listed[static_cast<std::size_t>(santa.number)]) {
      reader.fail(fmt::format("Santa {} is listed twice; each number from 1 to {} must come once",
                              santa.number, count));
    }
    listed[static_cast<std::size_t>(santa.number)] = true;
    santa.cell.row = reader.next(row, santa.number);
    santa.cell.column = reader.next(column, santa.number);
    if (taken[bit_of(santa.cell)]) reader.fail(shared_cell_problem(board, santa));
    taken[bit_of(santa.cell)] = true;
  }
}

}  // namespace

Board read(Reader& reader) {
  Board board;
  board.size = reader.next(kSize);
  board.turns = reader.next(kTurns);
  const int most_santas = std::min(kMaxSantas, board.size * board.size - 1);
  const int santas = reader.next({"the number of Santas P", 1, most_santas});
  board.santas.resize(static_cast<std::size_t>(santas));
  board.rudolph_power = reader.next({"Rudolph's power C", 1, board.size});
  board.santa_power = reader.next({"the Santas' power D", 1, board.size});
  board.rudolph.row = reader.next({"Rudolph's row", 1, board.size});
  board.rudolph.column = reader.next({"Rudolph's column", 1, board.size});
  read_santas(reader, board);
  return board;
}

std::string write(const Board& board) {
  std::string text =
      fmt::format("{} {} {} {} {}\n{} {}\n", board.size, board.turns, board.santas.size(),
                  board.rudolph_power, board.santa_power, board.rudolph.row, board.rudolph.column);
  for (const Entry& santa : board.santas) {
    text += fmt::format("{} {} {}\n", santa.number, santa.cell.row, santa.cell.column);
  }
  return text;
}

}  // namespace lockstep::rudolph
