#include "optimized/tail_catch/engine.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace lockstep::tail_catch::optimized {
namespace {

constexpr std::size_t at(int index) { return static_cast<std::size_t>(index); }

/// Brings a place back onto its ring from less than a lap before the start.
constexpr int lifted(int place, int length) { return place + (place < 0 ? length : 0); }

}  // namespace

Engine::Engine(const Board& board) : size_(board.size) {
  is_broken_ = !unroll_all(board);
  rounds_left_ = is_broken_ ? 0 : board.rounds;
}

bool Engine::unroll_all(const Board& board) {
  Tiles tiles{};
  for (int row = 1; row <= size_; ++row)
    std::memcpy(&tiles[at(row * kStride + 1)], &board.tiles[{row, 1}], at(size_));

  const Tile* const first = tiles.data();
  const Tile* const end = first + at((size_ + 1) * kStride);
  const auto head_from = [&](const Tile* from) {
    const auto left = static_cast<std::size_t>(end - from);
    return static_cast<const Tile*>(std::memchr(from, static_cast<int>(Tile::head), left));
  };
  for (const Tile* head = head_from(first); head != nullptr; head = head_from(head + 1)) {
    if (ring_count_ == rings_.size() || !unroll(tiles, static_cast<int>(head - first)))
      return false;
  }

  int unclaimed = 0;
  for (const Tile tile : board.tiles.values()) unclaimed += tile != Tile::empty ? 1 : 0;
  for (const Ring& ring : rings_) unclaimed -= ring.length;
  return unclaimed == 0 && ring_count_ == at(board.teams);
}

bool Engine::unroll(const Tiles& tiles, int head) {
  constexpr std::array kSteps{-kStride, -1, 1, kStride};
  int step = 0;
  for (const int way : kSteps) step = tiles[at(head + way)] == Tile::middle ? way : step;
  if (step == 0) return false;

  // From the head backward the tiles must read 1, 2s, 3 and 4s: they never fall, and 3 comes once.
  Ring ring;
  int tails = 0;
  Tile before = Tile::head;
  int cell = head;
  do {
    int exits = 0;
    int both_ways = 0;
    for (const int way : kSteps) {
      const int is_track = tiles[at(cell + way)] != Tile::empty ? 1 : 0;
      exits += is_track;
      both_ways += is_track * way;
    }
    const Tile tile = tiles[at(cell)];
    if (exits != 2 || tile < before) return false;
    before = tile;
    tails += tile == Tile::tail ? 1 : 0;
    ring.people += tile != Tile::track ? 1 : 0;
    spots_[at(cell)] = {static_cast<std::uint16_t>(ring_count_),
                        static_cast<std::uint16_t>(ring.length++)};
    rows_[at(cell) / kStride] |= 1U << at(cell) % kStride;
    columns_[at(cell) % kStride] |= 1U << at(cell) / kStride;
    // One of the two ways leads back, so adding the last step leaves the other.
    if (cell != head) step += both_ways;
    cell += step;
  } while (cell != head);
  rings_[ring_count_++] = ring;
  return tails == 1;
}

void Engine::play_turn() {
  --rounds_left_;
  for (std::size_t i = 0; i < ring_count_; ++i) {
    Ring& ring = rings_[i];
    const int head = ring.head - ring.back;
    ring.head = head == ring.length ? 0 : lifted(head, ring.length);
  }
  if (++thrown_ > size_) {
    thrown_ = 1;
    side_ = (side_ + 1) & 3;
  }
  throw_ball();
}

int Engine::Ring::behind_head(int place) const { return lifted((place - head) * back, length); }

Engine::Lane Engine::lane() const {
  return {side_ < 2 ? thrown_ : size_ + 1 - thrown_, (side_ & 1) == 0, side_ == 0 || side_ == 3};
}

void Engine::throw_ball() {
  const auto [line, is_along_row, is_rising] = lane();
  const int origin = is_along_row ? line * kStride : line;
  const int stride = is_along_row ? 1 : kStride;
  for (std::uint32_t track = (is_along_row ? rows_ : columns_)[at(line)]; track != 0;) {
    const int bit = is_rising ? std::countr_zero(track) : 31 - std::countl_zero(track);
    track ^= 1U << bit;
    const Spot spot = spots_[at(origin + bit * stride)];
    Ring& ring = rings_[spot.ring];
    const int number = ring.behind_head(spot.place) + 1;
    if (number > ring.people) continue;
    ring.points += number * number;
    const int tail = lifted(ring.head + (ring.people - 1) * ring.back, ring.length);
    ring.head = tail - (tail >= ring.length ? ring.length : 0);
    ring.back = -ring.back;
    return;
  }
}

int Engine::answer() const {
  int points = 0;
  for (const Ring& ring : rings_) points += ring.points;
  return points;
}

State Engine::state() const {
  State state;
  for (std::size_t i = 0; i < ring_count_; ++i)
    state.teams.push_back({std::vector<Cell>(at(rings_[i].people)), rings_[i].points});
  for (int row = 1; row <= size_ && !is_broken_; ++row) {
    for (std::uint32_t track = rows_[at(row)]; track != 0; track &= track - 1) {
      const int column = std::countr_zero(track);
      const Spot spot = spots_[at(row * kStride + column)];
      const Ring& ring = rings_[spot.ring];
      const int behind = ring.behind_head(spot.place);
      if (behind < ring.people) state.teams[spot.ring].people[at(behind)] = {row, column};
    }
  }
  if (thrown_ == 0) return state;
  const auto [line, is_along_row, is_rising] = lane();
  state.ball.resize(at(size_));
  for (int i = 1; i <= size_; ++i)
    state.ball[at(i - 1)] = is_along_row ? Cell{line, i} : Cell{i, line};
  if (!is_rising) std::ranges::reverse(state.ball);
  return state;
}

}  // namespace lockstep::tail_catch::optimized
