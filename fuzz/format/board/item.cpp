#include "fuzz/format/board/item.h"

#include <algorithm>
#include <optional>
#include <string>

#include "base/format/hunt.h"
#include "base/text.h"

namespace lockstep::formats {
namespace {

/// The cells of a board this large can be numbered in an int.
constexpr int kLongestSide = 30'000;
constexpr detail::Area kLargestArea{kLongestSide, kLongestSide};

Number key_of(Cell cell) { return static_cast<Number>(index_of(cell, kLargestArea)); }

/// Walks one value. Each test says whether the value may be that, and leaves it in its place. It
/// words its objection only if it is given somewhere to put it, as most are never shown.
class ValueWalker {
 public:
  ValueWalker(const Value& value, std::span<Number> values, int owner, WalkState& state)
      : value_(value), places_(values.subspan(value.place)), owner_(owner), state_(state) {}

  void walk_number() {
    const Domain domain(value_, state_.scope, owner_);
    const Number before =
        value_.codes.empty() ? places_[0] : domain.index_of(places_[0]).value_or(0);
    Number index = domain.slot().is_count() ? ask_count(before, domain)
                                            : state_.pass.number(before, domain.slot());
    name_limits(value_, state_.pass);
    if (!state_.pass.changes_values()) return;
    const auto test = [&](Number candidate, std::string* why) {
      return allows_number(domain.value_at(candidate), domain, why);
    };
    if (!test(index, nullptr)) {
      const bool goes_up = index > before || state_.pass.source_of_new_values() != nullptr;
      index = mend({domain.indices(), index, goes_up, hints(domain), state_.claims.size()}, test);
    }
    if (domain.slot().is_count())
      state_.counts[value_.place].items.resize(static_cast<std::size_t>(index),
                                               detail::AnyPass::kNewItem);
    if (value_.is_distinct) claim(&value_, places_[0]);
  }

  void walk_cell(const CellRule& rule) {
    const detail::Area area = area_of(rule.size.value());
    const auto line_at = [&](std::size_t place) {
      return static_cast<int>(places_[place]) + 1 - rule.origin;
    };
    Cell cell = state_.pass.cell({line_at(0), line_at(1)},
                                 {value_.field.c_str(), owner_, area, false, rule.origin});
    if (!state_.pass.changes_values()) return;
    const auto test = [&](Number candidate, std::string* why) {
      cell = cell_at(static_cast<std::size_t>(candidate), area);
      return allows_cell(cell, area, rule, why);
    };
    if (const auto index = static_cast<Number>(index_of(cell, area)); !test(index, nullptr))
      mend({{"", 0, area.rows * area.columns - 1}, index, true, {}, state_.claims.size()}, test);
    if (rule.is_own || value_.is_distinct) claim(rivals_of(rule), key_of(cell));
    if (!rule.on) return;
    const Number tile = state_.scope.value_of(*rule.on);
    claim(&state_.format.lines[rule.grid], key_of(cell), tile);
    if (state_.domains.contains(rule.grid))
      state_.board.blocks[rule.grid].values[index_of(cell, area)] = tile;
  }

 private:
  [[nodiscard]] std::string name() const { return detail::name_of(value_.field, owner_); }

  Number ask_count(Number before, const Domain& domain) {
    // A board that has yet to be filled in may hold anything.
    const Number length = std::clamp<Number>(before, 0, kLongestList);
    const auto items = state_.pass.count(static_cast<int>(length), domain.slot());
    if (!items) return before;
    state_.counts[value_.place] = {static_cast<std::size_t>(length), *items, domain.indices().low};
    return std::ssize(*items);
  }

  [[nodiscard]] detail::Area area_of(const Size& size) const {
    const Number rows = state_.scope.value_of(size.rows);
    const Number columns = state_.scope.value_of(size.columns);
    if (std::min(rows, columns) < 1 || std::max(rows, columns) > kLongestSide) {
      throw Unmet{say(
          "{figure} would be on a board of {rows} by {columns}; a side must be from 1 to {limit}",
          name(), rows, columns, kLongestSide)};
    }
    return {static_cast<int>(rows), static_cast<int>(columns)};
  }

  /// The hunt starts from a value that the test does not allow.
  template <class Test>
  Number mend(const detail::Hunt& hunt, const Test& test) {
    if (state_.breach == Breach::mend) {
      const auto is_allowed = [&](Number candidate) { return test(candidate, nullptr); };
      if (const std::optional<Number> found =
              detail::find_allowed(hunt, state_.random(), is_allowed))
        return *found;
    }
    std::string why;
    test(hunt.from, &why);
    if (state_.breach == Breach::refuse) throw Unmet{why};
    throw Unmet{say("no value is left for {field}; for example, {problem}", name(), why)};
  }

  [[nodiscard]] std::vector<Number> hints(const Domain& domain) const {
    std::vector<Number> found;
    for (const Condition& condition : value_.conditions) {
      if (!condition.bound || state_.scope.holds(condition.test)) continue;
      if (const auto index = domain.index_of(state_.scope.value_of(*condition.bound)))
        found.push_back(*index);
    }
    return found;
  }

