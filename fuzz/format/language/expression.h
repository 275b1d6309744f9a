// The limits and conditions of a format file, and their values on a board.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <lockstep/detail/pass.h>

namespace lockstep::formats {

using detail::Wide;

struct Expression {
  enum class Kind : std::uint8_t {
    number,
    top,    ///< The top value at `place`.
    item,   ///< The value at `place` of the item that is `back` items before this one.
    other,  ///< The same of each earlier item in turn.
    item_number,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    equal,
    unequal,
    less,
    at_most,
    both,
    either,
    opposite,
    min,
    max,
    abs,
    nth,
    differ,
    tile,
  };

  Kind kind = Kind::number;
  std::vector<Expression> operands{};
  Number number = 0;
  std::size_t place = 0;
  std::size_t back = 0;

  static Expression constant(Number value) { return {.number = value}; }

  /// Calls `visit` for itself and for all its parts.
  template <class Visit>
  void for_each_part(const Visit& visit) const {
    visit(*this);
    for (const Expression& operand : operands) operand.for_each_part(visit);
  }
};

/// The board, or an item of it, cannot be what the format asks.
struct Unmet {
  std::string problem;
};

/// All that an expression may name.
struct Scope {
  std::span<const Number> top{};
  const detail::Tiles* grid = nullptr;
  std::span<const Number> items{};  ///< Of `width` places each.
  std::size_t width = 0;
  std::size_t index = 0;  ///< Of the item that is being looked at.
  /// Counts what one walk has done, which is bounded: see `spend`.
  std::int64_t* steps = nullptr;

  /// Throws Unmet once the walk has taken too many steps.
  void spend(std::size_t more) const;
  /// Throws Unmet where there is no such number, as for a division by zero.
  [[nodiscard]] Number value_of(const Expression& expression) const;
  /// A test of `previous` holds where there is no such item, and one of `other` must hold for each.
  [[nodiscard]] bool holds(const Expression& test) const;
};

/// What `tile` gives beyond the grid's edge.
inline constexpr Number kOffGrid = INT64_MIN;

}  // namespace lockstep::formats
