#include "optimized/escape_unknown_space/engine.h"

#include <algorithm>
#include <cstring>

namespace lockstep::escape_unknown_space::optimized {
namespace {

constexpr std::size_t kStopped = SIZE_MAX;

/// By an anomaly's direction, and by the side that looks that way.
constexpr std::array<Offset, 4> kCompass{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};

constexpr std::uint16_t slot_of(Surface surface, Cell cell) {
  return static_cast<std::uint16_t>(static_cast<int>(surface) * kFaceSpan + cell.row * kStride +
                                    cell.column);
}

constexpr Place place_of(int slot) {
  const int surface = std::min(slot / kFaceSpan, static_cast<int>(Surface::floor));
  const int inside = slot - surface * kFaceSpan;
  return {static_cast<Surface>(surface), {inside / kStride, inside % kStride}};
}

/// The cell of the top that is over a column of a side.
constexpr Cell rim_cell(Surface side, int column, int size) {
  const int back = size + 1 - column;
  const std::array<Cell, 4> by_side{{{back, size}, {column, 1}, {size, column}, {1, back}}};
  return by_side[static_cast<std::size_t>(side)];
}

Landings landings_for(int size) {
  constexpr std::array kToTheRight{Surface::north, Surface::south, Surface::east, Surface::west};
  Landings landings{};
  for (std::uint16_t slot = 0; slot < kSlots; ++slot) landings[slot] = slot;
  for (const Surface side : kSides) {
    const Offset outward = kCompass[static_cast<std::size_t>(side)];
    const Surface right = kToTheRight[static_cast<std::size_t>(side)];
    for (int line = 1; line <= size; ++line) {
      const Cell rim = rim_cell(side, line, size);
      landings[slot_of(Surface::top, rim + outward)] = slot_of(side, {1, line});
      landings[slot_of(side, {0, line})] = slot_of(Surface::top, rim);
      landings[slot_of(side, {line, size + 1})] = slot_of(right, {line, 1});
      landings[slot_of(right, {line, 0})] = slot_of(side, {line, size});
    }
  }
  return landings;
}

const Landings& shared_landings(int size) {
  static const auto kBySize = [] {
    std::array<Landings, kMaxCubeSize + 1> all{};
    for (int each = kMinCubeSize; each <= kMaxCubeSize; ++each)
      all[static_cast<std::size_t>(each)] = landings_for(each);
    return all;
  }();
  return kBySize[static_cast<std::size_t>(size)];
}

/// The grid must have the tile.
Cell first_cell_with(const Grid<Tile>& grid, Tile tile) {
  const Tile* const first = grid.values().data();
  const void* const found = std::memchr(first, static_cast<int>(tile), grid.values().size());
  const auto index = static_cast<int>(static_cast<const Tile*>(found) - first);
  return {index / grid.columns() + 1, index % grid.columns() + 1};
}

}  // namespace

// NOLINTNEXTLINE(*-member-init): a small board fills only what it uses.
Engine::Engine(const Board& board) : board_(board), landings_(shared_landings(board.cube_size)) {
  tiles_.fill(Tile::obstacle);
  for (const Surface surface : kSurfaces) {
    const Grid<Tile>& grid = board.tiles[surface];
    const auto width = static_cast<std::size_t>(grid.columns());
    for (int row = 1; row <= grid.rows(); ++row)
      std::memcpy(&tiles_[slot_of(surface, {row, 1})], &grid[{row, 1}], width);
  }
  find_door();
  exit_ = slot_of(Surface::floor, first_cell_with(board.floor(), Tile::exit));
  tiles_[exit_] = Tile::empty;
  for (std::size_t id = 0; const Anomaly& anomaly : board.anomalies) {
    rays_[id++] = {anomaly.source, static_cast<std::size_t>(anomaly.period)};
    tiles_[slot_of(Surface::floor, anomaly.source)] = Tile::obstacle;
  }
  queue_[0] = slot_of(Surface::top, first_cell_with(board.tiles[Surface::top], Tile::machine));
  ends_[0] = 0;
  ends_[1] = 1;
}

void Engine::find_door() {
  const int size = board_.cube_size;
  const Offset to_base = first_cell_with(board_.floor(), Tile::cube) - Cell{1, 1};
  for (const Surface side : kSides) {
    const Offset to_foot = kCompass[static_cast<std::size_t>(side)];
    for (int column = 1; column <= size; ++column) {
      door_ = slot_of(Surface::floor, rim_cell(side, column, size) + to_base + to_foot);
      above_door_ = slot_of(side, {size, column});
      if (tiles_[door_] == Tile::empty) return;
    }
  }
}

void Engine::play_turn() {
  if (++turn_ == next_spread_) spread();
  const std::size_t last = ends_[turn_];
  std::size_t end = last;
  // Whether a cell is open is as good as random, so it moves the queue's end and takes no branch.
  const auto enter = [&](std::size_t slot) {
    queue_[end] = static_cast<std::uint16_t>(slot);
    end += tiles_[slot] == Tile::empty ? 1U : 0U;
    tiles_[slot] = Tile::obstacle;
  };
  for (std::size_t next = ends_[turn_ - 1]; next < last; ++next) {
    const std::size_t from = queue_[next];
    for (const std::size_t to : {from - kStride, from - 1, from + 1, from + kStride})
      enter(landings_[to]);
    if (from == above_door_) enter(door_);
  }
  ends_[turn_ + 1] = static_cast<std::uint16_t>(end);
}

void Engine::spread() {
  next_spread_ = kStopped;
  for (std::size_t id = 0; const Anomaly& anomaly : board_.anomalies) {
    Ray& ray = rays_[id++];
    if (ray.due == turn_) {
      const Cell ahead = ray.tip + kCompass[static_cast<std::size_t>(anomaly.direction)];
      if (board_.floor().contains(ahead) && board_.floor()[ahead] == Tile::empty) {
        ray = {ahead, turn_ + static_cast<std::size_t>(anomaly.period)};
        tiles_[slot_of(Surface::floor, ahead)] = Tile::obstacle;
      } else {
        ray.due = kStopped;
      }
    }
    next_spread_ = std::min(next_spread_, ray.due);
  }
}

State Engine::state() const {
  State state{.covered_in = no_turns_yet(board_.size)};
  for (const Surface surface : kSurfaces)
    state.reached_in[surface] = no_turns_yet(board_.tiles[surface].rows());
  for (std::size_t turn = 0; turn <= turn_; ++turn) {
    for (std::size_t next = ends_[turn]; next < ends_[turn + 1]; ++next)
      state.reached_in[place_of(queue_[next])] = static_cast<int>(turn);
  }
  for (std::size_t id = 0; const auto& [source, direction, period] : board_.anomalies) {
    const Ray& ray = rays_[id++];
    state.tips.push_back({ray.tip, ray.due == kStopped});
    for (int away = 0; away <= steps_between(source, ray.tip); ++away) {
      int& turn = state.covered_in[source + kCompass[static_cast<std::size_t>(direction)] * away];
      if (turn == kNotYet || away * period < turn) turn = away * period;
    }
  }
  return state;
}

}  // namespace lockstep::escape_unknown_space::optimized
