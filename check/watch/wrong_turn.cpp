#include "check/watch/wrong_turn.h"

#include <algorithm>

#include "base/text.h"

namespace lockstep::check {
namespace {

using Kind = Aspect::Kind;

constexpr std::size_t kLongestValue = 60;
constexpr std::size_t kLongestVariable = 600;

std::optional<Expected> expected_of(const Item& item, const Watched& board, int turn) {
  const GameValues game_values = item.binding->aspect.values_in(board.scene_after(turn), turn);
  const auto game_value = game_values.find(item.index);
  return game_value != game_values.end() ? item.binding->expected_for(game_value->second)
                                         : std::nullopt;
}

Path parent_of(Path path) {
  if (!path.keys.empty()) path.keys.pop_back();
  return path;
}

/// For a row that is kept in one small value with its column, that column, and the other way
/// round.
std::optional<Item> partner_of(const Item& item, std::span<const Binding> bindings) {
  Aspect other = item.binding->aspect;
  if (other.kind != Kind::row && other.kind != Kind::column) return std::nullopt;
  other.kind = other.kind == Kind::row ? Kind::column : Kind::row;
  const Path path = item.binding->path_to(item.index);
  if (path.keys.empty() || parent_of(path).ends_within_a_key()) return std::nullopt;
  for (const Binding& binding : bindings) {
    if (binding.aspect == other && parent_of(binding.path_to(item.index)) == parent_of(path))
      return Item{&binding, item.index};
  }
  return std::nullopt;
}

/// Fills in `variable` and `finding`.
void describe(const Watched& board, std::span<const Binding> bindings, const Item& item,
              WrongTurn& wrong) {
  const Variables& variables = board.variables_after(wrong.turn);
  const Expected expected = expected_of(item, board, wrong.turn).value();
  Path path = item.binding->path_to(item.index);
  while (!path.keys.empty() && !parent_of(path).ends_within_a_key() &&
         parent_of(path).in(variables) == nullptr)
    path = parent_of(path);
  const Value* actual = path.in(variables);
  std::optional<Value> right;
  if (actual != nullptr && actual->is_number() && expected.is_exact() && expected.value != kAbsent)
    right = Value::number(expected.value);
  if (const std::optional<Item> partner = partner_of(item, bindings); partner && right) {
    const Value* const pair = parent_of(path).in(variables);
    const std::optional<Expected> also = expected_of(*partner, board, wrong.turn);
    if (also && pair->written().size() <= kLongestValue) {
      right =
          pair->with(path.keys.back(), *right)
              .with(partner->binding->path_to(item.index).keys.back(), Value::number(also->value));
      actual = pair;
      path = parent_of(path);
    }
  }
  wrong.variable = path.written();
  const Aspect& aspect = item.binding->aspect;
  const Scene& scene = board.scene_after(wrong.turn);
  const std::string clause = aspect.state(scene, item.index);
  if (actual == nullptr) {
    wrong.finding =
        say("There is no {variable} after that turn, but {truth}.", wrong.variable, clause);
    return;
  }
  const std::string value = shortened(actual->written(), kLongestValue);
  const bool is_held_otherwise = right && aspect.number_stated(scene, item.index) != expected.value;
  wrong.finding = is_held_otherwise ? say("{variable} is {actual} after that turn, but {truth}, "
                                          "which your program would store as {expected}.",
                                          wrong.variable, value, clause, right.value().written())
                                    : say("{variable} is {actual} after that turn, but {truth}.",
                                          wrong.variable, value, clause);
}

Scene own_scene(const Watched& board, const Departure& departure) {
  const Scene& right = board.scene_after(departure.turn);
  Scene own = right;
  // Where a list has the figures' places, a grid of them would only draw them twice.
  const bool has_moved = std::ranges::any_of(
      departure.items, [](const Item& item) { return item.binding->aspect.kind <= Kind::column; });
  const bool has_occupants = std::ranges::any_of(departure.items, [](const Item& item) {
    return item.binding->aspect.kind == Kind::occupant || item.binding->aspect.kind == Kind::number;
  });
  for (const auto& [binding, index] : departure.items) {
    const Kind kind = binding->aspect.kind;
    if ((kind == Kind::occupant && has_moved) ||
        (kind == Kind::look && (has_moved || has_occupants)))
      continue;
    const std::int64_t reading = binding->read(board.variables_after(departure.turn), index);
    GameValue meaning = binding->meaning_of(reading);
    constexpr std::int64_t kLargestDrawn = 1'000'000;
    if (!meaning.is_code && kind != Kind::total)
      meaning.value = std::clamp(meaning.value, -kLargestDrawn, kLargestDrawn);
    binding->aspect.draw(right, index, meaning, own);
  }
  return own;
}

}  // namespace

WrongTurn wrong_turn_of(const Watched& board, std::span<const Binding> bindings,
                        const Departure& departure, const Slip& slip) {
  WrongTurn wrong{departure.turn, slip.step, own_scene(board, departure)};
  describe(board, bindings, slip.item, wrong);
  return wrong;
}

std::vector<WatchedVariable> watched_variables(const Watched& board,
                                               std::span<const Binding> bindings,
                                               const std::optional<Departure>& departure) {
  std::vector<WatchedVariable> watched;
  for (const std::string& name : variables_of(bindings)) {
    WatchedVariable& variable = watched.emplace_back(WatchedVariable{name, {}});
    for (int turn = 0; turn <= (departure ? departure->turn : board.turns_seen()); ++turn) {
      const Value* const value = Path{name}.in(board.variables_after(turn));
      variable.values.push_back(value != nullptr ? shortened(value->written(), kLongestVariable)
                                                 : "");
    }
    variable.goes_wrong = departure && std::ranges::any_of(departure->items, [&](const Item& item) {
                            return item.binding->table.path.variable == name;
                          });
  }
  return watched;
}

std::vector<std::string> variables_of(std::span<const Binding> bindings) {
  std::vector<std::string> names;
  for (const Binding& binding : bindings) {
    const std::string& name = binding.table.path.variable;
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

}  // namespace lockstep::check
