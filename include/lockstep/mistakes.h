// Known mistakes. Each decision of a game is a plain function, and the reference makes it through
// a member of a type that it takes as a template parameter:
//
//   santa.stun = ask_(stun_after, santa, collision);
//
// With AsWritten that is a direct call. With ChangedRules the same engine is a mutant, so a game
// lists its decisions nowhere else, and any two mistakes combine.
#pragma once

#include <any>
#include <cstddef>
#include <functional>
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
/// one.
class ChangedRules {
 public:
  /// A decision as the first `changes` of some rules leave it.
  template <class R, class... Args>
  struct Decision {
    using Body = std::function<R(const Decision& right, Args...)>;

    R operator()(Args... args) const {
      for (std::size_t i = changes; i-- > 0;) {
        const Change& change = rules.changes_[i];
        if (change.decision != key_of(written)) continue;
        return std::any_cast<const Body&>(change.body)({rules, i, written},
                                                       std::forward<Args>(args)...);
      }
      return written(std::forward<Args>(args)...);
    }

    const ChangedRules& rules;
    std::size_t changes;
    R (*written)(Args...);
  };

  ChangedRules() = default;
  template <class R, class... Args>
  ChangedRules(R (*decision)(Args...), typename Decision<R, Args...>::Body body,
               bool replaces = false)
      : changes_{{key_of(decision), std::move(body), replaces}} {}

  template <class R, class... Args>
  R operator()(R (*decision)(Args...), std::type_identity_t<Args>... args) const {
    return Decision<R, Args...>{*this, changes_.size(), decision}(std::forward<Args>(args)...);
  }

  /// Where both change one decision, the second takes the first for the right one. But a change
  /// that replaces the decision would silence the other, so it goes underneath.
  friend ChangedRules operator+(ChangedRules first, const ChangedRules& second) {
    for (const Change& change : second.changes_) {
      auto at = first.changes_.end();
      while (change.replaces && at != first.changes_.begin() && !(at - 1)->replaces) --at;
      first.changes_.insert(at, change);
    }
    return first;
  }

 private:
  using Key = void (*)();

  struct Change {
    Key decision = nullptr;
    std::any body;
    bool replaces = false;
  };

  template <class Function>
  static Key key_of(Function* decision) {
    return reinterpret_cast<Key>(decision);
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
  return wrap(decision,
              [body](const auto& right, Args... args) { return body(right(args...), args...); });
}

/// The result is this one, whatever is asked.
template <class R, class... Args, class Result>
ChangedRules always(R (*decision)(Args...), Result result) {
  return replace(decision, [result](Args...) -> R { return result; });
}

struct Mistake {
  const char* name = "";
  const char* rule = "";
  const char* description = "";  ///< A sentence that states the wrong rule.
  ChangedRules change;
};

using Mistakes = std::vector<Mistake>;

}  // namespace lockstep
