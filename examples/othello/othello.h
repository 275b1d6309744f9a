// Othello, once to be read and once on bitboards. A board is its size, how the game is scored, and
// a list of legal moves. A player who has no move passes, and that is not written.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include <lockstep/grid.h>

namespace othello {

using lockstep::Cell, lockstep::Offset;
using Bits = std::uint64_t;  // One for each cell, 8 to a row.

struct Board {
  int size = 8;
  int komi = 0;         // The points that White starts with.
  int black_worth = 1;  // The points for each disc.
  int white_worth = 1;
  std::vector<Cell> moves;

  bool operator==(const Board&) const = default;
};

struct State {
  std::array<Bits, 2> discs{};  // Black's, then White's.
  unsigned mover = 0;
  Bits legal = 0;
  Bits hash = 0;  // Of the discs and the mover, as for a transposition table.

  bool operator==(const State&) const = default;
};

inline constexpr std::array<Bits, 2> kDiscKeys{0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9};
inline constexpr Bits kWhiteMovesKey = 0x94d049bb133111eb;

constexpr int place_of(Cell cell) { return 8 * (cell.row - 1) + cell.column - 1; }
constexpr Bits bit_of(Cell cell) { return Bits{1} << place_of(cell); }

class Reference {
 public:
  using Board = othello::Board;
  explicit Reference(const Board& board) : board_(board), cells_(board.size, board.size) {
    for (const Cell cell : cells_.cells()) cells_[cell] = kEmpty;
    const int half = board.size / 2;
    cells_[{half, half + 1}] = cells_[{half + 1, half}] = kBlack;
    cells_[{half, half}] = cells_[{half + 1, half + 1}] = kWhite;
  }

  [[nodiscard]] std::vector<Cell> legal_moves() const {
    std::vector<Cell> moves;
    for (const Cell cell : cells_.cells_with(kEmpty)) {
      if (!flipped_by(cell).empty()) moves.push_back(cell);
    }
    return moves;
  }

  void play_turn() {
    const Cell move = board_.moves[turn_++];
    for (const Cell cell : flipped_by(move)) cells_[cell] = mover_;
    cells_[move] = mover_;
    mover_ = opponent();
    if (legal_moves().empty()) mover_ = opponent();
  }

  [[nodiscard]] bool over() const { return turn_ == board_.moves.size(); }

  [[nodiscard]] int answer() const {
    const auto count = [&](Disc disc) { return static_cast<int>(cells_.cells_with(disc).size()); };
    return count(kBlack) * board_.black_worth - count(kWhite) * board_.white_worth - board_.komi;
  }

  [[nodiscard]] State state() const {
    State state{.mover = mover_, .hash = mover_ == kWhite ? kWhiteMovesKey : 0};
    for (const Cell cell : cells_.cells()) {
      if (cells_[cell] == kEmpty) continue;
      state.discs[cells_[cell]] |= bit_of(cell);
      state.hash ^= std::rotl(kDiscKeys[cells_[cell]], place_of(cell));
    }
    for (const Cell cell : legal_moves()) state.legal |= bit_of(cell);
    return state;
  }

 private:
  enum Disc : std::uint8_t { kBlack, kWhite, kEmpty };

  [[nodiscard]] Disc opponent() const { return mover_ == kBlack ? kWhite : kBlack; }
  [[nodiscard]] Disc at(Cell cell) const { return cells_.contains(cell) ? cells_[cell] : kEmpty; }

