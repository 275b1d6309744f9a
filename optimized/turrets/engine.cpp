#include "optimized/turrets/engine.h"

#include <algorithm>
#include <limits>

namespace lockstep::turrets::optimized {
namespace {

// A key has three fields. From the top they are:
//   14 signed bits   the power less the turn
//   10 bits          1023 less the turn of the last attack
//    8 bits          a place, which falls as row + column grows, and then as the column does
// The greatest power grows by more than 1 only in a turn that breaks a turret. So it stays under
// 5000 + 1000 + 99 * 20, and fits its field.
constexpr int kPowerShift = 18;
constexpr int kPowerUnit = 1 << kPowerShift;
constexpr int kAttackUnit = 1 << 8;
constexpr int kNeverAttacked = 1023 * kAttackUnit;

constexpr std::size_t place_in(std::int32_t key) { return static_cast<std::uint8_t>(key); }
constexpr int power_in(std::int32_t key) { return key >> kPowerShift; }

}  // namespace

Engine::Engine(const Board& board)
    : board_(board),
      columns_(static_cast<unsigned>(board.columns)),
      last_row_(static_cast<unsigned>((board.rows - 1) * board.columns)),
      all_((Cells{1} << (last_row_ + columns_)) - 1) {
  const unsigned cells = last_row_ + columns_;
  const auto byte = [](std::size_t value) { return static_cast<std::uint8_t>(value); };
  std::size_t broken = cells;
  for (unsigned row = 0, cell = 0; cell < cells; ++row) {
    first_column_ |= Cells{1} << cell;
    for (unsigned column = 0; column < columns_; ++column, ++cell) {
      const int power = board.powers.values()[cell];
      const std::uint8_t place = byte(UINT8_MAX - (row + column) * kMaxSize - column);
      cell_by_place_[place] = byte(cell);
      slots_[cell] = byte(power > 0 ? count_++ : --broken);
      keys_[slots_[cell]] = power * kPowerUnit + kNeverAttacked + place;
      standing_ |= Cells{power > 0} << cell;
      neighbours_[cell] = {byte(column + 1 < columns_ ? cell + 1 : cell - column),
                           byte(cell < last_row_ ? cell + columns_ : column),
                           byte(column > 0 ? cell - 1 : cell + columns_ - 1),
                           byte(row > 0 ? cell - columns_ : cell + last_row_)};
    }
  }
  last_column_ = first_column_ << (columns_ - 1);
}

inline Engine::Cells Engine::beside(Cells cells) const {
  // `% 64` changes nothing. It tells the compiler that these 128-bit shifts need no branch.
  const unsigned across = (columns_ - 1) % 64;
  return (cells & ~last_column_) << 1 | (cells & ~first_column_) >> 1 |
         (cells & last_column_) >> across | (cells & first_column_) << across;
}

inline Engine::Cells Engine::above_and_below(Cells cells) const {
  return (cells << columns_ % 64 | cells >> columns_ % 64 | cells << last_row_ |
          cells >> last_row_) &
         all_;
}

// The search spreads from the target, so that the walk back from the attacker can take its steps in
// order.
inline Engine::Cells Engine::grazed_by_shot() const {
  const Cells attacker = Cells{1} << attacker_;
  const Cells target = Cells{1} << target_;
  std::array<Cells, kCells> rings;  // NOLINT(*-member-init)
  std::size_t depth = 0;
  Cells unseen = standing_ ^ target;
  for (Cells ring = target; (ring & attacker) == 0; unseen ^= ring) {
    rings[depth++] = ring;
    ring = (beside(ring) | above_and_below(ring)) & unseen;
    if (ring != 0) continue;
    const Cells row = target | beside(target);
    return (row | above_and_below(row)) & standing_ & ~(attacker | target);
  }
  Cells path = 0;
  for (std::size_t cell = attacker_; --depth > 0; path |= Cells{1} << cell) {
    const std::uint8_t* next = neighbours_[cell].data();
    while ((rings[depth] >> *next & 1) == 0) ++next;
    cell = *next;
  }
  return path;
}

// A broken turret's key holds its true power.
inline void Engine::hit(std::size_t cell, int damage) {
  std::int32_t& key = keys_[slots_[cell]];
  const int power = power_in(key) + turn_ - 1 - damage;
  key = (power > 0 ? power - turn_ : power) * kPowerUnit + (key & (kPowerUnit - 1));
  if (power > 0) return;
  standing_ ^= Cells{1} << cell;
  std::int32_t& last = keys_[--count_];
  std::swap(slots_[cell], slots_[cell_by_place_[place_in(last)]]);
  std::swap(key, last);
}

void Engine::play_turn() {
  std::int32_t least = std::numeric_limits<std::int32_t>::max();
  std::int32_t greatest = std::numeric_limits<std::int32_t>::min();
  for (std::size_t slot = 0; slot < count_; ++slot) {
    least = std::min(least, keys_[slot]);
    greatest = std::max(greatest, keys_[slot]);
  }
  attacker_ = cell_by_place_[place_in(least)];
  target_ = cell_by_place_[place_in(greatest)];
  const int power = power_in(least) + turn_++ + board_.rows + board_.columns;
  keys_[slots_[attacker_]] = (power - turn_) * kPowerUnit + kNeverAttacked - turn_ * kAttackUnit +
                             static_cast<int>(place_in(least));
  grazed_ = grazed_by_shot();
  hit(target_, power);
  for (Cells left = grazed_; left != 0;) hit(take_lowest(left), power / 2);
}

int Engine::answer() const {
  return power_in(*std::max_element(keys_.data(), keys_.data() + count_)) + turn_;
}

State Engine::state() const {
  State state{{board_.rows, board_.columns}};
  std::size_t index = 0;
  for (const Cell cell : state.turrets.cells()) {
    const std::int32_t key = keys_[slots_[index]];
    Turret& turret = state.turrets[cell];
    turret.power = power_in(key) + (slots_[index] < count_ ? turn_ : 0);
    turret.last_attack = (kNeverAttacked - (key & kNeverAttacked)) / kAttackUnit;
    if ((grazed_ >> index & 1) != 0) turret.role = Role::grazed;
    if (turn_ > 0 && index == attacker_) turret.role = Role::attacker;
    if (turn_ > 0 && index == target_) turret.role = Role::target;
    ++index;
  }
  return state;
}

}  // namespace lockstep::turrets::optimized
