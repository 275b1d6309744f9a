#include "optimized/bread/engine.h"

#include "optimized/bits.h"

namespace lockstep::bread::optimized {
namespace {

constexpr int kRow = 16;
constexpr std::size_t kRowsPerWord = 64 / kRow;

constexpr std::uint8_t bit_of(Cell cell) {
  return static_cast<std::uint8_t>((cell.row - 1) * kRow + cell.column - 1);
}
constexpr Cell cell_of(std::uint8_t bit) { return {bit / kRow + 1, bit % kRow + 1}; }

Cells neighbours_of(const Cells& cells) {
  Cells near;
  for (std::size_t i = 0; i < 4; ++i) {
    const std::uint64_t word = cells.words[i];
    near.words[i] = word << 1 | word >> 1 | word << kRow | word >> kRow;
    if (i > 0) near.words[i] |= cells.words[i - 1] >> (64 - kRow);
    if (i < 3) near.words[i] |= cells.words[i + 1] << (64 - kRow);
  }
  return near;
}

}  // namespace

// NOLINTNEXTLINE(*-member-init): a route is filled in as its person enters.
Engine::Engine(const Board& board) : board_(board) {
  const Tile* tile = board.tiles.values().data();
  for (std::size_t row = 0; row < static_cast<std::size_t>(board.size); ++row) {
    std::uint64_t camps = 0;
    for (int column = 0; column < board.size; ++column)
      camps |= static_cast<std::uint64_t>(*tile++) << column;
    camps_.words[row / kRowsPerWord] |= camps << row % kRowsPerWord * kRow;
    open_.words[row / kRowsPerWord] |= ((std::uint64_t{1} << board.size) - 1)
                                       << row % kRowsPerWord * kRow;
  }
}

bool Engine::plan(std::size_t person, const Cells& starts) {
  Route& route = routes_[person];
  // `within[n]` is all that lies at most n steps from the store. A start itself may be closed.
  std::array<std::array<std::uint64_t, 4>, kCells> within;  // NOLINT(*-member-init)
  Cells reached;
  reached.flip(route.cells[0]);
  Cells found;
  std::size_t steps = 0;
  for (std::uint64_t any = 0; any == 0;) {
    if (steps == kCells - 1) {  // No way is this long.
      cut_off_ = person;
      return false;
    }
    within[steps++] = reached.words;
    const Cells near = neighbours_of(reached);
    for (std::size_t i = 0; i < 4; ++i) {
      any |= found.words[i] = near.words[i] & starts.words[i];
      reached.words[i] |= near.words[i] & open_.words[i];
    }
  }
  std::size_t word = 0;
  while (found.words[word] == 0) ++word;
  auto cell = static_cast<std::uint8_t>(word * 64 + lowest(found.words[word]));

  route.steps_left = steps;
  route.cells[steps] = cell;
  while (steps-- > 0) {
    // A step off the board wraps into the spare row or column, where nothing is open.
    const Cells nearer{within[steps]};
    const auto leads_on = [&](int step) {
      return nearer.has(static_cast<std::uint8_t>(cell + step));
    };
    int step = leads_on(1) ? 1 : kRow;
    step = leads_on(-1) ? -1 : step;
    step = leads_on(-kRow) ? -kRow : step;
    route.cells[steps] = cell = static_cast<std::uint8_t>(cell + step);
    due_[cell] |= People{1} << person;
  }
  return true;
}

inline void Engine::close(std::uint8_t cell) {
  open_.flip(cell);
  diverted_ |= due_[cell];
}

void Engine::play_turn() {
  ++minute_;
  while (diverted_ != 0) {
    const std::size_t person = take_lowest(diverted_);
    const Route& route = routes_[person];
    for (std::size_t i = 0; i < route.steps_left; ++i) due_[route.cells[i]] ^= People{1} << person;
    Cells here;
    here.flip(route.cells[route.steps_left]);
    if (!plan(person, here)) return;
  }

  People arriving = 0;
  for (People left = walking_; left != 0;) {
    const std::size_t person = take_lowest(left);
    Route& route = routes_[person];
    due_[route.cells[--route.steps_left]] ^= People{1} << person;
    arriving |= People{route.steps_left == 0} << person;
  }
  walking_ ^= arriving;
  while (arriving != 0) {
    Route& route = routes_[take_lowest(arriving)];
    route.arrival = minute_;
    close(route.cells[0]);
  }

  if (entered_ == board_.stores.size()) return;
  Route& route = routes_[entered_];
  route.cells[0] = bit_of(board_.stores[entered_]);
  if (!plan(entered_, camps_)) return;
  route.camp = route.cells[route.steps_left];
  camps_.flip(route.camp);
  close(route.camp);
  walking_ |= People{1} << entered_++;
}

State Engine::state() const {
  State state{{board_.size, board_.size}, std::vector<Person>(entered_)};
  for (std::size_t person = 0; person < entered_; ++person) {
    const Route& route = routes_[person];
    state.people[person] = {cell_of(route.cells[route.steps_left]), route.steps_left == 0};
    state.closed_in[cell_of(route.camp)] = static_cast<int>(person) + 1;
    if (route.steps_left == 0) state.closed_in[cell_of(route.cells[0])] = route.arrival;
  }
  return state;
}

}  // namespace lockstep::bread::optimized
