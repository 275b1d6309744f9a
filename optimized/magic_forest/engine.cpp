#include "optimized/magic_forest/engine.h"

#include <algorithm>

namespace lockstep::magic_forest::optimized {

// NOLINTNEXTLINE(*-member-init): a small board fills only what it uses.
Engine::Engine(const Board& board) : board_(board) {
  std::fill_n(owners_.begin(), (board.rows + 2) * kRow, 0);
  empty_the_board();
}

void Engine::empty_the_board() {
  const auto columns = static_cast<std::size_t>(board_.columns);
  std::fill_n(unfit_.begin(), columns + 2, Bits128{1} << (board_.rows + 1));
  unfit_[1] = unfit_[columns] = ~Bits128{0};
  vanished_ = entered_;
}

void Engine::play_turn() {
  const Entry entry = board_.entries[entered_++];
  auto column = static_cast<std::size_t>(entry.column);
  auto door = static_cast<unsigned>(entry.door);
  std::size_t bit = 0;
  // A roll needs the centre to fit in the next column both in this row and in the one below.
  const auto can_roll_to = [&](std::size_t next) { return (unfit_[next] >> bit & 0b11) == 0; };
  for (;; ++bit) {
    bit += lowest(unfit_[column] >> (bit + 1));
    if (can_roll_to(column - 1)) {
      --column;
      --door;
    } else if (can_roll_to(column + 1)) {
      ++column;
      ++door;
    } else {
      break;
    }
  }
  constexpr std::size_t kBitOfRow2 = 3;  // A golem whose centre is any higher sticks out.
  if (bit < kBitOfRow2) return empty_the_board();
  settle(bit - 1, column, door % 4);
  score_ += lowest_row_reached();
}

// No other centre fits within two steps of this one.
inline void Engine::settle(std::size_t row, std::size_t column, unsigned door) {
  const Bits128 one = Bits128{1} << (row + 1);
  const Bits128 three = one | one << 1 | one >> 1;
  unfit_[column - 2] |= one;
  unfit_[column - 1] |= three;
  unfit_[column] |= three << 1 | three >> 1;
  unfit_[column + 1] |= three;
  unfit_[column + 2] |= one;

  std::uint16_t* const centre = &owners_[row * kRow + column];
  centre[-kRow] = centre[-1] = centre[1] = centre[kRow] = entered_;
  golems_[entered_] = {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(column),
                       static_cast<std::uint8_t>(door), entered_};
}

inline int Engine::lowest_row_reached() {
  // For each way that a door may face, the offsets from the golem's centre to the cells outside it.
  static constexpr std::array<std::array<int, 3>, 4> kOutside{{{-2 * kRow, -kRow - 1, -kRow + 1},
                                                               {2, -kRow + 1, kRow + 1},
                                                               {2 * kRow, kRow - 1, kRow + 1},
                                                               {-2, -kRow - 1, kRow - 1}}};
  std::array<std::uint16_t, kMaxGolems> waiting;  // NOLINT(*-member-init)
  waiting[0] = entered_;
  int lowest_centre = 0;
  for (std::size_t count = 1; count > 0 && lowest_centre < board_.rows - 1;) {
    const Settled golem = golems_[waiting[--count]];
    lowest_centre = std::max<int>(lowest_centre, golem.row);
    const std::uint16_t* const centre = &owners_[std::size_t{golem.row} * kRow + golem.column];
    for (const int offset : kOutside[golem.door]) {
      const std::uint16_t next = centre[offset];
      if (next <= vanished_ || golems_[next].last_rider == entered_) continue;
      golems_[next].last_rider = entered_;
      waiting[count++] = next;
    }
  }
  return lowest_centre + 1;
}

State Engine::state() const {
  State state{{}, score_};
  state.golems.reserve(static_cast<std::size_t>(entered_ - vanished_));
  for (int number = vanished_ + 1; number <= entered_; ++number) {
    const Settled& golem = golems_[static_cast<std::size_t>(number)];
    state.golems.push_back({number, {golem.row, golem.column}, golem.door});
  }
  return state;
}

}  // namespace lockstep::magic_forest::optimized
