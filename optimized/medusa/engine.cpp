#include "optimized/medusa/engine.h"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "optimized/bits.h"

namespace lockstep::medusa::optimized {
namespace {

constexpr std::array kWays{kUp, kDown, kLeft, kRight};

constexpr int place_of(Cell cell) { return cell.row * kLines + cell.column; }

constexpr int bit_of(std::span<const std::uint64_t> masks, int line, int across) {
  return static_cast<int>(masks[static_cast<unsigned>(line)] >> across & 1);
}

/// Turns the masks of where warriors stand into those of what she sees, on both sides of her own
/// line. Bits beyond the board's edge may be set.
void cast_sight(std::span<std::uint64_t> masks, int own_line, int across, int size) {
  const std::uint64_t axis = std::uint64_t{1} << across;
  const std::uint64_t below_axis = axis - 1;
  const std::uint64_t above_axis = ~(below_axis | axis);
  for (const int step : {-1, 1}) {
    std::uint64_t cone = axis;
    std::uint64_t shadows = 0;
    for (int line = own_line + step; line >= 1 && line <= size; line += step) {
      std::uint64_t& mask = masks[static_cast<unsigned>(line)];
      cone |= cone << 1 | cone >> 1;
      shadows |= (shadows & above_axis) << 1 | (shadows & below_axis) >> 1;
      const std::uint64_t seen = cone & ~shadows;
      shadows |= mask & cone;
      mask = seen;
    }
  }
  masks[static_cast<unsigned>(own_line)] = 0;
}

}  // namespace

Engine::Engine(const Board& board) : board_(board), medusa_(board.home) {
  for (const Cell cell : board.warriors) {
    warriors_[count_] = {static_cast<std::uint8_t>(cell.row),
                         static_cast<std::uint8_t>(cell.column),
                         static_cast<std::uint16_t>(count_)};
    ++count_;
  }
  measure_roads();
  tallies_.reserve(distance(place_of(medusa_)));
}

/// The search stops at her home, since by then it has been on every cell that is nearer the park.
void Engine::measure_roads() {
  std::array<std::uint8_t, std::size_t{kLines} * kLines> is_open{};
  for (int row = 1; row <= board_.size; ++row) {
    const Tile* const tiles = &board_.tiles[{row, 1}];
    std::transform(tiles, tiles + board_.size, is_open.begin() + place_of({row, 1}),
                   [](Tile tile) { return tile == Tile::road; });
  }
  // A cell is written behind the queue before it is known to be new, so there is room for one more.
  std::array<std::uint16_t, std::size_t{kMaxSize} * kMaxSize + 1> queue{};
  const auto park = static_cast<std::uint16_t>(place_of(board_.park));
  const int home = place_of(board_.home);
  queue[0] = park;
  is_open[park] = 0;
  distances_[park] = 1;
  for (std::size_t next = 0, end = 1; next < end && distance(home) == 0; ++next) {
    const int from = queue[next];
    const int farther = distance(from) + 1;
    for (const int way : {-kLines, kLines, -1, 1}) {
      const auto to = static_cast<std::uint16_t>(from + way);
      distances_[to] = static_cast<std::uint16_t>(distances_[to] + farther * is_open[to]);
      queue[end] = to;
      end += is_open[to];
      is_open[to] = 0;
    }
  }
}

void Engine::play_turn() {
  is_over_ = distance(place_of(medusa_)) == 0;
  if (is_over_) return;
  walk();
  is_over_ = medusa_ == board_.park;
  if (is_over_) return;
  Tally tally{.stones = look()};
  move_warriors(tally);
  tallies_.push_back(tally);
}

inline void Engine::walk() {
  const int nearer = distance(place_of(medusa_)) - 1;
  std::size_t way = 0;
  while (distance(place_of(medusa_ + kWays[way])) != nearer) ++way;
  medusa_ = medusa_ + kWays[way];
}

/// Returns how many she sees. Those whom she has stepped on are in no cone, so they can stay for
/// now.
inline int Engine::look() {
  const std::span warriors = std::span(warriors_).first(count_);
  Masks rows{};
  Masks columns{};
  for (const Fighter warrior : warriors) {
    rows[warrior.row] |= std::uint64_t{1} << warrior.column;
    columns[warrior.column] |= std::uint64_t{1} << warrior.row;
  }
  cast_sight(rows, medusa_.row, medusa_.column, board_.size);
  cast_sight(columns, medusa_.column, medusa_.row, board_.size);

  std::array<int, kWays.size()> seen{};
  for (const Fighter warrior : warriors) {
    seen[warrior.row < medusa_.row ? 0 : 1] += bit_of(rows, warrior.row, warrior.column);
    seen[warrior.column < medusa_.column ? 2 : 3] += bit_of(columns, warrior.column, warrior.row);
  }
  const auto best = static_cast<std::size_t>(std::ranges::max_element(seen) - seen.begin());
  gaze_ = kWays[best];
  sight_ = gaze_.down != 0 ? rows : columns;
  // What lies behind her is cleared.
  const int own_line = gaze_.down != 0 ? medusa_.row : medusa_.column;
  if (gaze_ == kUp || gaze_ == kLeft) {
    std::fill(sight_.begin() + own_line, sight_.end(), 0);
  } else {
    std::fill_n(sight_.begin(), own_line, 0);
  }
  return seen[best];
}

inline bool Engine::sees(int row, int column) const {
  return (gaze_.down != 0 ? bit_of(sight_, row, column) : bit_of(sight_, column, row)) != 0;
}

inline Cell Engine::stepped(Cell cell, bool vertical_first, Tally& tally) const {
  int down = sign_of(medusa_.row - cell.row);
  int right = sign_of(medusa_.column - cell.column);
  if (sees(cell.row + down, cell.column)) down = 0;
  if (sees(cell.row, cell.column + right)) right = 0;
  if (down != 0 && right != 0) (vertical_first ? right : down) = 0;
  tally.steps += (down | right) & 1;
  return cell + Offset{down, right};
}

inline void Engine::move_warriors(Tally& tally) {
  const Cell medusa = medusa_;
  std::size_t kept = 0;
  for (const Fighter warrior : std::span(warriors_).first(count_)) {
    Cell cell{warrior.row, warrior.column};
    if (cell == medusa) continue;
    if (!sees(cell.row, cell.column)) {
      cell = stepped(cell, true, tally);
      cell = stepped(cell, false, tally);
    }
    if (cell == medusa) {
      ++tally.attackers;
    } else {
      warriors_[kept++] = {static_cast<std::uint8_t>(cell.row),
                           static_cast<std::uint8_t>(cell.column), warrior.id};
    }
  }
  count_ = kept;
}

std::vector<std::vector<int>> Engine::answer() const {
  std::vector<std::vector<int>> lines;
  lines.reserve(tallies_.size() + 1);
  for (const auto& [steps, stones, attackers] : tallies_)
    lines.push_back({steps, stones, attackers});
  if (is_over_) lines.push_back({medusa_ == board_.park ? 0 : -1});
  return lines;
}

State Engine::state() const {
  State state{medusa_, std::vector<Warrior>(board_.warriors.size()), {board_.size, board_.size}};
  const bool has_looked = !is_over_ && !tallies_.empty();
  // Nobody steps into her sight, so those in it are the stones.
  for (const auto [row, column, id] : std::span(warriors_).first(count_))
    state.warriors[id] = {Cell{row, column}, has_looked && sees(row, column)};
  if (!has_looked) return state;
  state.gaze = gaze_;
  state.tally = tallies_.back();
  for (const Cell cell : state.sight.cells()) {
    const auto [down, right] = cell - medusa_;
    const int ahead = down * gaze_.down + right * gaze_.right;
    if (ahead > 0 && ahead >= std::abs(gaze_.down != 0 ? right : down))
      state.sight[cell] = sees(cell.row, cell.column) ? View::seen : View::hidden;
  }
  return state;
}

}  // namespace lockstep::medusa::optimized
