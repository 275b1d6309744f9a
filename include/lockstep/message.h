// Words for a person. A message is one whole sentence with a named place for each value, so that a
// translation can put the values in any order:
//
//   say("Santa {santa} is pushed to {cell}", id + 1, to)
//
// The values come in the order in which their names first appear. A place takes a format of the fmt
// library, as in {seconds:.1f}. A message that has no translation stays English.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include <lockstep/cell.h>

namespace lockstep {

namespace detail {

using Value = std::variant<std::int64_t, std::uint64_t, double, std::string_view, Cell>;

inline Value value_of(std::signed_integral auto number) { return std::int64_t{number}; }
inline Value value_of(std::unsigned_integral auto number) { return std::uint64_t{number}; }
inline Value value_of(double number) { return number; }
inline Value value_of(std::string_view text) { return text; }
inline Value value_of(const char& letter) { return std::string_view(&letter, 1); }
inline Value value_of(Cell cell) { return cell; }

/// The names of a pattern's places, each once, in order.
struct Places {
  constexpr explicit Places(std::string_view pattern) {
    for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
      pattern.remove_prefix(open + 1);
      const std::string_view name = pattern.substr(0, pattern.find_first_of(":}"));
      if (index_of(name) == count) names.at(count++) = name;
    }
  }

  [[nodiscard]] constexpr std::size_t index_of(std::string_view name) const {
    std::size_t index = 0;
    while (index < count && names[index] != name) ++index;
    return index;
  }

  std::array<std::string_view, 8> names{};
  std::size_t count = 0;
};

/// In the spoken language. Values beyond the pattern's places are left out.
std::string fill(std::string_view pattern, std::span<const Value> values);
std::string fill_untranslated(std::string_view pattern, std::span<const Value> values);

/// The name of a field or a total, with its number in the place that it may have for one.
inline std::string name_of(std::string_view name, int number) {
  return fill(name, std::array{value_of(number)});
}

/// Never defined: a call of it in a constant expression is the compile error.
void a_message_needs_one_named_place_for_each_value();

}  // namespace detail

/// The text of a message with this many values, checked when the program is compiled.
template <std::size_t kValues>
struct Pattern {
  consteval Pattern(const char* literal) : text(literal) {
    const detail::Places places(text);
    if (places.count != kValues || places.index_of("") < places.count) {
      detail::a_message_needs_one_named_place_for_each_value();
    }
  }

  std::string_view text;
};

/// A value is a number, a letter, a text or a Cell.
template <class... Values>
std::string say(Pattern<sizeof...(Values)> pattern, const Values&... values) {
  return detail::fill(pattern.text,
                      std::array<detail::Value, sizeof...(Values)>{detail::value_of(values)...});
}

/// The form that suits the count: `counted(12000, "{count} board", "{count} boards")` is
/// "12,000 boards".
std::string counted(std::uint64_t count, Pattern<1> one, Pattern<1> other);

/// "1, 2, 3".
std::string listed(std::span<const std::string> items);
std::string listed(std::span<const Cell> cells);

}  // namespace lockstep
