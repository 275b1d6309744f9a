#include <algorithm>
#include <utility>

#include "fuzz/rudolph/boards.h"
#include "reference/rudolph.h"

namespace lockstep::rudolph {
namespace {

/// `cut` rows and columns less, taken out from `first` on. Whoever stood there closes up too.
Board narrowed(Board board, int cut, Cell first) {
  const auto close_up = [&](Cell& cell) {
    cell.row -= std::clamp(cell.row - first.row + 1, 0, cut);
    cell.column -= std::clamp(cell.column - first.column + 1, 0, cut);
  };
  board.size -= cut;
  board.rudolph_power = std::min(board.rudolph_power, board.size);
  board.santa_power = std::min(board.santa_power, board.size);
  close_up(board.rudolph);
  for (Entry& santa : board.santas) close_up(santa.cell);
  return board;
}

/// A game that starts where this one is after some turns, but for scores and stuns.
Board skipping(const Board& board, int turns) {
  reference::Engine<> engine(board);
  for (int turn = 0; turn < turns && !engine.over(); ++turn) engine.play_turn();
  const std::vector<Santa>& santas = engine.state().santas;
  Board later = board;
  later.turns -= turns;
  later.rudolph = engine.state().rudolph;
  for (Entry& entry : later.santas) entry.cell = santas[reference::id_of(entry)].cell;
  for (std::size_t number = santas.size(); number > 0; --number) {
    if (santas[number - 1].out) later = without_santa(later, static_cast<int>(number));
  }
  return later;
}

Board first_santas(Board board, int count) {
  std::erase_if(board.santas, [&](const Entry& santa) { return santa.number > count; });
  return board;
}

}  // namespace

Board stop_after(Board board, int turn) {
  board.turns = turn;
  return board;
}

Board without_santa(Board board, int number) {
  std::erase_if(board.santas, [&](const Entry& santa) { return santa.number == number; });
  for (Entry& santa : board.santas) santa.number -= santa.number > number ? 1 : 0;
  return board;
}

std::vector<Board> shrinks(const Board& board) {
  std::vector<Board> boards;
  const auto offer = [&](Board shrunk) {
    if (shrunk != board && is_valid(shrunk)) boards.push_back(std::move(shrunk));
  };
  const int santas = static_cast<int>(board.santas.size());
  for (int cut = board.turns / 2; cut > 0; cut /= 2) offer(stop_after(board, board.turns - cut));
  for (int turns = board.turns - 1; turns > 0; turns /= 2) offer(skipping(board, turns));
  if (santas > 3) offer(first_santas(board, santas / 2));
  for (int number = santas; number > 0; --number) offer(without_santa(board, number));
  for (int cut = board.size / 2; cut > 0; cut /= 2) {
    const int last = board.size - cut + 1;
    for (const Cell first : {Cell{last, last}, Cell{1, 1}, Cell{1, last}, Cell{last, 1}}) {
      offer(narrowed(board, cut, first));
    }
    offer(narrowed(board, cut, {last / 2 + 1, last / 2 + 1}));
  }
  for (int Board::* power : {&Board::rudolph_power, &Board::santa_power}) {
    for (int cut = board.*power - 1; cut > 0; cut /= 2) {
      Board weaker = board;
      weaker.*power -= cut;
      offer(weaker);
    }
  }
  Board in_order = board;
  std::ranges::sort(in_order.santas, {}, &Entry::number);
  offer(in_order);
  return boards;
}

}  // namespace lockstep::rudolph