  [[nodiscard]] const WalkState::Claim* holder(const void* what, Number key) const {
    const auto found = state_.claims.find({what, key});
    return found != state_.claims.end() ? &found->second : nullptr;
  }

  /// A cell of one's own is shared with no other such, and a distinct one with none of its list.
  [[nodiscard]] const void* rivals_of(const CellRule& rule) const {
    return rule.is_own ? nullptr : &value_;
  }

  void claim(const void* what, Number key, Number tile = 0) {
    const auto [entry, is_new] = state_.claims.insert({{what, key}, {&value_, owner_, tile}});
    if (is_new) state_.claimed.push_back(entry);
  }

  template <class Written>
  bool meets_conditions(const Written& written, std::string* why) const {
    state_.scope.spend(1);
    const auto broken = std::ranges::find_if(value_.conditions, [&](const Condition& condition) {
      return !state_.scope.holds(condition.test);
    });
    if (broken != value_.conditions.end() && why != nullptr)
      *why = against_format(say("{field} is {value}", name(), written()), broken->text);
    return broken == value_.conditions.end();
  }

  bool allows_number(Number number, const Domain& domain, std::string* why) {
    places_[0] = number;
    const WalkState::Claim* const first = value_.is_distinct ? holder(&value_, number) : nullptr;
    if (first == nullptr) return meets_conditions([&] { return domain.written(number); }, why);
    state_.scope.spend(4);
    if (why != nullptr) {
      *why = say("{field} is {value}, as {other} is; no two may be equal", name(),
                 domain.written(number), detail::name_of(value_.field, first->owner));
    }
    return false;
  }

  bool allows_cell(Cell cell, detail::Area area, const CellRule& rule, std::string* why) {
    state_.scope.spend(4);
    const Cell written = detail::as_written(cell, rule.origin);
    places_[0] = written.row;
    places_[1] = written.column;
    if (const WalkState::Claim* const first = holder(rivals_of(rule), key_of(cell))) {
      if (why != nullptr) {
        *why = say("{figure} starts on {cell}, as {other} does; each needs a cell of its own",
                   name(), written, detail::name_of(first->value->field, first->owner));
      }
      return false;
    }
    if (rule.on && !can_be_on(state_.scope.value_of(*rule.on), cell, area, rule.grid)) {
      if (why != nullptr)
        *why = say("{figure} is {cell}, whose tile is not the one that it must be on", name(),
                   written);
      return false;
    }
    return meets_conditions([&] { return to_string(written); }, why);
  }

  /// A grid that is still to come will make way for the cell, except at its border. So does one
  /// that has come, if nothing else depends on its tiles.
  [[nodiscard]] bool can_be_on(Number tile, Cell cell, detail::Area area, std::size_t grid) const {
    const Line& line = state_.format.lines[grid];
    if (const WalkState::Claim* const pin = holder(&line, key_of(cell))) return pin->tile == tile;
    const bool may_mend = state_.breach == Breach::mend;
    if (const auto domain = state_.domains.find(grid); domain != state_.domains.end()) {
      const Value& tiles = line.values.front();
      const bool is_free = line.clauses.empty() && tiles.conditions.empty() && !tiles.is_distinct &&
                           !state_.format.looks_at_tiles;
      return state_.board.blocks[grid].at(cell) == tile ||
             (may_mend && is_free && domain->second.index_of(tile));
    }
    return !may_mend || !is_on_border(cell, area) ||
           std::ranges::none_of(line.clauses, [&](const Clause& clause) {
             const auto* const border = std::get_if<Border>(&clause.rule);
             return border != nullptr && border->value.kind == Expression::Kind::number &&
                    border->value.number != tile;
           });
  }

  const Value& value_;
  std::span<Number> places_;
  int owner_;
  WalkState& state_;
};

}  // namespace

Random& WalkState::random() {
  Random* const source = pass.source_of_new_values();
  return source != nullptr ? *source : fixed_random;
}

void WalkState::keep_first_claims(std::size_t count) {
  for (; claimed.size() > count; claimed.pop_back()) claims.erase(claimed.back());
}

std::vector<Pin> WalkState::pins_on(std::size_t grid) const {
  std::vector<Pin> pins;
  for (const auto& [key, claim] : claims) {
    if (key.first != &format.lines[grid]) continue;
    pins.push_back({cell_at(static_cast<std::size_t>(key.second), kLargestArea), claim.tile,
                    say("{figure} is on {value}", detail::name_of(claim.value->field, claim.owner),
                        domains.at(grid).written(claim.tile))});
  }
  return pins;
}

void walk_values(const Line& line, std::span<Number> values, std::size_t index, WalkState& state) {
  const int owner = line.kind == Line::Kind::list ? static_cast<int>(index) + 1 : 0;
  for (const Value& value : line.values) {
    ValueWalker walker(value, values, owner, state);
    value.cell ? walker.walk_cell(*value.cell) : walker.walk_number();
  }
}

void name_limits(const Value& value, detail::AnyPass& pass) {
  if (!value.codes.empty()) return pass.name_limits({});
  pass.name_limits({value.least_situation.c_str(), value.greatest_situation.c_str()});
}

}  // namespace lockstep::formats
