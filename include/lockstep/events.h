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

/// Narrates an event with the one of `cases` that takes its kind. A case returns the sentence, or a
/// whole Narration where the kind's name or rule does not suit every event.
template <class Event, class... Cases>
Narration tell(const Event& event, const Cases&... cases) {
  struct Overloads : Cases... {
    using Cases::operator()...;
  };
  const auto narrate = [&]<class Kind>(const Kind& one) -> Narration {
    auto told = Overloads{cases...}(one);
    if constexpr (std::is_same_v<decltype(told), Narration>) {
      return told;
    } else {
      return {Kind::kKind.name, Kind::kKind.rule, std::move(told)};
    }
  };
  return std::visit(narrate, event);
}

}  // namespace lockstep
