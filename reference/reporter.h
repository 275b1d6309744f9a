#pragma once

#include <functional>
#include <utility>

namespace lockstep {

/// Lets one listener follow a reference engine, event by event.
template <class Event, class State>
class Reporter {
 public:
  using Listener = std::function<void(const Event&, const State&)>;

  void listen(Listener listener) { listener_ = std::move(listener); }

 protected:
  void tell(const Event& event, const State& state) const {
    if (listener_) listener_(event, state);
  }

 private:
  Listener listener_;
};

}  // namespace lockstep
