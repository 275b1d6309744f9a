// Known mistakes. Each decision of a game is a plain function, and the reference makes it through
// a member of a type that it takes as a template parameter:
//
//   if (ask_(is_off, board, cell)) ...
//
// With AsWritten that is a direct call. With ChangedRules the same engine is a mutant, so a game
// lists its decisions nowhere else, and any two mistakes combine.
//
// A decision takes only what the right rule needs. A mistake that needs more adds a parameter to
// its own body, after the decision's. That is a reference to what the engine's `position()`
// returns, or a `const ChangedRules&` through which to ask other decisions, or one of each:
//
//   adjust(merges, [](bool rightly, int on_the_cell, const Position& game) {
//     return rightly && game.turn < game.board.turns;
//   })
#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <typeinfo>
#include <utility>
#include <vector>

namespace lockstep {

struct AsWritten {
  template <class R, class... Args>
  [[gnu::always_inline]] R operator()(R (*decision)(Args...),
                                      std::type_identity_t<Args>... args) const {
    return decision(std::forward<Args>(args)...);
  }
};

class ChangedRules;

namespace detail {

/// What an engine's `position()` returns. It is empty until the engine has been constructed.
struct AnyPosition {
  void* address = nullptr;
  const std::type_info* type = nullptr;
};

/// The argument for each parameter that a body has after the decision's.
class Extra {
 public:
  explicit Extra(const ChangedRules& rules) : rules_(rules) {}

  operator const ChangedRules&() const { return rules_; }

  template <class Position>
    requires(std::is_class_v<Position> && !std::same_as<const Position, const ChangedRules>)
  operator Position&() const {
    return *static_cast<Position*>(position(typeid(Position)));
  }

 private:
  /// Throws std::logic_error unless the engine has a position of this type.
  [[nodiscard]] void* position(const std::type_info& type) const;

  const ChangedRules& rules_;
};

template <class Body, class... Args>
decltype(auto) call_body(Body& body, const ChangedRules& rules, Args&&... args) {
  if constexpr (std::is_invocable_v<Body&, Args...>) {
    return body(std::forward<Args>(args)...);
  } else if constexpr (std::is_invocable_v<Body&, Args..., Extra>) {
    return body(std::forward<Args>(args)..., Extra(rules));
  } else {
    static_assert(std::is_invocable_v<Body&, Args..., Extra, Extra>,
                  "lockstep: a mistake's function must take its decision's parameters, and after "
                  "those only the engine's position or the ChangedRules");
    return body(std::forward<Args>(args)..., Extra(rules), Extra(rules));
  }
}

template <class Engine>
class PositionedMutant;

}  // namespace detail

/// The rules, with some decisions made otherwise. `wrap`, `replace`, `adjust` and `always` make
/// one. A game has dozens, and std::function compiles slowly, so their types are erased by hand.
///
/// Decisions are told apart by their addresses. A linker that gives equal functions one address
/// (--icf=all) would make a change apply to the wrong decision, so in a program that was linked
/// like that, making a change throws std::logic_error.
class ChangedRules {
 public:
  /// A decision as the first `changes` of some rules leave it.
  template <class R, class... Args>
  struct Decision {
    using Call = R (*)(void* body, const Decision& right, Args...);

    R operator()(Args... args) const {
      const std::size_t last = rules.last_change(any_function(written), changes);
      if (last == changes) return written(std::forward<Args>(args)...);
      const Change& change = rules.changes_[last];
      return reinterpret_cast<Call>(change.call)(change.body.get(), {rules, last, written},
                                                 std::forward<Args>(args)...);
    }

    const ChangedRules& rules;
    std::size_t changes;
    R (*written)(Args...);
  };

  ChangedRules();
  template <class R, class... Args, class Body>
  ChangedRules(R (*decision)(Args...), Body body, bool replaces = false)
      : ChangedRules(any_function(decision), any_function(call<Body, R, Args...>),
                     new Body(std::move(body)), copy<Body>, destroy<Body>, replaces) {}
  /// A body may remember things, so each game gets a copy of its own.
  ChangedRules(const ChangedRules& other);
  ChangedRules(ChangedRules&& other) noexcept;
  ChangedRules& operator=(ChangedRules other);
  ~ChangedRules();

  template <class R, class... Args>
  R operator()(R (*decision)(Args...), std::type_identity_t<Args>... args) const {
    return Decision<R, Args...>{*this, changes_.size(), decision}(std::forward<Args>(args)...);
  }

