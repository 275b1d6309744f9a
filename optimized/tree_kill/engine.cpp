#include "optimized/tree_kill/engine.h"

#include <algorithm>
#include <span>
#include <utility>

namespace lockstep::tree_kill::optimized {
namespace {

constexpr std::int16_t kNeverOpens = INT16_MAX;

}  // namespace

inline std::size_t Engine::place_of(Cell cell) const {
  return static_cast<std::size_t>(cell.row) * stride_ + static_cast<std::size_t>(cell.column);
}

Engine::Engine(const Board& board)
    : board_(board),
      stride_(static_cast<std::size_t>(board.size) + 1),
      first_(place_of({1, 1})),
      end_(place_of({board.size, board.size}) + 1) {
  opens_in_.fill(kNeverOpens);
  for (const Cell cell : board.cells.cells()) {
    const int value = board.cells[cell];
    const std::size_t place = place_of(cell);
    trees_[place] = static_cast<Trees>(std::max(value, 0));
    is_wood_[place] = value > 0;
    opens_in_[place] = value == kWall ? kNeverOpens : std::int16_t{0};
  }
}

// The flags are those of the year's start, so seed may go straight into the trees.
inline void Engine::grow_and_seed() {
  const std::size_t stride = stride_;
  const std::size_t first = first_;
  const std::size_t end = end_;
  const auto year = static_cast<std::int16_t>(year_);
  for (std::size_t i = first; i < end; ++i)
    is_open_[i] = static_cast<std::uint8_t>(int{opens_in_[i] <= year} & ~is_wood_[i]);

  const auto around_wood = [&](const Places<std::uint8_t>& flags, std::size_t i) {
    const int count = flags[i - stride] + flags[i - 1] + flags[i + 1] + flags[i + stride];
    return static_cast<std::uint8_t>(count & -is_wood_[i]);
  };
  Places<std::uint8_t> growth;  // NOLINT(*-member-init)
  Places<std::uint8_t> room;    // NOLINT(*-member-init)
  for (std::size_t i = first; i < end; ++i) {
    growth[i] = around_wood(is_wood_, i);
    room[i] = around_wood(is_open_, i);
  }
  for (std::size_t i = first; i < end; ++i) {
    trees_[i] += growth[i];
    if (room[i] == 0) continue;
    const Trees share = trees_[i] / room[i];
    for (const std::size_t next : {i - stride, i - 1, i + 1, i + stride})
      trees_[next] += share * is_open_[next];
  }
}

// It gives 0, which is no cell's place, if no wood is left.
inline std::size_t Engine::best_target() {
  Places<std::uint32_t> woods;  // NOLINT(*-member-init)
  std::size_t count = 0;
  for (std::size_t i = first_, end = end_; i < end; ++i) {
    const bool is_wood = trees_[i] != 0;
    is_wood_[i] = is_wood;
    woods[count] = static_cast<std::uint32_t>(i);
    count += is_wood;
  }

  const auto fall = static_cast<std::uint32_t>(stride_ + 1);
  const auto rise = static_cast<std::uint32_t>(stride_ - 1);
  const auto reach = static_cast<std::uint32_t>(board_.reach);
  const auto join = [&](Places<InRun>& runs, std::uint32_t step, std::size_t i) {
    runs[i].sum = runs[i - step].sum + trees_[i];
    runs[i].back = std::min(runs[i - step].back, reach * step) + step;
  };
  for (const std::size_t i : std::span(woods).first(count)) {
    join(falling_, fall, i);
    join(rising_, rise, i);
  }

  const auto covered_on = [&](Places<InRun>& runs, std::uint32_t step, std::size_t i) {
    const std::uint32_t ahead = std::min(runs[i + step].forth, reach * step);
    runs[i].forth = ahead + step;
    return runs[i + ahead].sum - runs[i - runs[i].back].sum;
  };
  std::size_t target = 0;
  Trees most = 0;
  while (count > 0) {
    const std::size_t i = woods[--count];
    const Trees covered = covered_on(falling_, fall, i) + covered_on(rising_, rise, i) - trees_[i];
    target = covered >= most ? i : target;
    most = std::max(most, covered);
  }
  return target;
}

inline void Engine::spray(std::size_t target) {
  const auto opens_in = static_cast<std::int16_t>(year_ + board_.poison_years + 1);
  const auto cover = [&](std::size_t place) {
    opens_in_[place] = std::max(opens_in_[place], opens_in);
    falling_[place] = rising_[place] = {};
    killed_ += std::exchange(trees_[place], 0);
    return std::exchange(is_wood_[place], 0) != 0;
  };
  cover(target);
  for (const std::size_t step : {stride_ + 1, stride_ - 1, -stride_ + 1, -stride_ - 1}) {
    std::size_t place = target + step;
    for (int left = board_.reach; left > 0 && cover(place); --left) place += step;
  }
}

void Engine::play_turn() {
  ++year_;
  if (is_bare_) return;
  grow_and_seed();
  const std::size_t target = best_target();
  is_bare_ = target == 0;
  if (!is_bare_) spray(target);
}

State Engine::state() const {
  State state{{board_.size, board_.size}, killed_};
  for (const Cell cell : state.plots.cells()) {
    const std::size_t place = place_of(cell);
    const bool is_wall = opens_in_[place] == kNeverOpens;
    const int poison = is_wall ? 0 : std::max(0, opens_in_[place] - year_ - 1);
    state.plots[cell] = {trees_[place], poison, is_wall};
  }
  return state;
}

}  // namespace lockstep::tree_kill::optimized
