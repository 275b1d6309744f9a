#include "optimized/fishing_king/engine.h"

#include <algorithm>
#include <span>

namespace lockstep::fishing_king::optimized {
namespace {

// The directions of the input.
constexpr int kUpward = 1;
constexpr int kDownward = 2;
constexpr int kRightward = 3;
constexpr int kLeftward = 4;

/// A later turn gives a greater mark, and within a turn so does a larger shark.
constexpr std::uint32_t mark_of(unsigned turn, unsigned size) { return turn << 16 | size; }
constexpr std::uint16_t narrow(int value) { return static_cast<std::uint16_t>(value); }

}  // namespace

Engine::Engine(const Board& board)
    : board_(board),
      count_(board.sharks.size()),
      marks_(static_cast<std::size_t>(board.rows * board.columns)) {
  sharks_.reserve(count_);
  for (const auto& [at, speed, direction, size] : board.sharks) {
    const bool is_upright = direction <= kDownward;
    const int cell = (at.column - 1) * board.rows + at.row - 1;
    const int stride = is_upright ? 1 : board.rows;
    const int place = (is_upright ? at.row : at.column) - 1;
    const int period = 2 * ((is_upright ? board.rows : board.columns) - 1);
    const bool is_returning = (direction == kUpward || direction == kLeftward) && place > 0;
    sharks_.push_back({narrow(size), narrow(cell), narrow(cell - place * stride), narrow(stride),
                       narrow(is_returning ? period - place : place), narrow(speed % period),
                       narrow(period), static_cast<std::uint16_t>(sharks_.size())});
    marks_[static_cast<std::size_t>(cell)] = mark_of(0, static_cast<unsigned>(size));
  }
}

inline bool Engine::is_alive(const Swimmer& shark) const {
  return marks_[shark.cell] == mark_of(turn_, shark.size);
}

void Engine::play_turn() {
  const auto rows = static_cast<std::size_t>(board_.rows);
  for (std::uint32_t& mark : std::span(marks_).subspan(turn_ * rows, rows)) {
    if (mark <= mark_of(turn_, 0)) continue;
    caught_ += static_cast<std::uint16_t>(mark);
    mark = 0;
    break;
  }

  std::size_t kept = 0;
  for (const Swimmer& shark : std::span(sharks_).first(count_)) {
    const bool stays = is_alive(shark);
    sharks_[kept] = shark;
    kept += stays ? 1 : 0;
  }
  count_ = kept;

  const unsigned turn = ++turn_;
  for (Swimmer& shark : std::span(sharks_).first(kept)) {
    const unsigned ahead = unsigned{shark.phase} + shark.speed;
    const unsigned phase = std::min(ahead, ahead - shark.period);
    const unsigned cell = shark.first + std::min(phase, shark.period - phase) * shark.stride;
    shark.phase = static_cast<std::uint16_t>(phase);
    shark.cell = static_cast<std::uint16_t>(cell);
    marks_[cell] = std::max(marks_[cell], mark_of(turn, shark.size));
  }
}

State Engine::state() const {
  State state{{}, static_cast<int>(turn_), caught_};
  state.sharks.resize(board_.sharks.size());
  for (const Swimmer& shark : std::span(sharks_).first(count_)) {
    if (!is_alive(shark)) continue;
    const Entry& entry = board_.sharks[shark.id];
    const bool has_moved = turn_ > 0 && shark.speed > 0;
    const bool is_outbound = has_moved
                                 ? shark.phase > 0 && 2 * shark.phase <= shark.period
                                 : entry.direction == kDownward || entry.direction == kRightward;
    const Offset line = entry.direction <= kDownward ? Offset{1, 0} : Offset{0, 1};
    state.sharks[shark.id] = {{shark.cell % board_.rows + 1, shark.cell / board_.rows + 1},
                              entry.speed,
                              line * (is_outbound ? 1 : -1),
                              shark.size};
  }
  return state;
}

}  // namespace lockstep::fishing_king::optimized
