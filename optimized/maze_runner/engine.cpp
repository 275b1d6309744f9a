#include "optimized/maze_runner/engine.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "optimized/bits.h"

namespace lockstep::maze_runner::optimized {
namespace {

// A square's key holds its side less 2, then its top row, then its left column, so the best square
// has the least key.
constexpr int kSideShift = 8;
constexpr int kTopShift = 4;
constexpr int kLineBits = 0xf;

constexpr std::uint8_t worn(std::uint8_t strength) {
  return static_cast<std::uint8_t>(strength - (strength > 0));
}

}  // namespace

Engine::Engine(const Board& board)
    : board_(board),
      exit_row_(board.exit.row - 1),
      exit_column_(board.exit.column - 1),
      turns_left_(board.turns) {
  for (int row = 0; row < board.size; ++row)
    std::copy_n(&board.walls[{row + 1, 1}], board.size, &wall(row, 0));
  for (const Cell cell : board.runners) {
    runners_[count_] = {cell.row - 1, cell.column - 1, count_};
    ++count_;
  }
}

void Engine::play_turn() {
  --turns_left_;
  // These are copied, as the compiler must assume that storing a byte could change any member.
  const int exit_row = exit_row_;
  const int exit_column = exit_column_;
  int steps = 0;
  int best = kRow << kSideShift;  // Worse than any square.
  std::size_t still_in = 0;
  for (std::size_t i = 0, count = count_; i < count; ++i) {
    auto [row, column, id] = runners_[i];
    // A branch on a wall could not be predicted, so each step is masked: -1 keeps it, and 0 drops
    // it.
    const int down =
        sign_of(exit_row - row) & -int{wall(row + sign_of(exit_row - row), column) == 0};
    const int toward = sign_of(exit_column - column);
    const int right = toward & -int{wall(row, column + toward) == 0} & -int{down == 0};
    row += down;
    column += right;
    steps += (down | right) & 1;

    const int reach = std::max(std::abs(row - exit_row), std::abs(column - exit_column));
    const int top = std::max(0, std::max(row, exit_row) - reach);
    const int left = std::max(0, std::max(column, exit_column) - reach);
    // A runner on the exit has a reach of 0. That wraps round to a side too large to be the best.
    const int side_less_2 = (reach - 1) & (kRow * 2 - 1);
    best = std::min(best, side_less_2 << kSideShift | top << kTopShift | left);
    runners_[still_in] = {row, column, id};
    still_in += reach != 0 ? 1 : 0;
  }
  steps_ += steps;
  count_ = still_in;
  if (still_in > 0)
    rotate((best >> kSideShift) + 2, best >> kTopShift & kLineBits, best & kLineBits);
}

inline void Engine::rotate(int side, int top, int left) {
  const int last = side - 1;
  const auto carry = [=](int& row, int& column) {
    const int down = row - top;
    const int right = column - left;
    const int inside = -int{std::max(static_cast<unsigned>(down), static_cast<unsigned>(right)) <=
                            static_cast<unsigned>(last)};
    row += (right - down) & inside;
    column += (last - down - right) & inside;
  };
  carry(exit_row_, exit_column_);
  for (std::size_t i = 0, count = count_; i < count; ++i)
    carry(runners_[i].row, runners_[i].column);

  // Four cells change places at a time.
  std::uint8_t* const corner = &wall(top, left);
  for (int down = 0; down < side / 2; ++down) {
    for (int right = 0; right < (side + 1) / 2; ++right) {
      std::uint8_t& a = corner[down * kRow + right];
      std::uint8_t& b = corner[right * kRow + last - down];
      std::uint8_t& c = corner[(last - down) * kRow + last - right];
      std::uint8_t& d = corner[(last - right) * kRow + down];
      a = worn(std::exchange(d, worn(std::exchange(c, worn(std::exchange(b, worn(a)))))));
    }
  }
  std::uint8_t& centre = corner[side / 2 * (kRow + 1)];
  centre = side % 2 != 0 ? worn(centre) : centre;
}

std::vector<std::vector<int>> Engine::answer() const {
  std::vector<std::vector<int>> lines(2);
  lines[0] = {steps_};
  lines[1] = {exit_row_ + 1, exit_column_ + 1};
  return lines;
}

State Engine::state() const {
  State state{{board_.size, board_.size}, {}, {exit_row_ + 1, exit_column_ + 1}, steps_};
  const std::uint8_t* row = walls_.data();
  for (int number = 1; number <= board_.size; ++number, row += kRow)
    std::copy_n(row, board_.size, state.walls.row(number).begin());
  state.runners.resize(board_.runners.size());
  for (const auto& [down, right, id] : std::span(runners_).first(count_))
    state.runners[id] = Cell{down + 1, right + 1};
  return state;
}

}  // namespace lockstep::maze_runner::optimized