  /// Where both change one decision, the second sees the first one's result as the right one. But
  /// a change that replaces the decision would silence the other, so it is always applied first.
  friend ChangedRules operator+(ChangedRules first, ChangedRules second);

 private:
  friend class detail::Extra;
  template <class Engine>
  friend class detail::PositionedMutant;

  using AnyFunction = void (*)();

  struct Change {
    AnyFunction decision = nullptr;
    AnyFunction call = nullptr;
    std::unique_ptr<void, void (*)(void*)> body;
    void* (*copy_body)(const void*) = nullptr;
    bool replaces = false;
  };

  ChangedRules(AnyFunction decision, AnyFunction caller, void* body, void* (*copier)(const void*),
               void (*deleter)(void*), bool replaces);

  /// A copy whose bodies see this position, which must outlive it.
  [[nodiscard]] ChangedRules seeing(const detail::AnyPosition& position) const;

  template <class Function>
  static AnyFunction any_function(Function* function) {
    return reinterpret_cast<AnyFunction>(function);
  }

  template <class Body, class R, class... Args>
  static R call(void* body, const Decision<R, Args...>& right, Args... args) {
    return detail::call_body(*static_cast<Body*>(body), right.rules, right,
                             std::forward<Args>(args)...);
  }

  template <class Body>
  static void* copy(const void* body) {
    return new Body(*static_cast<const Body*>(body));
  }

  template <class Body>
  static void destroy(void* body) {
    delete static_cast<Body*>(body);
  }

  /// The index of the last change to a decision among the first `count`, or `count` if there is
  /// none.
  [[nodiscard]] std::size_t last_change(AnyFunction decision, std::size_t count) const {
    for (std::size_t i = count; i-- > 0;) {
      if (changes_[i].decision == decision) return i;
    }
    return count;
  }

  std::vector<Change> changes_;
  const detail::AnyPosition* position_ = nullptr;
};

/// `body(right, args...)` decides, and may call `right(args...)`.
template <class R, class... Args, class Body>
ChangedRules wrap(R (*decision)(Args...), Body body) {
  return {decision, std::move(body)};
}

/// `body(args...)` decides.
template <class R, class... Args, class Body>
ChangedRules replace(R (*decision)(Args...), Body body) {
  const auto decide = [body](const auto& right, Args... args) mutable {
    return detail::call_body(body, right.rules, args...);
  };
  return {decision, decide, true};
}

/// `body(rightly, args...)` decides, given the right result.
template <class R, class... Args, class Body>
ChangedRules adjust(R (*decision)(Args...), Body body) {
  const auto decide = [body](const auto& right, Args... args) mutable {
    return detail::call_body(body, right.rules, right(args...), args...);
  };
  return {decision, decide};
}

/// The result is this one, whatever is asked.
template <class R, class... Args, class Result>
ChangedRules always(R (*decision)(Args...), Result result) {
  return {decision, [result](const auto& /*right*/, Args...) -> R { return result; }, true};
}

struct Mistake {
  const char* name = "";
  const char* rule = "";
  const char* description = "";  ///< A sentence that states the wrong rule.
  ChangedRules change;
};

using Mistakes = std::vector<Mistake>;

namespace detail {

template <class Engine>
concept ShowsPosition =
    !std::is_final_v<Engine> &&
    std::constructible_from<Engine, const typename Engine::Board&, ChangedRules> &&
    requires(Engine& engine) {
      { &engine.position() } -> std::convertible_to<void*>;
    };

/// An engine whose mistakes can see its position. AnyPosition is the first base so that it exists
/// while the engine is being constructed.
template <class Engine>
class PositionedMutant : private AnyPosition, public Engine {
 public:
  explicit PositionedMutant(const typename Engine::Board& board, const ChangedRules& rules = {})
      : Engine(board, rules.seeing(*this)) {
    AnyPosition::address = &Engine::position();
    AnyPosition::type = &typeid(decltype(Engine::position()));
  }

  // A copy's rules would go on seeing the position of the original.
  PositionedMutant(const PositionedMutant&) = delete;
  PositionedMutant& operator=(const PositionedMutant&) = delete;
};

/// The engine that the harness makes from a board and some ChangedRules.
template <class Mutable>
using Mutant = std::conditional_t<ShowsPosition<Mutable>, PositionedMutant<Mutable>, Mutable>;

}  // namespace detail

}  // namespace lockstep
