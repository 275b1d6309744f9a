// Beetles: a small game with what lockstep requires of one, a corpus, a page of rules, and its
// words in Korean.
//
// Up to 6 beetles stand on an N by N board. In each of M turns, beetles 1 to K in order step one
// cell to the right, and from the last column to the first. One who would step on another steps
// down instead, if that cell is on the board and free. The answer is the number of steps down.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <lockstep/kit.h>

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

/// The folder corpus/. lockstep_embed_corpus in CMakeLists.txt defines it.
std::span<const lockstep::EmbeddedFile> stored_cases();
/// The folder rules/, from lockstep_embed_rule_pages.
std::span<const lockstep::EmbeddedFile> pages();
/// The folder po/, from lockstep_embed_translations.
std::span<const lockstep::EmbeddedFile> catalogues();

template <bool kWithPlantedBug>
struct Game {
  static constexpr auto kName = "beetles";

  using Reference = beetles::Reference;
  using Optimized = Bitboard<kWithPlantedBug>;

  static constexpr auto embedded_corpus = stored_cases;
  static constexpr auto rule_pages = pages;
  static constexpr auto translations = catalogues;

  static void format(auto& text, Board& board) {
    text.side(board.size, {"the board size N", 2, 8});
    text.turns(board.turns, {"the number of turns M", 1, 100});
    text.count(board.beetles, {"the number of beetles K", 1, 6}).end_line();
    text.lines(board.beetles, [&](Cell& beetle) { text.own_cell(beetle, "beetle {beetle}"); });
  }

  static lockstep::Scene scene(const Board& board, const State& state) {
    lockstep::Scene scene{{board.size, board.size}, {}, {{"steps down", state.steps_down}}};
    for (const Cell cell : state.beetles) {
      const std::string number = std::to_string(scene.figures.size() + 1);
      scene.figures.push_back({lockstep::say("beetle {beetle}", number), number, cell});
    }
    return scene;
  }
};

using Buggy = Game<true>;
using Mended = Game<false>;

}  // namespace beetles
