#include "optimized/rudolph/engine.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "optimized/rudolph/lanes.h"

namespace lockstep::rudolph::optimized {
namespace {

constexpr int kStride = Engine::kStride;
constexpr std::uint8_t kBorder = 0xff;
constexpr int kFarthest = kMaxSize - 1;
constexpr int kWidestGap = kFarthest * kStride + kFarthest;

constexpr int flat(Cell cell) { return cell.row * kStride + cell.column; }
constexpr Cell unflat(int cell) {
  const auto row = static_cast<int>(static_cast<unsigned>(cell) / unsigned{kStride});
  return {row, cell - row * kStride};
}
constexpr int sign(int x) { return int{x > 0} - int{x < 0}; }

/// What follows from the gap between a Santa and Rudolph.
struct Gap {
  /// Rudolph picks the Santa with the lowest rank. Its high bits are the distance. Its low kGapBits
  /// fall as the gap grows, so a tie goes to the larger row and then the larger column.
  std::uint32_t rank = 0;
  std::int8_t rudolph_step = 0;
  /// The Santa's steps that bring him nearer, the better one first. The second may be 0.
  std::int8_t first_step = 0;
  std::int8_t second_step = 0;
};

constexpr int kGapBits = 14;
static_assert(2 * kWidestGap < 1 << kGapBits);

constexpr Gap gap_of(int down, int right) {
  const int vertical = -sign(down) * kStride;
  const int horizontal = -sign(right);
  // The longer side shrinks the distance more. On a diagonal the order is up, right, down, left.
  const bool vertical_first =
      down * down != right * right ? down * down > right * right : vertical < 0 || horizontal < 0;
  const int distance = down * down + right * right;
  return {static_cast<std::uint32_t>(distance << kGapBits | (kWidestGap - flat({down, right}))),
          static_cast<std::int8_t>(-vertical - horizontal),
          static_cast<std::int8_t>(vertical_first ? vertical : horizontal),
          static_cast<std::int8_t>(vertical_first ? horizontal : vertical)};
}

constexpr auto kGaps = [] {
  std::array<Gap, 2 * kWidestGap + 1> gaps{};
  for (int down = -kFarthest; down <= kFarthest; ++down) {
    for (int right = -kFarthest; right <= kFarthest; ++right) {
      const int index = kWidestGap + flat({down, right});
      gaps[static_cast<std::size_t>(index)] = gap_of(down, right);
    }
  }
  return gaps;
}();

/// Indexed by a Santa's cell less Rudolph's.
constexpr const Gap* kGap = &kGaps[kWidestGap];

std::size_t first_of(std::uint32_t santas) {
  return static_cast<std::size_t>(std::countr_zero(santas));
}

}  // namespace

// NOLINTNEXTLINE(*-member-init): a small board clears only the rows that it uses.
Engine::Engine(const Board& board) : board_(board), rudolph_(flat(board.rudolph)) {
  const int beyond = board.size + 1;
  std::fill(&at(flat({1, 0})), &at(flat({beyond, 0})), 0);
  for (int i = 0; i <= beyond; ++i) {
    at(flat({0, i})) = at(flat({beyond, i})) = at(flat({i, 0})) = at(flat({i, beyond})) = kBorder;
  }
  for (const Entry& santa : board.santas) {
    cells_[static_cast<std::size_t>(santa.number)] = flat(santa.cell);
    at(flat(santa.cell)) = static_cast<std::uint8_t>(santa.number);
    in_ |= 1U << santa.number;
  }
}

void Engine::play_turn() {
  ++turn_;
  hit_last_turn_ = hit_this_turn_;
  hit_this_turn_ = 0;
  move_rudolph();
  move_santas();
}

inline void Engine::move_rudolph() {
  std::uint32_t best = UINT32_MAX;
  for (std::uint32_t left = in_; left != 0; left &= left - 1) {
    best = std::min(best, kGap[cells_[first_of(left)] - rudolph_].rank);
  }
  const int step = kGap[kWidestGap - static_cast<int>(best % (1 << kGapBits))].rudolph_step;
  rudolph_ += step;
  if (const std::uint8_t hit = at(rudolph_); hit != 0) {
    at(rudolph_) = 0;
    collide(hit, step, board_.rudolph_power);
  }
}

inline void Engine::move_santas() {
  const int rudolph = rudolph_;
  std::uint32_t to_move = in_ & ~hit_this_turn_ & ~hit_last_turn_;
  while (to_move != 0) {
    const std::size_t number = first_of(to_move);
    to_move &= to_move - 1;
    const int from = cells_[number];
    const Gap& gap = kGap[from - rudolph];
    // A step toward Rudolph never leaves the board. The first choice is usually free, and a branch
    // on that lets the next Santa start without waiting for this one's cell.
    int to = from + gap.first_step;
    if (at(to) != 0) {
      to = from + gap.second_step;
      if (at(to) != 0) continue;
    }
    at(from) = 0;
    if (to == rudolph) {
      collide(number, -gap.first_step, board_.santa_power);
      to_move &= in_;
    } else {
      at(to) = static_cast<std::uint8_t>(number);
      cells_[number] = to;
    }
  }
}

void Engine::collide(std::size_t number, int way, int power) {
  points_[number] += power;
  hit_this_turn_ |= 1U << number;
  // A flight can clear the border, so it alone is checked by row and column.
  const int down = int{way > 1} - int{way < -1};
  if (!board_.contains(unflat(rudolph_) + Offset{down, way - down * kStride} * power)) {
    return put_out(number);
  }
  for (int cell = rudolph_ + way * power; number != 0; cell += way) {
    if (at(cell) == kBorder) return put_out(number);
    cells_[number] = cell;
    number = std::exchange(at(cell), static_cast<std::uint8_t>(number));
  }
}

void Engine::put_out(std::size_t number) {
  in_ &= ~(1U << number);
  points_[number] += turn_ - 1;
}

int Engine::score(std::size_t number) const {
  return points_[number] + static_cast<int>(in_ >> number & 1) * turn_;
}

const State& Engine::state() const {
  state_.rudolph = unflat(rudolph_);
  state_.santas.resize(board_.santas.size());
  for (std::size_t number = 1; number <= state_.santas.size(); ++number) {
    state_.santas[number - 1] = {unflat(cells_[number]), score(number),
                                 static_cast<int>(hit_this_turn_ >> number & 1),
                                 (in_ >> number & 1) == 0};
  }
  return state_;
}

std::vector<int> Engine::answer() const {
  std::vector<int> scores(board_.santas.size());
  for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = score(i + 1);
  return scores;
}

std::vector<RudolphShortcut> Engine::shortcuts() { return lane_shortcuts(); }

}  // namespace lockstep::rudolph::optimized
