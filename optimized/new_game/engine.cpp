#include "optimized/new_game/engine.h"

#include <algorithm>
#include <bit>

#include "optimized/new_game/lanes.h"

namespace lockstep::new_game::optimized {
namespace {

constexpr std::uint32_t kFourHigh = 0x1000;

constexpr Direction direction_of(std::int32_t step) {
  if (step == 1 || step == -1) return step > 0 ? Direction::right : Direction::left;
  return step > 0 ? Direction::down : Direction::up;
}

constexpr std::uint32_t beside(std::uint32_t cell, std::int32_t step) {
  return cell + static_cast<std::uint32_t>(step);
}

/// The bits that a stack of at most 3 takes.
constexpr std::uint32_t bits_of(std::uint32_t stack) {
  return 4 * (std::uint32_t{stack > 0} + std::uint32_t{stack > 0xf} + std::uint32_t{stack > 0xff});
}

/// The bits below a piece in its stack of at most 3.
constexpr std::uint32_t bits_below(std::uint32_t stack, std::uint32_t number) {
  return ((stack >> 4 & 0xf) == number ? 4U : 0U) | ((stack >> 8 & 0xf) == number ? 8U : 0U);
}

constexpr std::uint32_t upside_down(std::uint32_t group) {
  return ((group & 0xf) << 8 | (group & 0xf0) | group >> 8) >> (12 - bits_of(group));
}

static_assert(upside_down(0x7) == 0x7 && upside_down(0x21) == 0x12 && upside_down(0xa21) == 0x12a);

}  // namespace

template <Movers kMovers>
Engine<kMovers>::Engine(const Board& board, int last_turn)
    : pieces_(static_cast<std::uint32_t>(board.pieces.size())), last_turn_(last_turn) {
  colours_.fill(Colour::blue);
  const auto size = static_cast<std::size_t>(board.size);
  for (std::size_t row = 0; row < size; ++row) {
    std::copy_n(board.tiles[row].begin(), size, &colours_[16 * (row + 1) + 1]);
  }
  for (std::uint32_t number = 1; number <= pieces_; ++number) {
    const Piece& piece = board.pieces[number - 1];
    cells_[number] = flat(piece.cell);
    steps_[number] = step_of(piece.direction);
    stacks_[cells_[number]] = number;
  }
}

template <Movers kMovers>
void Engine<kMovers>::play_turn() {
  ++turn_;
  for (std::uint32_t number = 1, last = pieces_; number <= last; ++number) {
    if (move(number)) {
      ended_ = true;
      return;
    }
  }
}

template <Movers kMovers>
inline bool Engine<kMovers>::move(std::uint32_t number) {
  const std::uint32_t from = cells_[number];
  const std::uint32_t stack = stacks_[from];
  if (kMovers == Movers::bottom_only && (stack & 0xf) != number) return false;

  // Arithmetic, not branches: bounces are too irregular to predict.
  const std::int32_t bounce = -std::int32_t{colours_[beside(from, steps_[number])] == Colour::blue};
  const std::int32_t step = steps_[number] = (steps_[number] ^ bounce) - bounce;
  const std::uint32_t to = beside(from, step);
  const Colour colour = colours_[to];
  if (colour == Colour::blue) return false;

  const std::uint32_t below = stacks_[to];
  if ((stack | below << 4) == number) {  // Alone, onto an empty tile: most moves are.
    stacks_[from] = 0;
    stacks_[to] = number;
    cells_[number] = to;
    return false;
  }

  const std::uint32_t left_behind = kMovers == Movers::all ? bits_below(stack, number) : 0;
  const std::uint32_t group = stack >> left_behind;
  const std::uint32_t if_red = -std::uint32_t{colour == Colour::red};
  const std::uint32_t landed = group ^ ((group ^ upside_down(group)) & if_red);
  stacks_[from] = stack ^ group << left_behind;
  stacks_[to] = below | landed << bits_of(below);
  cells_[number] = cells_[group >> 4 & 0xf] = cells_[group >> 8] = to;
  return stacks_[to] >= kFourHigh;
}

template <Movers kMovers>
State Engine<kMovers>::state() const {
  State state{std::vector<Piece>(pieces_)};
  for (std::uint32_t number = 1; number <= pieces_; ++number) {
    const std::uint32_t cell = cells_[number];
    // The lowest zero digit of `others` is the piece's place, and the first to borrow.
    const std::uint32_t others = stacks_[cell] ^ number * 0x11111111;
    const int level = std::countr_zero((others - 0x11111111) & ~others & 0x88888888) / 4;
    state.pieces[number - 1] = {{static_cast<int>(cell / 16), static_cast<int>(cell % 16)},
                                direction_of(steps_[number]),
                                level};
  }
  return state;
}

template <Movers kMovers>
std::vector<NewGameShortcut> Engine<kMovers>::shortcuts() {
  return lane_shortcuts(kMovers);
}

template class Engine<Movers::bottom_only>;
template class Engine<Movers::all>;

}  // namespace lockstep::new_game::optimized