  [[nodiscard]] std::vector<Cell> flipped_by(Cell move) const {
    std::vector<Cell> flipped;
    for (const Offset way :
         {Offset{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}) {
      int steps = 1;
      while (at(move + way * steps) == opponent()) ++steps;
      if (at(move + way * steps) != mover_) continue;
      while (--steps > 0) flipped.push_back(move + way * steps);
    }
    return flipped;
  }

  const Board& board_;
  lockstep::Grid<Disc> cells_;
  Disc mover_ = kBlack;
  std::size_t turn_ = 0;
};

enum class Bug : std::uint8_t {
  none,
  run,    // A run of six discs is not flipped, which only a long game shows.
  hash,   // A pass leaves the hash wrong, which no drawing shows.
  shift,  // A shift by 64, which happens to give the right result.
  komi,   // One komi in 200,001 is ignored.
  pair,   // The score is wrong if both kinds of disc are worth 37.
  book,   // One position, six moves into the game, lacks a legal move.
};

template <Bug kBug>
class Bitboards {
 public:
  using Board = othello::Board;
  explicit Bitboards(const Board& board) : board_(board) {
    for (int row = 0; row < board.size; ++row) inside_ |= ((Bits{1} << board.size) - 1) << 8 * row;
    toggle(0, Bits{0x102} << 9 * (board.size / 2 - 1));
    toggle(1, Bits{0x201} << 9 * (board.size / 2 - 1));
    state_.legal = legal();
  }

  void play_turn() {
    const Bits move = bit_of(board_.moves[turn_++]);
    Bits flipped = 0;
    for (const int way : kWays) {
      const Bits run = run_from(move, way);
      if ((step(run, way) & state_.discs[state_.mover]) != 0) flipped |= run;
    }
    toggle(state_.mover, flipped | move);
    toggle(state_.mover ^ 1, flipped);
    hand_over();
    if (state_.legal != 0) return;
    hand_over();
    if (kBug == Bug::hash) state_.hash ^= kWhiteMovesKey;
  }

  [[nodiscard]] bool over() const { return turn_ == board_.moves.size(); }
  [[nodiscard]] const State& state() const { return state_; }

  [[nodiscard]] int answer() const {
    int points = std::popcount(state_.discs[0]) * board_.black_worth;
    if (kBug == Bug::pair && board_.black_worth == 37 && board_.white_worth == 37) ++points;
    if (kBug != Bug::komi || board_.komi != 31337) points -= board_.komi;
    return points - std::popcount(state_.discs[1]) * board_.white_worth;
  }

 private:
  static constexpr std::array kWays{-9, -8, -7, -1, 1, 7, 8, 9};

  static Bits step(Bits bits, int way) {
    constexpr Bits kFirstColumn = 0x0101010101010101;
    const Bits wrapped = (way & 7) == 1 ? kFirstColumn : (way & 7) == 7 ? kFirstColumn << 7 : 0;
    return (way > 0 ? bits << way : bits >> -way) & ~wrapped;
  }

  /// The opponent's discs that follow these cells in that direction with no gap.
  [[nodiscard]] Bits run_from(Bits cells, int way) const {
    Bits run = 0;
    for (int length = 0; length < (kBug == Bug::run ? 5 : 6); ++length)
      run |= step(run | cells, way) & state_.discs[state_.mover ^ 1];
    return run;
  }

  [[nodiscard]] Bits legal() const {
    Bits ends = 0;
    for (const int way : kWays) ends |= step(run_from(state_.discs[state_.mover], way), way);
    ends &= inside_ & ~(state_.discs[0] | state_.discs[1]);
    return kBug == Bug::book && state_.hash == 0xad470c286afa73e2 ? ends & (ends - 1) : ends;
  }

  void hand_over() {
    state_.mover ^= 1;
    state_.hash ^= kWhiteMovesKey;
    state_.legal = legal();
  }

  void toggle(unsigned player, Bits cells) {
    state_.discs[player] ^= cells;
    for (const Bits key = kDiscKeys[player]; cells != 0; cells &= cells - 1) {
      const int place = std::countr_zero(cells);
      state_.hash ^=
          kBug == Bug::shift ? key << place | key >> (64 - place) : std::rotl(key, place);
    }
  }

  const Board& board_;
  State state_;
  Bits inside_ = 0;
  std::size_t turn_ = 0;
};

}  // namespace othello
