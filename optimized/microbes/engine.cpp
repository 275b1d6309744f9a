#include "optimized/microbes/engine.h"

#include <algorithm>
#include <bit>

#include "optimized/bits.h"

namespace lockstep::microbes::optimized {
namespace {

constexpr std::size_t kWords = 4;

Cells both(const Cells& a, const Cells& b) {
  return {a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]};
}
Cells without(const Cells& a, const Cells& b) {
  return {a[0] & ~b[0], a[1] & ~b[1], a[2] & ~b[2], a[3] & ~b[3]};
}
bool any(const Cells& cells) { return (cells[0] | cells[1] | cells[2] | cells[3]) != 0; }

int count_of(const Cells& cells) {
  int count = 0;
  for (const std::uint64_t word : cells) count += std::popcount(word);
  return count;
}

// For these two there must be a cell.
int first_of(const Cells& cells) {
  std::size_t word = 0;
  while (cells[word] == 0) ++word;
  return static_cast<int>(64 * word + lowest(cells[word]));
}
int last_of(const Cells& cells) {
  std::size_t word = kWords - 1;
  while (cells[word] == 0) --word;
  return static_cast<int>(64 * word) + 63 - std::countl_zero(cells[word]);
}

/// Cells with room on both sides, from which any shift of them can be read.
class Slider {
 public:
  explicit Slider(const Cells& cells) { hold(cells); }

  void hold(const Cells& cells) { std::ranges::copy(cells, words_.begin() + kWords); }

  /// Bit `first` becomes bit 0. It may be negative.
  [[nodiscard]] Cells from(int first) const {
    const auto bit = static_cast<std::size_t>(std::ptrdiff_t{first} + 256);
    Cells cells{};
    for (std::size_t i = 0; i < kWords; ++i) {
      const std::size_t word = bit / 64 + i;
      cells[i] =
          static_cast<std::uint64_t>((Bits128{words_[word + 1]} << 64 | words_[word]) >> bit % 64);
    }
    return cells;
  }

 private:
  std::array<std::uint64_t, 3 * kWords> words_{};
};

/// For each x, all the bits of a smaller one.
constexpr auto kLeftOf = [] {
  std::array<Cells, kMaxSize + 1> table{};
  for (std::size_t x = 0; x < kMaxSize; ++x) {
    table[x + 1] = table[x];
    table[x + 1][x / 4] |= std::uint64_t{0xffff} << 16 * (x % 4);
  }
  return table;
}();

Cells cells_of(const Drop& drop) {
  const std::uint64_t band = 0x0001'0001'0001'0001ULL * ((1U << drop.y2) - (1U << drop.y1));
  return both({band, band, band, band}, without(kLeftOf[static_cast<std::size_t>(drop.x2)],
                                                kLeftOf[static_cast<std::size_t>(drop.x1)]));
}

/// The cells, and all that are beside them.
Cells spread(const Cells& cells) {
  const auto around = [](std::uint64_t before, std::uint64_t word, std::uint64_t after) {
    return word | word << 1 | word >> 1 | word << 16 | word >> 16 | before >> 48 | after << 48;
  };
  return {around(0, cells[0], cells[1]), around(cells[0], cells[1], cells[2]),
          around(cells[1], cells[2], cells[3]), around(cells[2], cells[3], 0)};
}

bool is_one_piece(const Cells& cells) {
  const auto first = static_cast<std::size_t>(first_of(cells));
  Cells reached{};
  reached[first / 64] = std::uint64_t{1} << first % 64;
  while (true) {
    Cells wider = both(spread(reached), cells);
    // A carry runs up each column to the end of its run of cells.
    for (std::size_t i = 0; i < kWords; ++i) wider[i] |= cells[i] & ~(cells[i] + wider[i]);
    if (!any(without(cells, wider))) return true;
    if (!any(without(wider, reached))) return false;
    reached = wider;
  }
}

/// Slides the cells to the first place where all are free, or returns false. A place is where the
/// first cell goes. Each cell that collides rules out every place at which it would collide.
bool slide_in(Cells& cells, const Slider& free) {
  const int first = first_of(cells);
  Cells places = free.from(0);
  for (Cells collisions = cells; true;) {
    places = both(places, free.from(last_of(collisions) - first));
    if (!any(places)) return false;
    const int by = first_of(places) - first;
    collisions = without(cells, free.from(by));
    if (any(collisions)) continue;
    cells = Slider(cells).from(-by);
    return true;
  }
}

}  // namespace

