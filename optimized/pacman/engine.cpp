#include "optimized/pacman/engine.h"

#include <algorithm>

#include "optimized/bits.h"

namespace lockstep::pacman::optimized {
namespace {

constexpr std::size_t number_of(Cell cell) {
  return static_cast<std::size_t>(4 * cell.row + cell.column - 5);
}
constexpr Cell cell_of(std::size_t number) {
  return {static_cast<int>(number / 4) + 1, static_cast<int>(number % 4) + 1};
}

/// No cell at all. Nobody is ever on it.
constexpr std::uint8_t kOutside = kCells;

/// For each group, the cell that it faces.
constexpr auto kAhead = [] {
  constexpr std::array kDowns{-1, -1, 0, 1, 1, 1, 0, -1};
  constexpr std::array kRights{0, -1, -1, -1, 0, 1, 1, 1};
  std::array<std::uint8_t, kGroups> ahead{};
  for (std::size_t group = 0; group < kGroups; ++group) {
    const Cell to = cell_of(group / 8) + Offset{kDowns[group % 8], kRights[group % 8]};
    const bool is_inside = to.row >= 1 && to.row <= 4 && to.column >= 1 && to.column <= 4;
    ahead[group] = is_inside ? static_cast<std::uint8_t>(number_of(to)) : kOutside;
  }
  return ahead;
}();

/// For each set of blocked cells in one half of the board, a byte for each cell with a bit for each
/// heading that leads onto one of them or off the board.
using Headings = std::array<std::uint8_t, kCells>;
constexpr std::array<Headings, 256> barred_by_half(std::size_t first_cell) {
  std::array<Headings, 256> barred{};
  const auto bar = [](Headings& headings, std::size_t cell) {
    for (std::size_t group = 0; group < kGroups; ++group) {
      if (kAhead[group] == cell) headings[group / 8] |= static_cast<std::uint8_t>(1U << group % 8);
    }
  };
  bar(barred[0], kOutside);
  for (std::size_t bit = 0; bit < 8; ++bit) {
    const std::size_t single = std::size_t{1} << bit;
    bar(barred[single], first_cell + bit);
    for (std::size_t lower = 0; lower < single; ++lower) {
      for (std::size_t cell = 0; cell < kCells; ++cell)
        barred[single + lower][cell] = barred[single][cell] | barred[lower][cell];
    }
  }
  return barred;
}
constexpr std::array kBarred{barred_by_half(0), barred_by_half(8)};

/// The cells that feed him, with kOutside for one that he steps on again, and where he ends.
struct Walk {
  std::array<std::uint8_t, 3> feeds{};
  std::uint8_t end = 0;
};
struct Walks {
  std::array<Walk, 64> all{};
  std::size_t count = 0;
};

/// Pacman's ways are the even headings, and their order is that of his ties.
constexpr auto kWalks = [] {
  std::array<Walks, kCells> walks{};
  const auto step = [](std::size_t cell, std::size_t way) {
    return cell == kOutside ? kOutside : kAhead[8 * cell + 2 * (way % 4)];
  };
  for (std::size_t cell = 0; cell < kCells; ++cell) {
    for (std::size_t ways = 0; ways < 64; ++ways) {
      const std::uint8_t first = step(cell, ways / 16);
      const std::uint8_t second = step(first, ways / 4);
      const std::uint8_t third = step(second, ways);
      if (third == kOutside) continue;
      walks[cell].all[walks[cell].count++] = {{first, second, third == first ? kOutside : third},
                                              third};
    }
  }
  return walks;
}();

using Crowds = std::array<int, kCells + 1>;

const Walk& best_walk(const Walks& walks, const Crowds& crowds) {
  // The meal is in the high bits, and the low ones are greater for an earlier walk.
  std::size_t best = 0;
  for (std::size_t i = 0; i < walks.count; ++i) {
    const auto [first, second, third] = walks.all[i].feeds;
    const int meal = crowds[first] + crowds[second] + crowds[third];
    best = std::max(best, static_cast<std::size_t>(meal) * 64 + 63 - i);
  }
  return walks.all[63 - best % 64];
}

}  // namespace

// NOLINTNEXTLINE(*-member-init): the list of groups is filled as they appear.
Engine::Engine(const Board& board)
    : pacman_(number_of(board.pacman)),
      alive_(static_cast<int>(board.monsters.size())),
      turns_left_(board.turns) {
  for (const auto& [cell, heading] : board.monsters)
    add(8 * number_of(cell) + static_cast<std::size_t>(heading) - 1, 1);
}

inline void Engine::add(std::size_t group, int count) {
  const int before = counts_[group];
  counts_[group] = before + count;
  const std::size_t listed = group_count_;
  groups_[listed] = static_cast<std::uint8_t>(group);
  group_count_ = listed + static_cast<std::size_t>((before == 0) & (count != 0));
}

void Engine::play_turn() {
  if (2 * alive_ > kMaxPopulation) {
    is_overrun_ = true;
    turns_left_ = 0;
    return;
  }
  --turns_left_;

  const std::uint32_t blocked = new_corpses_ | old_corpses_ | 1U << pacman_;
  Headings open{};
  for (std::size_t cell = 0; cell < kCells; ++cell) {
    open[cell] = static_cast<std::uint8_t>(
        ~(kBarred[0][blocked % 256][cell] | kBarred[1][blocked / 256][cell]));
  }

  struct Arrival {
    std::uint32_t group;
    int count;
  };
  std::array<Arrival, kGroups> arrivals;  // NOLINT(*-member-init)
  Crowds crowds{};
  const std::size_t movers = group_count_;
  for (std::size_t i = 0; i < movers; ++i) {
    const std::uint32_t from = groups_[i];
    // With the headings twice in a row, a shift rotates them. The stuck turn by a full circle.
    const std::uint32_t ways = open[from / 8] * 0x101U >> from % 8 | 0x100U;
    const auto eighths = static_cast<std::uint32_t>(lowest(ways));
    const std::uint32_t heading = (from + eighths) % 8;
    const std::uint32_t cell = eighths == 8 ? from / 8 : kAhead[from / 8 * 8 + heading];
    arrivals[i] = {8 * cell + heading, counts_[from]};
    crowds[cell] += counts_[from];
  }

  const Walk& walk = best_walk(kWalks[pacman_], crowds);
  pacman_ = walk.end;
  old_corpses_ = new_corpses_;
  new_corpses_ = 0;
  alive_ *= 2;
  for (const std::uint8_t cell : walk.feeds) {
    new_corpses_ |= std::uint32_t{crowds[cell] > 0} << cell;
    alive_ -= crowds[cell];
  }

  const std::uint32_t spared = ~new_corpses_;
  for (std::size_t i = 0; i < movers; ++i) {
    const auto [group, count] = arrivals[i];
    add(group, count * static_cast<int>(spared >> group / 8 & 1));
  }
}

State Engine::state() const {
  State state{cell_of(pacman_)};
  for (std::size_t cell = 0; cell < kCells; ++cell) {
    std::copy_n(&counts_[8 * cell], 8, state.monsters[cell_of(cell)].begin());
    if ((old_corpses_ >> cell & 1) != 0) state.corpses[cell_of(cell)] = 1;
    if ((new_corpses_ >> cell & 1) != 0) state.corpses[cell_of(cell)] = 2;
  }
  return state;
}

}  // namespace lockstep::pacman::optimized
