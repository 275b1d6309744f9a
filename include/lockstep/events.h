// What a reference reports as it plays. A game's Event is a std::variant of small structs, each
// with a `static constexpr EventKind kKind`. Events are kept, so none may point into the engine.
#pragma once

#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

#include <lockstep/scene.h>

namespace lockstep {

/// Each kind of event is also a situation.
struct EventKind {
  const char* name = "";         ///< A stable word for programs: "bounced".
  const char* rule = "";         ///< The name of the rule at work.
  const char* description = "";  ///< Completes "boards where ...".
  const char* situation = name;  ///< The situation's name, or null to leave it out.
};

/// The base of a reference engine: it lets one listener follow the game, event by event.
template <class E, class State>
class Reporter {
 public:
  using Event = E;
  using Listener = std::function<void(const Event&, const State&)>;

  void listen(Listener listener) { listener_ = std::move(listener); }

 protected:
  /// For an event that takes work to put together.
  [[nodiscard]] bool is_heard() const { return listener_ != nullptr; }

  /// `state` is the one just after the event.
  template <class Kind>
  void report(const Kind& event, const State& state) const {
    if (listener_) listener_(event, state);
  }

 private:
  Listener listener_;
};

namespace detail {

/// The compiler prints the kind as it instantiates this.
template <class KindWithNoCase, bool kHasCase>
consteval bool check_case() {
  static_assert(kHasCase, "lockstep: `tell` needs a case for the KindWithNoCase named here");
  return kHasCase;
}

template <class Cases, class... Kinds>
consteval bool check_cases(const std::variant<Kinds...>* /*event*/) {
  return (check_case<Kinds, std::is_invocable_v<Cases, const Kinds&>>() && ...);
}

}  // namespace detail

/// Narrates an event with the one of `cases` that takes its kind. A case returns the sentence, or a
/// whole Narration where the kind's name or rule does not suit every event.
template <class Event, class... Cases>
Narration tell(const Event& event, const Cases&... cases) {
  struct Overloads : Cases... {
    using Cases::operator()...;
  };
  const auto narrate = [&]<class Kind>(const Kind& one) -> Narration {
    if constexpr (std::is_same_v<std::invoke_result_t<Overloads, const Kind&>, Narration>) {
      return Overloads{cases...}(one);
    } else {
      return {Kind::kKind.name, Kind::kKind.rule, Overloads{cases...}(one)};
    }
  };
  if constexpr (detail::check_cases<Overloads>(static_cast<const Event*>(nullptr))) {
    return std::visit(narrate, event);
  } else {
    return {};
  }
}

}  // namespace lockstep