Engine::Engine(const Board& board)
    : board_(board), dish_(cells_of({0, 0, board.size, board.size})) {}

void Engine::play_turn() {
  const Drop& drop = board_.drops[turn_];
  const Cells area = cells_of(drop);
  const std::size_t unbitten = bite(area);
  colonies_[count_++] = {area, (drop.x2 - drop.x1) * (drop.y2 - drop.y1),
                         static_cast<int>(turn_) + 1};
  move_from(restore_order(unbitten));
  for (std::size_t i = 0; i < count_; ++i) scores_[turn_] += colonies_[i].points;
  ++turn_;
}

std::size_t Engine::bite(const Cells& area) {
  std::size_t unchanged = count_;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count_; ++i) {
    Colony& colony = colonies_[i];
    if (any(both(colony.cells, area))) {
      unchanged = std::min(unchanged, i);
      colony.cells = without(colony.cells, area);
      if (!any(colony.cells) || !is_one_piece(colony.cells)) continue;
      colony.size = count_of(colony.cells);
    }
    if (kept != i) colonies_[kept] = colony;
    ++kept;
  }
  count_ = kept;
  return unchanged;
}

std::size_t Engine::restore_order(std::size_t unchanged) {
  const auto key_of = [](const Colony& colony) { return 64 * colony.size - colony.id; };
  for (std::size_t next = unchanged; next < count_; ++next) {
    const Colony colony = colonies_[next];
    std::size_t place = next;
    for (; place > 0 && key_of(colonies_[place - 1]) < key_of(colony); --place)
      colonies_[place] = colonies_[place - 1];
    colonies_[place] = colony;
    unchanged = std::min(unchanged, place);
  }
  return unchanged;
}

void Engine::move_from(std::size_t first) {
  Cells free = dish_;
  for (std::size_t i = 0; i < first; ++i) free = without(free, colonies_[i].cells);
  Slider room(free);
  std::size_t kept = first;
  for (std::size_t i = first; i < count_; ++i) {
    Colony colony = colonies_[i];
    if (!slide_in(colony.cells, room)) continue;
    free = without(free, colony.cells);
    room.hold(free);
    const Cells reach = spread(colony.cells);
    int touched = 0;
    for (std::size_t ahead = 0; ahead < kept; ++ahead)
      touched += static_cast<int>(any(both(reach, colonies_[ahead].cells))) * colonies_[ahead].size;
    colony.points = colony.size * touched;
    colonies_[kept++] = colony;
  }
  count_ = kept;
}

std::vector<std::vector<int>> Engine::answer() const {
  std::vector<std::vector<int>> lines(turn_);
  for (std::size_t i = 0; i < turn_; ++i) lines[i] = {scores_[i]};
  return lines;
}

State Engine::state() const {
  State state{{}, {}, {scores_.data(), scores_.data() + turn_}};
  for (std::size_t i = 0; i < count_; ++i) {
    Group& group = state.groups.emplace_back(Group{colonies_[i].id, {}});
    group.cells.reserve(static_cast<std::size_t>(colonies_[i].size));
    for (std::size_t word = 0; word < kWords; ++word) {
      for (std::uint64_t bits = colonies_[i].cells[word]; bits != 0;) {
        const auto bit = static_cast<int>(64 * word + take_lowest(bits));
        group.cells.push_back({bit / 16 + 1, bit % 16 + 1});
      }
    }
  }
  std::ranges::sort(state.groups, {}, &Group::id);
  return state;
}

}  // namespace lockstep::microbes::optimized
