#include "fuzz/campaign/widening.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "base/format/edit.h"
#include "base/text.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::fuzz {
namespace {

using detail::Bound;
using detail::Box;

constexpr Number kUnbounded = Bound().most;
/// A field with no more values than this on a small board needs no bound.
constexpr std::uint64_t kFewValues = 8;
/// Some minutes' work.
constexpr double kMostWalksAtFirst = 1e8;
/// Each step walks the boards of the one before again, to pass them over, so it must add enough.
constexpr double kLeastGrowth = 1.5;
/// Later a step at most doubles its bound.
constexpr Number kLongestStepAtFirst = 4;

void add_bound(const detail::NumberSlot& slot, Number slack, Box& box) {
  const Field& field = slot.field;
  const bool is_wide = (slot.is_quantity() || slot.role == detail::Role::choice) &&
                       slot.letters == nullptr &&
                       detail::span_of(field.low, field.high) >= kFewValues;
  if ((slot.is_extent() || is_wide) &&
      std::ranges::count(box.bounds, field.name, &Bound::field) == 0)
    box.bounds.push_back({field.name, std::abs(detail::simplest(field)) + slack});
}

Box tightest_box(const detail::Inventory& fields) {
  Box box;
  for (const auto& number : fields.numbers) add_bound(number.slot, 0, box);
  // With only its plain value, no tile could be other than plain.
  for (const auto& grid : fields.grids) add_bound(grid.slot, 1, box);
  if (!fields.grids.empty()) box.bounds.push_back({nullptr, 0});
  return box;
}

/// More turns, figures and tiles bring more of the rules into play than a larger board does, and
/// far more than larger numbers.
double price_of(const Bound& bound, const detail::Inventory& fields) {
  if (bound.field == nullptr) return 1;
  for (const auto& [slot, value, names] : fields.numbers) {
    if (slot.field.name == bound.field && slot.is_extent()) return slot.is_size() ? 2 : 1;
  }
  return 5;
}

/// Some grids must have a shape, such as a ring of walls, that counting would take ages to come to.
bool has_boards_with_any_tiles(const detail::AnyFormat& format, Box box) {
  std::erase_if(box.bounds, [](const Bound& bound) { return bound.field == nullptr; });
  return estimate(format, box).boards > 0;
}

AnyBoard small_board(const Input& input) {
  Random random(0);
  return shrink(input, input.generate(random, 0), [](const AnyBoard&) { return true; },
                {.tries = 500})
      .board;
}

/// "N" for "the board size N", as a statement would have it.
std::string symbol_of(const char* field) {
  const std::string_view name = field;
  const std::string_view last = name.substr(name.rfind(' ') + 1);
  if (last.size() == 1 && std::isalpha(static_cast<unsigned char>(last.front())) != 0)
    return std::string(last);
  return detail::general_name_of(field);
}

}  // namespace

Widening::Widening(const Input& input) : format_(*input.format) {
  const detail::Inventory fields = specimen(format_);
  now_ = sized(tightest_box(fields));
  if (now_.estimate.walks > kMostWalksAtFirst || !has_boards_with_any_tiles(format_, now_.box))
    now_ = sized({{{nullptr, 0}}, small_board(input)});
  for (const Bound& bound : now_.box.bounds) {
    const double price = price_of(bound, fields);
    accounts_.push_back({price, price});
  }
}

Widening::Sized Widening::sized(Box box) const {
  detail::Estimate size = estimate(format_, box);
  return {std::move(box), std::move(size)};
}

Widening::Sized Widening::widened(std::size_t bound) const {
  const Number before = now_.box.bounds[bound].most;
  Box box = now_.box;
  Number& most = box.bounds[bound].most;
  for (detail::Wide step = 1;; step *= 2) {
    most = static_cast<Number>(std::min<detail::Wide>(before + step, kUnbounded));
    detail::Estimate size = estimate(format_, box, &now_.box);
    const detail::Estimate::OfBound seen = size.bounds[bound];
    if (!seen.is_binding && seen.farthest > before) most = seen.farthest;
    const bool is_enough = size.new_boards > (kLeastGrowth - 1) * now_.estimate.boards;
    if (is_enough || !seen.is_binding || step >= std::max(before, kLongestStepAtFirst))
      return {std::move(box), std::move(size)};
  }
}

bool Widening::widen() {
  std::vector<std::size_t> order(accounts_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](std::size_t bound) { return std::pair(accounts_[bound].spent, bound); });
  std::erase_if(order, [&](std::size_t bound) {
    return !now_.estimate.bounds[bound].is_binding || now_.box.bounds[bound].most == kUnbounded;
  });
  // A bound that adds no valid board by itself waits for as long as another does.
  for (const bool must_add : {true, false}) {
    for (const std::size_t bound : order) {
      Sized wider = widened(bound);
      if (must_add && wider.estimate.new_boards == 0) continue;
      const double growth = std::max(kLeastGrowth, wider.estimate.walks / now_.estimate.walks);
      accounts_[bound].spent += accounts_[bound].price * std::log2(growth);
      now_ = std::move(wider);
      return true;
    }
  }
  // The estimate may have missed a rare board that a bound keeps out, so the last step has none.
  Box whole = now_.box;
  bool is_wider = false;
  for (Bound& bound : whole.bounds) is_wider |= std::exchange(bound.most, kUnbounded) != kUnbounded;
  now_ = sized(whole);
  return is_wider;
}

std::string Widening::describe() const {
  std::vector<std::string> parts;
  for (std::size_t bound = 0; bound < accounts_.size(); ++bound) {
    if (now_.box.bounds[bound].most != kUnbounded) parts.push_back(describe(bound));
  }
  if (parts.empty())
    return now_.box.centre ? say("the sizes and turns of the board below") : say("any values");
  if (parts.size() == 1) return parts.front();
  return say("{others} and {last}", listed(std::span(parts).first(parts.size() - 1)), parts.back());
}

std::string Widening::describe(std::size_t bound) const {
  const auto [field, most] = now_.box.bounds[bound];
  const auto count = static_cast<std::uint64_t>(most);
  if (now_.box.centre) {
    return counted(
        count, "the sizes and turns of the board below, and at most {count} other value changed",
        "the sizes and turns of the board below, and at most {count} other values changed");
  }
  if (field == nullptr && most == 0) return say("only plain tiles");
  if (field == nullptr) {
    return counted(count, "at most {count} tile that is not plain",
                   "at most {count} tiles that are not plain");
  }
  const Number least = now_.estimate.bounds[bound].least;
  if (least < 0) return fmt::format("|{}| ≤ {}", symbol_of(field), most);
  return fmt::format("{} {} {}", symbol_of(field), least >= most ? "=" : "≤", most);
}

}  // namespace lockstep::fuzz
