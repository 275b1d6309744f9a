#include "optimized/hide_and_seek/engine.h"

#include <bit>

namespace lockstep::hide_and_seek::optimized {
namespace {

/// The row of the caught and of unused lanes, which is out of the seeker's range.
constexpr std::int8_t kGone = 40;
/// A row that nobody is in.
constexpr std::int8_t kNoRow = -40;

struct Place {
  std::int8_t row = 0;
  std::int8_t column = 0;
};

/// The spiral is the same on every board, up to where that board ends it. It bends on the diagonals
/// through the centre, but one cell later on the top left one.
constexpr auto kSpiral = [] {
  std::array<Place, kMaxTurns + 2> places{};
  int row = 0;
  int column = 0;
  for (Place& place : places) {
    place = {static_cast<std::int8_t>(row), static_cast<std::int8_t>(column)};
    if (column <= row && column <= -row) {
      --row;
    } else if (column < -row) {
      ++column;
    } else if (row < column) {
      ++row;
    } else {
      --column;
    }
  }
  return places;
}();

constexpr Place spiral_at(int along) { return kSpiral[static_cast<std::size_t>(along)]; }

template <class Lanes>
Lanes magnitude(Lanes lanes) {
  return lanes < 0 ? -lanes : lanes;
}

/// No half of the lanes may add up to more than a byte holds.
template <class Lanes>
int sum_of(Lanes lanes) {
  constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101;
  const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  return static_cast<int>((low * kEachByte >> 56) + (high * kEachByte >> 56));
}

}  // namespace

inline bool Engine::is_within_reach(Cell cell) const {
  const auto [row, column] = cell - board_.centre();
  return static_cast<unsigned>(row + kReach) < kSide &&
         static_cast<unsigned>(column + kReach) < kSide;
}

// NOLINTNEXTLINE(*-member-init): only the packs that are in use are filled.
Engine::Engine(const Board& board) : board_(board) {
  const Cell centre = board.centre();
  for (std::size_t id = 0; id < board.runners.size(); ++id) {
    const auto& [cell, kind] = board.runners[id];
    if (!is_within_reach(cell)) continue;
    Pack& pack = packs_[runners_ / kLanes];
    const std::size_t lane = runners_ % kLanes;
    if (lane == 0) pack = {Bytes{} + kGone, Bytes{}, Bytes{}, Bytes{}};
    pack.row[lane] = static_cast<std::int8_t>(cell.row - centre.row);
    pack.column[lane] = static_cast<std::int8_t>(cell.column - centre.column);
    pack.down[lane] = static_cast<std::int8_t>(kind == Kind::along_column);
    pack.right[lane] = static_cast<std::int8_t>(kind == Kind::along_row);
    ids_[runners_++] = static_cast<std::uint16_t>(id);
  }
  for (const Cell tree : board.trees) {
    if (!is_within_reach(tree)) continue;
    const auto [row, column] = tree - centre;
    trees_[static_cast<unsigned>(row + kReach)] |= 1U << (column + kReach);
  }
}

void Engine::play_turn() {
  ++turn_;
  const Place stood = spiral_at(along_);
  along_ += onward_;
  if (along_ == 0 || along_ == board_.size * board_.size - 1) onward_ = -onward_;

  const Place here = spiral_at(along_);
  const Place next = spiral_at(along_ + onward_);
  std::array<Place, 3> seen{here, next,
                            Place{static_cast<std::int8_t>(2 * next.row - here.row),
                                  static_cast<std::int8_t>(2 * next.column - here.column)}};
  for (Place& place : seen) {
    const std::uint32_t trees = trees_[static_cast<unsigned>(place.row + kReach)];
    place.row = (trees >> (place.column + kReach) & 1) != 0 ? kNoRow : place.row;
  }

  // A comparison gives -1 in the lanes where it holds.
  const auto edge = static_cast<std::int8_t>(board_.size / 2);
  Bytes caught{};
  for (std::size_t i = 0; i * kLanes < runners_; ++i) {
    auto [row, column, down, right] = packs_[i];
    const Bytes stirs = magnitude(row - stood.row) + magnitude(column - stood.column) <= 3;
    const Bytes bounces =
        stirs & ((magnitude(row + down) > edge) | (magnitude(column + right) > edge));
    down = (down ^ bounces) - bounces;
    right = (right ^ bounces) - bounces;
    const Bytes steps = stirs & ((row + down != stood.row) | (column + right != stood.column));
    row += down & steps;
    column += right & steps;

    Bytes is_seen{};
    for (const Place place : seen) is_seen |= (row == place.row) & (column == place.column);
    caught -= is_seen;
    packs_[i] = {(row & ~is_seen) | (is_seen & kGone), column, down, right};
  }
  score_ += turn_ * sum_of(caught);
}

State Engine::state() const {
  const auto cell_at = [&](Place place) {
    return board_.centre() + Offset{place.row, place.column};
  };
  const Cell seeker = cell_at(spiral_at(along_));
  State state{seeker, cell_at(spiral_at(along_ + onward_)) - seeker, {}, score_};
  state.runners.reserve(board_.runners.size());
  for (const auto& [cell, kind] : board_.runners)
    state.runners.emplace_back(Runner{cell, kind == Kind::along_column ? kDown : kRight});
  for (std::size_t i = 0; i < runners_; ++i) {
    const Pack& pack = packs_[i / kLanes];
    const std::size_t lane = i % kLanes;
    const Runner runner{cell_at({pack.row[lane], pack.column[lane]}),
                        {pack.down[lane], pack.right[lane]}};
    state.runners[ids_[i]] = pack.row[lane] == kGone ? std::nullopt : std::optional(runner);
  }
  return state;
}

}  // namespace lockstep::hide_and_seek::optimized
