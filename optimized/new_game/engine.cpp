#include "optimized/new_game/engine.h"

#include <algorithm>
#include <bit>

#include "optimized/new_game/lanes.h"

namespace lockstep::new_game::optimized {
namespace {

constexpr int kRow = 16;

/// A stack is at least 4 high if its word is at least this.
constexpr std::uint32_t kFourHigh = 0x1000;

// The lowest and the highest bit of each 4-bit digit of a stack.
constexpr std::uint32_t kLowBits = 0x11111111;
constexpr std::uint32_t kHighBits = 0x88888888;

constexpr std::uint8_t flat(Cell cell) {
  return static_cast<std::uint8_t>(cell.row * kRow + cell.column);
}

constexpr std::uint32_t cell_of(std::uint32_t place) { return place & 0xff; }

/// The cell and the direction for each place: 4 directions times 256 cells.
constexpr auto kPieceAt = [] {
  std::array<Piece, 1024> pieces{};
  for (int place = 0; Piece & piece : pieces) {
    piece = {{place / kRow % kRow, place % kRow}, static_cast<Direction>(place / 256 + 1)};
    ++place;
  }
  return pieces;
}();

/// The bits that a stack of at most 3 takes.
constexpr std::uint32_t bits_of(std::uint32_t stack) {
  return stack > 0xff ? 12 : stack > 0xf ? 8 : stack > 0 ? 4 : 0;
}

/// The bits below a piece in its stack of at most 3.
constexpr std::uint32_t bits_below(std::uint32_t stack, std::uint32_t number) {
  return (stack & 0xf) == number ? 0 : stack >> 8 == number ? 8 : 4;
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
    std::copy_n(board.tiles[row].begin(), size, &colours_[kRow * (row + 1) + 1]);
  }
  chart_moves(size);
  for (std::uint32_t number = 1; number <= pieces_; ++number) {
    const Piece& piece = board.pieces[number - 1];
    places_[number] = (static_cast<std::uint32_t>(piece.direction) - 1) << 8 | flat(piece.cell);
    stacks_[flat(piece.cell)] = number;
  }
}

template <Movers kMovers>
void Engine<kMovers>::chart_moves(std::size_t size) {
  const Colour* const colours = colours_.data();
  const int end = kRow * static_cast<int>(size + 1);
  for (int way = 0; way < 4; ++way) {
    const int step = std::array{1, -1, -kRow, kRow}[static_cast<std::size_t>(way)];
    std::uint16_t* const next = &next_[static_cast<std::size_t>(way) << 8];
    for (int cell = kRow; cell < end; ++cell) {
      const int turned =
          (way ^ 1) << 8 | (colours[cell - step] == Colour::blue ? cell : cell - step);
      next[cell] = static_cast<std::uint16_t>(
          colours[cell + step] == Colour::blue ? turned : way << 8 | (cell + step));
    }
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
  const std::uint32_t from = cell_of(places_[number]);
  const std::uint32_t stack = stacks_[from];
  if (kMovers == Movers::bottom_only && (stack & 0xf) != number) return false;

  const std::uint32_t to = cell_of(places_[number] = next_[places_[number]]);
  if (to == from) return false;
  const std::uint32_t below = stacks_[to];
  if ((stack | below << 4) == number) {  // In most moves a lone piece goes to an empty tile.
    stacks_[from] = 0;
    stacks_[to] = number;
    return false;
  }

  const std::uint32_t left_behind = kMovers == Movers::all ? bits_below(stack, number) : 0;
  std::uint32_t group = stack >> left_behind;
  stacks_[from] = stack ^ group << left_behind;
  if (group != number) {
    places_[group >> 4 & 0xf] += to - from;
    if (group > 0xff) places_[group >> 8] += to - from;
    if (colours_[to] == Colour::red) group = upside_down(group);
  }
  stacks_[to] = below | group << bits_of(below);
  return stacks_[to] >= kFourHigh;
}

template <Movers kMovers>
const State& Engine<kMovers>::state() const {
  state_.pieces.resize(pieces_);
  std::uint32_t number = 0;
  for (Piece& piece : state_.pieces) {
    const std::uint32_t place = places_[++number];
    // The piece's own digit is the lowest in `others` that is 0. When 1 is taken from every digit,
    // it is the first to borrow, which sets its highest bit.
    const std::uint32_t others = stacks_[cell_of(place)] ^ number * kLowBits;
    piece = kPieceAt[place];
    piece.level = std::countr_zero((others - kLowBits) & ~others & kHighBits) / 4;
  }
  return state_;
}

template <Movers kMovers>
std::vector<NewGameShortcut> Engine<kMovers>::shortcuts() {
  return lane_shortcuts(kMovers);
}

template class Engine<Movers::bottom_only>;
template class Engine<Movers::all>;

}  // namespace lockstep::new_game::optimized
