#include "base/format/enumeration.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include <lockstep/detail/steps.h>

#include "base/format/inventory.h"

namespace lockstep::detail {
namespace {

using Taken = std::vector<Number>;  // In rising order.

Wide magnitude_of(Number value) { return value < 0 ? -Wide{value} : value; }

/// Gives a board one of the combinations of values that a box allows. Which one is for `choose`.
class BoxPass : public AnyPass {
 public:
  explicit BoxPass(const Box& box) : box_(box), reached_(box.bounds.size()) {}

  /// The board, if it is valid but for its promise.
  std::optional<AnyBoard> fill(const AnyFormat& format) {
    AnyBoard board = box_.centre.value_or(format.empty_board);
    format.walk(*this, board);
    return is_rejected_ ? std::nullopt : std::optional(std::move(board));
  }

  [[nodiscard]] bool is_outside(const Box& inner) const {
    const auto keeps = [](Wide reached, const Bound& bound) { return reached <= bound.most; };
    return !std::ranges::equal(reached_, inner.bounds, keeps);
  }

  Number number(Number value, const NumberSlot& slot) override {
    if (box_.centre && slot.is_extent()) {
      if (within(slot.field, value) != value) give_up();
      return value;
    }
    const auto usual = box_.centre ? std::optional(value) : std::nullopt;
    if (!slot.is_distinct()) return take(slot, usual, {});
    Taken& taken = values_taken_[slot.field.name];
    return claim(take(slot, usual, taken), taken);
  }

  Cell cell(Cell cell, const CellSlot& slot) override {
    const int columns = slot.area.columns;
    const auto index =
        static_cast<int>(take({.field = {"", 0, slot.area.rows * columns - 1}},
                              box_.centre ? std::optional(index_of(cell, slot)) : std::nullopt,
                              slot.is_own ? std::span(cells_taken_) : std::span<Number>()));
    if (slot.is_own) claim(index, cells_taken_);
    return {index / columns + 1, index % columns + 1};
  }

  bool grid(Tiles& tiles, Area area, const NumberSlot& slot) override {
    Tiles chosen{area, {}};
    for (const Cell cell : Rectangle{{1, 1}, area.rows, area.columns})
      chosen.values.push_back(take(slot, box_.centre ? tiles.at(cell) : simplest(slot.field), {}));
    tiles = std::move(chosen);
    return true;
  }

  std::optional<std::vector<int>> count(int size, const NumberSlot& slot) override {
    const auto length = static_cast<std::size_t>(number(size, slot));
    return box_.centre ? std::nullopt : std::optional(std::vector(length, kNewItem));
  }

  void occupy(Cell cell, const CellSlot& slot) override {
    if (std::ranges::binary_search(cells_taken_, index_of(cell, slot))) give_up();
    claim(index_of(cell, slot), cells_taken_);
  }

  void reject(const std::string& /*problem*/) override { is_rejected_ = true; }

 protected:
  /// One of `count`, from 0. With `starts_usual`, the first is the usual value.
  virtual std::uint64_t choose(std::uint64_t count, bool starts_usual, const NumberSlot& slot) = 0;
  virtual void note_bound(std::size_t /*index*/, bool /*is_binding*/, const Field& /*range*/) {}

 private:
  static Number index_of(Cell cell, const CellSlot& slot) {
    return (cell.row - 1) * slot.area.columns + cell.column - 1;
  }

  static Number claim(Number value, Taken& taken) {
    return *taken.insert(std::ranges::upper_bound(taken, value), value);
  }

  [[noreturn]] void give_up() {
    is_rejected_ = true;
    throw Rejected();
  }

  [[nodiscard]] std::optional<std::size_t> bound_on(const char* field) const {
    const auto found = std::ranges::find(box_.bounds, field, &Bound::field);
    if (found == box_.bounds.end()) return std::nullopt;
    return found - box_.bounds.begin();
  }

  Number take(const NumberSlot& slot, std::optional<Number> usual, std::span<const Number> taken) {
    const std::optional<std::size_t> unusual = usual ? bound_on(nullptr) : std::nullopt;
    const bool must_be_usual = unusual && reached_[*unusual] == box_.bounds[*unusual].most;
    const std::optional<std::size_t> bound = bound_on(slot.field.name);
    Field range = slot.field;
    if (bound) {
      const Number most = box_.bounds[*bound].most;
      range = {"", std::max(range.low, -most), std::min(range.high, most)};
      const bool is_cut = range.low != slot.field.low || range.high != slot.field.high;
      note_bound(*bound, is_cut && !must_be_usual, range);
    }
    if (unusual) note_bound(*unusual, must_be_usual && range.low < range.high, {});
    const Number value = pick(range, slot, usual, must_be_usual, taken);
    if (bound) reached_[*bound] = std::max(reached_[*bound], magnitude_of(value));
    if (unusual && value != usual) ++reached_[*unusual];
    return value;
  }

