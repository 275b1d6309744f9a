// Invariants, and laws that hold the reference to itself.

#include "testing/properties.h"

#include <fmt/format.h>

#include <lockstep/games/new_game.h>

namespace lockstep::new_game {
namespace {

struct Drawing {
  const AnyGame& game;
  Board board;

  [[nodiscard]] std::string answer_to(const Board& other) const {
    return game.oracle.answer(other);
  }
};

/// A board of either game.
Drawing draw() {
  const std::string name = *rc::gen::element<std::string>("new-game", "new-game-2");
  RC_TAG(name);
  return {test::builtin_game(name), *boards<Board>(name)};
}

void expect_same_answer(const Drawing& drawing, const Board& other) {
  const std::string answer = drawing.answer_to(drawing.board);
  RC_CLASSIFY(answer == "-1", "never ends");
  RC_ASSERT(drawing.answer_to(other) == answer);
}

/// `directions` has what right, left, up and down become.
template <class Place>
Board moved(const Board& board, Board onto, const Place& place, std::array<int, 4> directions) {
  for (int row = 1; row <= board.size; ++row) {
    for (int column = 1; column <= board.size; ++column)
      onto.paint(place({row, column}), board.colour({row, column}));
  }
  for (Piece& piece : onto.pieces) {
    piece.cell = place(piece.cell);
    piece.direction =
        static_cast<Direction>(directions.at(static_cast<std::size_t>(piece.direction) - 1));
  }
  return onto;
}

std::string described(const Piece& piece) {
  return fmt::format("({}, {}) at level {} with direction {}", piece.cell.row, piece.cell.column,
                     piece.level, static_cast<int>(piece.direction));
}

/// Each stack's levels must run from 0, with no gap and no level twice.
void expect_sound_stacks(const State& state) {
  for (const Piece& piece : state.pieces) {
    int lower = 0;
    int alike = 0;
    for (const Piece& other : state.pieces) {
      if (other.cell.row != piece.cell.row || other.cell.column != piece.cell.column) continue;
      lower += other.level < piece.level ? 1 : 0;
      alike += other.level == piece.level ? 1 : 0;
    }
    if (lower == piece.level && alike == 1) continue;
    RC_FAIL(fmt::format("a piece on {} has {} below it, and {} on its level", described(piece),
                        lower, alike));
  }
}

void expect_a_lawful_change(const Board& board, const Piece& was, const Piece& is) {
  const bool is_lawful = board.contains(is.cell) &&
                         (is.cell == was.cell || board.colour(is.cell) != Colour::blue) &&
                         (was.direction <= Direction::left) == (is.direction <= Direction::left);
  if (!is_lawful) RC_FAIL(fmt::format("a piece goes from {} to {}", described(was), described(is)));
}

RC_GTEST_PROP(NewGameInvariants, NoPieceIsLostOrEntersBlueOrChangesItsAxis, ()) {
  const Drawing drawing = draw();
  const Board& board = drawing.board;
  test::for_each_turn<State>(drawing.game, board, [&](const State& before, const State& after) {
    RC_ASSERT(after.pieces.size() == board.pieces.size());
    expect_sound_stacks(after);
    for (std::size_t id = 0; id < after.pieces.size(); ++id)
      expect_a_lawful_change(board, before.pieces[id], after.pieces[id]);
  });
}

RC_GTEST_PROP(NewGameLaws, MirroringKeepsTheAnswer, ()) {
  const Drawing drawing = draw();
  const Board& board = drawing.board;
  expect_same_answer(
      drawing,
      moved(board, board, [&](Cell cell) { return Cell{cell.row, board.size + 1 - cell.column}; },
            {2, 1, 3, 4}));
}

RC_GTEST_PROP(NewGameLaws, AQuarterTurnKeepsTheAnswer, ()) {
  const Drawing drawing = draw();
  const Board& board = drawing.board;
  expect_same_answer(
      drawing,
      moved(board, board, [&](Cell cell) { return Cell{cell.column, board.size + 1 - cell.row}; },
            {4, 3, 1, 2}));
}

RC_GTEST_PROP(NewGameLaws, BlueAroundABoardIsAsItsEdge, ()) {
  const Drawing drawing = draw();
  const Board& board = drawing.board;
  Board blue = board;
  blue.size = kMaxSize;
  for (auto& row : blue.tiles) row.fill(Colour::blue);
  const int down = *rc::gen::inRange(0, kMaxSize - board.size + 1);
  const int right = *rc::gen::inRange(0, kMaxSize - board.size + 1);
  expect_same_answer(
      drawing,
      moved(board, blue, [&](Cell cell) { return cell + Offset{down, right}; }, {1, 2, 3, 4}));
}

}  // namespace
}  // namespace lockstep::new_game
