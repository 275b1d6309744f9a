// Checks a game's name and its engines, on which all of its other members rest. Each slip gets one
// compile error that names it.
#pragma once

#include <concepts>
#include <string_view>

#include <lockstep/game.h>

/// A static_assert that also counts toward `is_right`, so that checks which would only repeat the
/// slip in other words can be skipped.
#define LOCKSTEP_CHECK(message, ...)                  \
  static_assert((__VA_ARGS__), "lockstep: " message); \
  is_right = is_right && (__VA_ARGS__)

namespace lockstep::detail {

template <class E>
concept HasState = std::is_object_v<StateOf<E>>;

/// The compiler prints the type as it instantiates this.
template <class TypeWithNoEquals>
consteval bool check_equality() {
  static_assert(
      std::is_void_v<TypeWithNoEquals>,
      "lockstep: the State and all that it holds need an operator==. Add `bool "
      "operator==(const T&) const = default;` to the TypeWithNoEquals named here. If "
      "the State's own == leaves it out, list the members that count in LOCKSTEP_MEMBERS");
  return std::is_void_v<TypeWithNoEquals>;
}

// clang-format off
template <class E>
consteval bool check_engine() {
  bool is_right = true;
  LOCKSTEP_CHECK("an engine needs `using Board = ...;`", requires { typename E::Board; });
  if constexpr (requires { typename E::Board; }) {
    LOCKSTEP_CHECK("an engine needs a constructor that takes a `const Board&`",
                   std::constructible_from<E, const typename E::Board&>);
  }
  LOCKSTEP_CHECK("an engine needs `void play_turn()`", requires(E& engine) { engine.play_turn(); });
  LOCKSTEP_CHECK("an engine needs `bool over() const`",
                 requires(const E& engine) { { engine.over() } -> std::same_as<bool>; });
  LOCKSTEP_CHECK("an engine needs `State state() const`", HasState<E>);
  if constexpr (HasState<E>) is_right = check_equality<Incomparable<StateOf<E>>>() && is_right;
  LOCKSTEP_CHECK("an engine needs `answer() const`, which gives a number, a vector of numbers or "
                 "a vector of such lines",
                 requires(const E& engine) { { engine.answer() } -> Answer; });
  return is_right;
}

template <class G>
consteval bool check_game() {
  bool is_right = true;
  LOCKSTEP_CHECK("a game needs `static constexpr auto kName = \"...\";`",
                 requires { { G::kName } -> std::convertible_to<std::string_view>; });
  LOCKSTEP_CHECK("a game needs `using Reference = ...;`", requires { typename G::Reference; });
  LOCKSTEP_CHECK("a game needs `using Optimized = ...;`", requires { typename G::Optimized; });
  if constexpr (requires { typename G::Reference; typename G::Optimized; }) {
    if constexpr (check_engine<typename G::Reference>() && check_engine<typename G::Optimized>()) {
      LOCKSTEP_CHECK("`Reference` and `Optimized` must have the same Board",
                     std::same_as<BoardOf<G>, typename G::Optimized::Board>);
      LOCKSTEP_CHECK("`Reference` and `Optimized` must give the same type of State",
                     std::same_as<GameState<G>, StateOf<typename G::Optimized>>);
    } else {
      return false;
    }
  }
  return is_right;
}
// clang-format on

}  // namespace lockstep::detail

#undef LOCKSTEP_CHECK