  /// The usual value comes first, and then the others from the lowest.
  Number pick(const Field& range, const NumberSlot& slot, std::optional<Number> usual,
              bool must_be_usual, std::span<const Number> taken) {
    taken = {std::ranges::lower_bound(taken, range.low),
             std::ranges::upper_bound(taken, std::max(range.low, range.high))};
    const Wide free = Wide{range.high} - range.low + 1 - std::ssize(taken);
    const bool has_usual =
        usual && within(range, *usual) == *usual && !std::ranges::binary_search(taken, *usual);
    if (free <= 0 || (must_be_usual && !has_usual)) give_up();
    if (must_be_usual) return *usual;
    const auto count = static_cast<std::uint64_t>(std::min<Wide>(free, INT64_MAX));
    const auto place = static_cast<Number>(count == 1 ? 0 : choose(count, has_usual, slot));
    if (has_usual && place == 0) return *usual;
    const auto free_value_at = [&](Number index) {
      Number value = range.low + index;
      for (const Number other : taken) value += other <= value ? 1 : 0;
      return value;
    };
    if (!has_usual) return free_value_at(place);
    const Number before = free_value_at(place - 1);
    return before < *usual ? before : free_value_at(place);
  }

  const Box& box_;
  std::vector<Wide> reached_;  // For each bound, how far this board has gone.
  Taken cells_taken_;
  std::map<const char*, Taken> values_taken_;
  bool is_rejected_ = false;
};

class CountingPass final : public BoxPass {
 public:
  CountingPass(const Box& box, std::vector<Enumeration::Digit>& digits)
      : BoxPass(box), digits_(digits) {}

 private:
  std::uint64_t choose(std::uint64_t count, bool /*starts_usual*/,
                       const NumberSlot& slot) override {
    if (used_ == digits_.size()) digits_.push_back({0, count, slot.is_extent()});
    return digits_[used_++].value;
  }

  std::vector<Enumeration::Digit>& digits_;
  std::size_t used_ = 0;
};

class ProbingPass final : public BoxPass {
 public:
  ProbingPass(const Box& box, Random& random, Estimate& estimate)
      : BoxPass(box), random_(random), estimate_(estimate) {}

  double weight = 1;  ///< How many walks this one stands for.

 private:
  std::uint64_t choose(std::uint64_t count, bool starts_usual,
                       const NumberSlot& /*slot*/) override {
    // Even draws would spend all the unusual values on the first few tiles.
    constexpr int kUsualPercent = 90;
    if (starts_usual && random_.chance(kUsualPercent)) {
      weight *= 100.0 / kUsualPercent;
      return 0;
    }
    const Number first = starts_usual ? 1 : 0;
    weight *= (static_cast<double>(count) - static_cast<double>(first)) *
              (starts_usual ? 100.0 / (100 - kUsualPercent) : 1);
    return static_cast<std::uint64_t>(
        random_.between<Number>(first, static_cast<Number>(count) - 1));
  }

  void note_bound(std::size_t index, bool is_binding, const Field& range) override {
    Estimate::OfBound& seen = estimate_.bounds[index];
    seen.is_binding |= is_binding;
    seen.least = std::min(seen.least, range.low);
    seen.farthest = std::max({seen.farthest, -range.low, range.high});
  }

  Random& random_;
  Estimate& estimate_;
};

}  // namespace

Estimate estimate(const AnyFormat& format, const Box& box, const Box* inner) {
  constexpr int kProbes = 300;
  Estimate found{.bounds = std::vector<Estimate::OfBound>(box.bounds.size())};
  Random random(0);
  for (int probe = 0; probe < kProbes; ++probe) {
    note_step();
    ProbingPass pass(box, random, found);
    const std::optional<AnyBoard> board = pass.fill(format);
    found.walks += pass.weight / kProbes;
    if (!board || !format.promise_broken_by(*board).empty()) continue;
    found.boards += pass.weight / kProbes;
    if (inner != nullptr && pass.is_outside(*inner)) found.new_boards += pass.weight / kProbes;
  }
  return found;
}

Enumeration::Enumeration(const AnyFormat& format, Box box, std::optional<Box> inner)
    : format_(format), box_(std::move(box)), inner_(std::move(inner)) {}

bool Enumeration::deal(std::uint64_t part, const Visit& visit) {
  while (!has_ended_) {
    const std::size_t known = digits_.size();
    std::optional<AnyBoard> first = walk();
    const std::size_t shared = shared_digits(known);
    const bool is_wanted = next_part_++ == part;
    bool goes_on = visit(is_wanted ? std::move(first) : std::nullopt);
    while (is_wanted && goes_on && count_up(shared)) goes_on = visit(walk());
    digits_.resize(shared);
    has_ended_ = !count_up(0);
    if (is_wanted || !goes_on) return true;
  }
  return false;
}

std::optional<AnyBoard> Enumeration::walk() {
  CountingPass pass(box_, digits_);
  std::optional<AnyBoard> board = pass.fill(format_);
  const bool is_due =
      board && (!inner_ || pass.is_outside(*inner_)) && format_.promise_broken_by(*board).empty();
  return is_due ? std::move(board) : std::nullopt;
}

std::size_t Enumeration::shared_digits(std::size_t at_least) const {
  constexpr double kMostBoards = 2048;
  std::size_t shared = digits_.size();
  // The first board says nothing of how many there are with another extent.
  for (double boards = 1; shared > at_least && !digits_[shared - 1].is_extent; --shared) {
    boards *= static_cast<double>(digits_[shared - 1].count);
    if (boards > kMostBoards && shared < digits_.size()) break;
  }
  return shared;
}

bool Enumeration::count_up(std::size_t kept) {
  while (digits_.size() > kept && ++digits_.back().value == digits_.back().count)
    digits_.pop_back();
  return digits_.size() > kept;
}

}  // namespace lockstep::detail
