// Known mistakes. Each decision of a game is a plain function, and the reference makes it through
// a member of a type that it takes as a template parameter:
//
//   santa.stun = ask_(stun_after, santa, collision);
//
// With AsWritten that is a direct call. With ChangedRules the same engine is a mutant, so a game
// lists its decisions nowhere else, and any two mistakes combine.
#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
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

/// The rules, with some decisions made otherwise. `wrap`, `replace`, `adjust` and `always` make
/// one. A game has dozens, so each is erased by hand: std::function compiles slowly.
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
  ChangedRules& operator=(ChangedRules other);
  ~ChangedRules();

  template <class R, class... Args>
  R operator()(R (*decision)(Args...), std::type_identity_t<Args>... args) const {
    return Decision<R, Args...>{*this, changes_.size(), decision}(std::forward<Args>(args)...);
  }

  /// Where both change one decision, the second takes the first for the right one. But a change
  /// that replaces the decision would silence the other, so it goes underneath.
  friend ChangedRules operator+(ChangedRules first, ChangedRules second);

 private:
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

  template <class Function>
  static AnyFunction any_function(Function* function) {
    return reinterpret_cast<AnyFunction>(function);
  }

  template <class Body, class R, class... Args>
  static R call(void* body, const Decision<R, Args...>& right, Args... args) {
    return (*static_cast<Body*>(body))(right, std::forward<Args>(args)...);
  }

  template <class Body>
  static void* copy(const void* body) {
    return new Body(*static_cast<const Body*>(body));
  }

  template <class Body>
  static void destroy(void* body) {
    delete static_cast<Body*>(body);
  }

  /// Among the first `count`. It is `count` if none of them changes the decision.
  [[nodiscard]] std::size_t last_change(AnyFunction decision, std::size_t count) const {
    for (std::size_t i = count; i-- > 0;) {
      if (changes_[i].decision == decision) return i;
    }
    return count;
  }

  std::vector<Change> changes_;
};

/// `body(right, args...)` decides, and may call `right(args...)`.
template <class R, class... Args, class Body>
ChangedRules wrap(R (*decision)(Args...), Body body) {
  return {decision, std::move(body)};
}

/// `body(args...)` decides.
template <class R, class... Args, class Body>
ChangedRules replace(R (*decision)(Args...), Body body) {
  return {decision, [body](const auto& /*right*/, Args... args) { return body(args...); }, true};
}

/// `body(rightly, args...)` decides, given the right result.
template <class R, class... Args, class Body>
ChangedRules adjust(R (*decision)(Args...), Body body) {
  return {decision,
          [body](const auto& right, Args... args) { return body(right(args...), args...); }};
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

/// The engine that the harness makes from a board and some ChangedRules.
template <class Mutable>
using Mutant = Mutable;

}  // namespace detail

}  // namespace lockstep
