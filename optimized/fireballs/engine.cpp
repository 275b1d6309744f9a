#include "optimized/fireballs/engine.h"

#include <algorithm>
#include <utility>

#include "optimized/bits.h"

namespace lockstep::fireballs::optimized {
namespace {

constexpr std::size_t kVector = 16;

/// A new fireball has a fifth of the mass of its group.
constexpr int kMassDivisor = 5;

/// Adds each step to its line, modulo `size`. It works in whole vectors, so it runs on past
/// `count`.
void advance(std::uint8_t* __restrict lines, const std::uint8_t* __restrict steps,
             std::size_t count, std::uint8_t size) {
  for (std::size_t first = 0; first < count; first += kVector) {
    for (std::size_t lane = 0; lane < kVector; ++lane) {
      const auto ahead = static_cast<std::uint8_t>(lines[first + lane] + steps[first + lane]);
      lines[first + lane] = std::min(ahead, static_cast<std::uint8_t>(ahead - size));
    }
  }
}

}  // namespace

Engine::Engine(const Board& board)
    : board_(board), arrays_(std::make_unique_for_overwrite<Arrays>()) {
  std::fill_n(arrays_->stamps.begin(), kRow * static_cast<std::size_t>(board.size), 0);
  for (const auto& [cell, mass, speed, direction] : board.fireballs) {
    add(static_cast<std::size_t>(cell.row - 1) * kRow + static_cast<std::size_t>(cell.column - 1),
        mass, speed, direction);
  }
}

inline void Engine::add(std::size_t cell, int mass, int speed, int direction) {
  // For each direction, the index in `folded` of what it adds to the row. What it adds to the
  // column is the entry two further on, which is a quarter turn clockwise.
  static constexpr std::array<std::uint8_t, 10> kDown{2, 2, 0, 1, 1, 1, 0, 2, 2, 2};
  const int forward = speed % board_.size;
  const std::array folded{0, forward, board_.size - forward};
  const auto way = static_cast<std::size_t>(direction);
  Arrays& arrays = *arrays_;
  const std::size_t index = count_++;
  arrays.bodies[index] = {++made_, mass, static_cast<std::uint16_t>(speed),
                          static_cast<std::uint8_t>(direction)};
  arrays.rows[index] = static_cast<std::uint8_t>(cell / kRow);
  arrays.columns[index] = static_cast<std::uint8_t>(cell % kRow);
  arrays.down[index] = static_cast<std::uint8_t>(folded[kDown[way]]);
  arrays.right[index] = static_cast<std::uint8_t>(folded[kDown[way + 2]]);
}

void Engine::play_turn() {
  Arrays& arrays = *arrays_;
  const std::size_t count = count_;
  const auto size = static_cast<std::uint8_t>(board_.size);
  advance(arrays.rows.data(), arrays.down.data(), count, size);
  advance(arrays.columns.data(), arrays.right.data(), count, size);

  const auto turn = static_cast<std::uint16_t>(++turn_);
  bool any_meet = false;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t cell = arrays.rows[i] * kRow + arrays.columns[i];
    if (std::exchange(arrays.stamps[cell], turn) != turn) [[likely]]
      continue;
    any_meet = true;
    crowded_[cell / kRow] |= std::uint64_t{1} << cell % kRow;
    arrays.sums[cell] = {};
  }
  if (any_meet) merge();
}

void Engine::merge() {
  Arrays& arrays = *arrays_;
  std::size_t kept = 0;
  std::uint64_t crowded_rows = 0;
  for (std::size_t i = 0, count = count_; i < count; ++i) {
    const std::uint8_t row = arrays.rows[i];
    const std::uint8_t column = arrays.columns[i];
    const Body body = arrays.bodies[i];
    if ((crowded_[row] >> column & 1) != 0) {
      crowded_rows |= std::uint64_t{1} << row;
      Sums& sums = arrays.sums[row * kRow + column];
      sums = {sums.mass + body.mass, sums.speed + body.speed,
              static_cast<std::uint16_t>(sums.count + 1),
              static_cast<std::uint16_t>(sums.odd + body.direction % 2)};
      continue;
    }
    arrays.rows[kept] = row;
    arrays.columns[kept] = column;
    arrays.down[kept] = arrays.down[i];
    arrays.right[kept] = arrays.right[i];
    arrays.bodies[kept++] = body;
  }
  count_ = kept;

  while (crowded_rows != 0) {
    const std::size_t row = take_lowest(crowded_rows);
    while (crowded_[row] != 0) {
      const std::size_t cell = row * kRow + take_lowest(crowded_[row]);
      const auto [mass, speed, count, odd] = arrays.sums[cell];
      if (mass < kMassDivisor) continue;
      const int first = odd != 0 && odd != count ? 1 : 0;
      for (int quarter = 0; quarter < 4; ++quarter)
        add(cell, mass / kMassDivisor, speed / count, first + 2 * quarter);
    }
  }
}

int Engine::answer() const {
  int mass = 0;
  for (std::size_t i = 0; i < count_; ++i) mass += arrays_->bodies[i].mass;
  return mass;
}

State Engine::state() const {
  State state{std::vector<Numbered>(count_)};
  for (std::size_t i = 0; i < count_; ++i) {
    const auto [number, mass, speed, direction] = arrays_->bodies[i];
    state.fireballs[i] = {{{arrays_->rows[i] + 1, arrays_->columns[i] + 1}, mass, speed, direction},
                          number};
  }
  return state;
}

}  // namespace lockstep::fireballs::optimized
