#include "optimized/royal_knights/engine.h"

#include "optimized/bits.h"

namespace lockstep::royal_knights::optimized {

void Engine::Axis::place(std::size_t knight, int line, int length) {
  first[knight] = static_cast<std::uint8_t>(line);
  last[knight] = static_cast<std::uint8_t>(line + length - 1);
  starting_by[first[knight]] |= 1U << knight;
  reaching[last[knight]] |= 1U << knight;
}

void Engine::Axis::finish_placing(std::size_t size) {
  Knights started = 0;
  Knights reached = 0;
  for (std::size_t line = 1; line <= size; ++line) {
    starting_by[line] = started |= starting_by[line];
    reaching[size + 1 - line] = reached |= reaching[size + 1 - line];
  }
}

void Engine::Axis::step(std::size_t knight, bool forward) {
  const unsigned back = forward ? 0 : 1;
  starting_by[first[knight] - back] ^= 1U << knight;
  reaching[last[knight] + 1 - back] ^= 1U << knight;
  first[knight] = static_cast<std::uint8_t>(first[knight] + 1 - 2 * back);
  last[knight] = static_cast<std::uint8_t>(last[knight] + 1 - 2 * back);
}

Engine::Engine(const Board& board)
    : board_(board),
      next_order_(board.orders.begin()),
      tiles_(board.tiles.values().data()),
      size_(static_cast<std::size_t>(board.size)),
      living_((1U << board.knights.size()) - 1) {
  for (std::size_t knight = 0; knight < board.knights.size(); ++knight) {
    const auto& [corner, rows, columns] = board.knights[knight].area;
    axes_[0].place(knight, corner.row, rows);
    axes_[1].place(knight, corner.column, columns);
    health_[knight] = board.knights[knight].health;
  }
  axes_[0].stride = size_;
  for (Axis& axis : axes_) axis.finish_placing(size_);
}

// Only the line in front of a member can hold a wall or a new member.
inline Engine::Knights Engine::group_of(Knights leader, const Axis& along, const Axis& across,
                                        bool forward) const {
  Knights group = leader;
  for (Knights waiting = leader; waiting != 0;) {
    const std::size_t member = take_lowest(waiting);
    const std::size_t front = forward ? along.last[member] + 1U : along.first[member] - 1U;
    if (front - 1 >= size_) return 0;
    const std::size_t first = across.first[member];
    const std::size_t last = across.last[member];
    for (std::size_t line = first; line <= last; ++line) {
      if (tiles_[(front - 1) * along.stride + (line - 1) * across.stride] == Tile::wall) return 0;
    }
    const Knights joining = along.starting_by[front] & along.reaching[front] &
                            across.starting_by[last] & across.reaching[first] & living_ & ~group;
    group |= joining;
    waiting |= joining;
  }
  return group;
}

// No wall is under a knight, so the tiles' sum is the number of traps.
inline int Engine::traps_under(std::size_t knight) const {
  const auto& [rows, columns] = axes_;
  int traps = 0;
  for (std::size_t row = rows.first[knight] - 1U; row < rows.last[knight]; ++row) {
    for (std::size_t column = columns.first[knight] - 1U; column < columns.last[knight]; ++column)
      traps += static_cast<int>(tiles_[row * size_ + column]);
  }
  return traps;
}

void Engine::play_turn() {
  const auto [number, direction] = *next_order_++;
  const Knights leader = living_ & 1U << (number - 1);
  // Directions 0 to 3 are up, right, down and left. The odd ones change the column, and right and
  // down go forward.
  const auto axis = static_cast<std::size_t>(direction & 1);
  const bool forward = ((direction + 1) & 2) != 0;
  const Knights group = group_of(leader, axes_[axis], axes_[axis ^ 1], forward);
  if (group == 0) return;
  axes_[axis].step(static_cast<std::size_t>(number - 1), forward);
  for (Knights pushed = group ^ leader; pushed != 0;) {
    const std::size_t knight = take_lowest(pushed);
    axes_[axis].step(knight, forward);
    health_[knight] -= traps_under(knight);
    living_ ^= (health_[knight] <= 0 ? 1U : 0U) << knight;
  }
}

int Engine::answer() const {
  int lost = 0;
  for (Knights left = living_; left != 0;) {
    const std::size_t knight = take_lowest(left);
    lost += board_.knights[knight].health - health_[knight];
  }
  return lost;
}

State Engine::state() const {
  State state{board_.knights};
  for (std::size_t i = 0; i < state.knights.size(); ++i) {
    Knight& knight = state.knights[i];
    knight.area.corner = {axes_[0].first[i], axes_[1].first[i]};
    knight.health = health_[i];
    knight.is_dead = (living_ >> i & 1) == 0;
  }
  return state;
}

}  // namespace lockstep::royal_knights::optimized
