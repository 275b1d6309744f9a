#include "optimized/ancient_ruins/engine.h"

#include <algorithm>
#include <span>
#include <utility>

#include "optimized/bits.h"

namespace lockstep::ancient_ruins::optimized {
namespace {

using Cells = std::uint32_t;

constexpr int kColumn = 6;
constexpr Cells kEachColumn = 0b000001'000001'000001'000001'000001;
constexpr Cells kHasCellAbove = 0b01111 * kEachColumn;
constexpr Cells kHasCellToTheRight = 0b11111 * (kEachColumn >> kColumn);
constexpr Cells kFirstBlock = 0b000111'000111'000111;

constexpr std::size_t bit_of(Cell cell) {
  const int bit = (cell.column - 1) * kColumn + kSize - cell.row;
  return static_cast<std::size_t>(bit);
}

/// Indexed by the nine bits of a block and then by the angle, this gives the bits after the turn,
/// laid out as in the first three columns of the board.
constexpr auto kTurned = [] {
  std::array<std::array<std::uint16_t, 3>, 1 << 9> table{};
  for (unsigned bit = 0; bit < 9; ++bit) {
    unsigned column = bit / 3;
    unsigned height = bit % 3;
    for (std::size_t angle = 0; angle < 3; ++angle) {
      height = 2 - std::exchange(column, height);
      for (unsigned lower = 0; lower < 1U << bit; ++lower) {
        table[1U << bit | lower][angle] =
            static_cast<std::uint16_t>(table[lower][angle] | 1U << (column * kColumn + height));
      }
    }
  }
  return table;
}();

/// A relic is made of the pieces with two equal neighbours, and of those neighbours.
constexpr Cells relics(Cells a, Cells b, Cells c) {
  const auto equal = [&](int shift) {
    return ~((a ^ a >> shift) | (b ^ b >> shift) | (c ^ c >> shift));
  };
  const Cells up = equal(1) & kHasCellAbove;
  const Cells right = equal(kColumn) & kHasCellToTheRight;
  const Cells down = up << 1;
  const Cells left = right << kColumn;
  const Cells cores = (up & down) | (left & right) | ((up | down) & (left | right));
  return cores | (cores & up) << 1 | (cores & down) >> 1 | (cores & right) << kColumn |
         (cores & left) >> kColumn;
}

/// Counts the bits by adding ever wider fields. The compiler can vectorize this on any processor,
/// and cannot vectorize a popcount.
constexpr int count_of(Cells cells) {
  cells -= cells >> 1 & 0x55555555;
  cells = (cells & 0x33333333) + (cells >> 2 & 0x33333333);
  cells = (cells + (cells >> 4)) & 0x0f0f0f0f;
  cells += cells >> 8;
  return static_cast<int>((cells + (cells >> 16)) & 31);
}

}  // namespace

Engine::Engine(const Board& board)
    : board_(board), last_turn_(static_cast<std::size_t>(board.turns)) {
  for (const Cell cell : board.pieces.cells()) put(board.pieces[cell], bit_of(cell));
  if (relics(planes_[0], planes_[1], planes_[2]) != 0) give_up();
}

void Engine::give_up() {
  is_promise_broken_ = true;
  last_turn_ = scored_;
}

inline void Engine::put(Piece piece, std::size_t hole) {
  for (std::size_t plane = 0; plane < 3; ++plane)
    planes_[plane] |= (Cells{piece} >> plane & 1) << hole;
}

void Engine::play_turn() {
  // The 27 moves are numbered in the order in which they win ties. A 28th, which turns nothing and
  // so yields nothing, makes up a whole number of vectors.
  constexpr std::size_t kMoves = 28;
  std::array<std::array<Cells, kMoves>, 3> after;  // NOLINT(*-member-init)
  for (std::size_t plane = 0; plane < 3; ++plane) {
    after[plane].back() = planes_[plane];
    for (std::size_t block = 0; block < 9; ++block) {
      const std::size_t shift = block / 3 * kColumn + 2 - block % 3;
      const Cells inside = planes_[plane] >> shift;
      // Each octal digit is one column of the block.
      const auto& turned = kTurned[(inside & 07) | (inside >> 3 & 070) | (inside >> 6 & 0700)];
      const Cells outside = planes_[plane] & ~(kFirstBlock << shift);
      for (std::size_t angle = 0; angle < 3; ++angle)
        after[plane][angle * 9 + block] = outside | Cells{turned[angle]} << shift;
    }
  }
  // The best move has the greatest key, which is its yield and then its number counted backward.
  constexpr int kYieldUnit = 32;
  int best = 0;
  for (std::size_t move = 0; move < kMoves; ++move) {
    const int yield = count_of(relics(after[0][move], after[1][move], after[2][move]));
    best = std::max(best, yield * kYieldUnit + kYieldUnit - 1 - static_cast<int>(move));
  }
  if (best < kYieldUnit) {
    is_promise_broken_ = scored_ == 0;
    last_turn_ = scored_;
    return;
  }

  const auto move = static_cast<std::size_t>(kYieldUnit - 1 - best % kYieldUnit);
  planes_ = {after[0][move], after[1][move], after[2][move]};
  const std::span<const Piece> spares = board_.spares;
  const std::size_t used_before = spares_used_;
  while (Cells holes = relics(planes_[0], planes_[1], planes_[2])) {
    for (Cells& plane : planes_) plane &= ~holes;
    while (holes != 0) {
      if (spares_used_ == spares.size()) return give_up();
      put(spares[spares_used_++], take_lowest(holes));
    }
  }
  scores_[scored_++] = static_cast<int>(spares_used_ - used_before);
}

State Engine::state() const {
  State state{{kSize, kSize}, spares_used_, answer()};
  for (const Cell cell : state.pieces.cells()) {
    for (std::size_t plane = 0; plane < 3; ++plane)
      state.pieces[cell] |= static_cast<Piece>((planes_[plane] >> bit_of(cell) & 1) << plane);
  }
  return state;
}

}  // namespace lockstep::ancient_ruins::optimized
