// Beetles: a small game with only what lockstep requires of one.
//
// Up to 6 beetles stand on an N by N board. In each of M turns, beetles 1 to K in order step one
// cell to the right, and from the last column to the first. One who would step on another steps
// down instead, if that cell is on the board and free. The answer is the number of steps down.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <lockstep/game.h>

namespace beetles {

using lockstep::Cell;

struct Board {
  int size = 2;
  int turns = 1;
  std::vector<Cell> beetles;

  bool operator==(const Board&) const = default;
};

struct State {
  std::vector<Cell> beetles;
  int steps_down = 0;

  bool operator==(const State&) const = default;
};

class Reference {
 public:
  using Board = beetles::Board;

  explicit Reference(const Board& board) : board_(board), state_{board.beetles} {}

  void play_turn() {
    ++turn_;
    for (Cell& beetle : state_.beetles) {
      const Cell ahead{beetle.row, beetle.column % board_.size + 1};
      const Cell below{beetle.row + 1, beetle.column};
      if (is_free(ahead)) {
        beetle = ahead;
      } else if (below.row <= board_.size && is_free(below)) {
        beetle = below;
        ++state_.steps_down;
      }
    }
  }

  [[nodiscard]] bool over() const { return turn_ == board_.turns; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] int answer() const { return state_.steps_down; }

 private:
  [[nodiscard]] bool is_free(Cell cell) const {
    return std::ranges::count(state_.beetles, cell) == 0;
  }

  const Board& board_;
  State state_;
  int turn_ = 0;
};

/// One bit for each cell, 8 to a row. The planted bug: on a board of 8 by 8 no column lies beyond
/// the last, so a beetle who should wrap around walks into the next row.
template <bool kWithPlantedBug>
class Bitboard {
 public:
  using Board = beetles::Board;

  explicit Bitboard(const Board& board) : board_(board) {
    for (const Cell cell : board.beetles) {
      places_.push_back(8 * (cell.row - 1) + cell.column - 1);
      taken_ |= bit(places_.back());
    }
  }

  void play_turn() {
    ++turn_;
    for (int& place : places_) {
      const bool wraps =
          kWithPlantedBug ? (place + 1) % 8 == board_.size : place % 8 + 1 == board_.size;
      int to = wraps ? place & ~7 : (place + 1) % 64;
      if ((taken_ & bit(to)) != 0) {
        to = place + 8;
        if (to >= 8 * board_.size || (taken_ & bit(to)) != 0) continue;
        ++steps_down_;
      }
      taken_ ^= bit(place) | bit(to);
      place = to;
    }
  }

  [[nodiscard]] bool over() const { return turn_ == board_.turns; }
  [[nodiscard]] int answer() const { return steps_down_; }
  [[nodiscard]] State state() const {
    State state{{}, steps_down_};
    for (const int place : places_) state.beetles.push_back({place / 8 + 1, place % 8 + 1});
    return state;
  }

 private:
  static std::uint64_t bit(int place) { return std::uint64_t{1} << place; }

  const Board& board_;
  std::vector<int> places_;
  std::uint64_t taken_ = 0;
  int steps_down_ = 0;
  int turn_ = 0;
};

template <bool kWithPlantedBug>
struct Game {
  static constexpr auto kName = "beetles";

  using Reference = beetles::Reference;
  using Optimized = Bitboard<kWithPlantedBug>;

  static Board read(lockstep::Reader& reader) {
    Board board;
    board.size = reader.next({"the board size N", 2, 8});
    board.turns = reader.next({"the number of turns M", 1, 100});
    const int count = reader.next({"the number of beetles K", 1, 6});
    for (int number = 1; number <= count; ++number) {
      const Cell cell{reader.next({"the row of beetle {}", 1, board.size}, number),
                      reader.next({"the column of beetle {}", 1, board.size}, number)};
      if (std::ranges::count(board.beetles, cell) > 0) reader.fail("two beetles share a cell");
      board.beetles.push_back(cell);
    }
    return board;
  }

  static std::string write(const Board& board) {
    using std::to_string;
    std::string text = to_string(board.size) + ' ' + to_string(board.turns) + ' ' +
                       to_string(board.beetles.size()) + '\n';
    for (const Cell cell : board.beetles) {
      text += to_string(cell.row) + ' ' + to_string(cell.column) + '\n';
    }
    return text;
  }

  static Board generate(lockstep::Random& random, int size) {
    Board board;
    board.size = random.skewed(2, lockstep::scaled(2, 8, size));
    board.turns = random.skewed(1, lockstep::scaled(2, 100, size));
    for (int tries = random.skewed(1, 6); tries > 0; --tries) {
      const Cell cell{random.between(1, board.size), random.between(1, board.size)};
      if (std::ranges::count(board.beetles, cell) == 0) board.beetles.push_back(cell);
    }
    return board;
  }

  static std::vector<Board> shrinks(const Board& board) {
    std::vector<Board> boards;
    for (int cut = board.turns / 2; cut > 0; cut /= 2) boards.emplace_back(board).turns -= cut;
    for (std::size_t i = 0; i < board.beetles.size() && board.beetles.size() > 1; ++i) {
      std::erase(boards.emplace_back(board).beetles, board.beetles[i]);
    }
    const auto is_inside = [&](Cell cell) { return std::max(cell.row, cell.column) < board.size; };
    if (board.size > 2 && std::ranges::all_of(board.beetles, is_inside)) {
      --boards.emplace_back(board).size;
    }
    return boards;
  }

  static lockstep::Terrain terrain(const Board& board) { return {board.size, board.size}; }

  static std::vector<lockstep::Figure> figures(const State& state) {
    std::vector<lockstep::Figure> figures;
    for (const Cell cell : state.beetles) {
      const std::string number = std::to_string(figures.size() + 1);
      figures.push_back({"beetle " + number, number, cell});
    }
    return figures;
  }
};

using Buggy = Game<true>;
using Mended = Game<false>;

}  // namespace beetles
