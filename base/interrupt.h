// Ctrl-C sets a flag and no more. Searches see it as their deadline and report what they have;
// waits throw Interrupted, so that destructors clear away processes and scratch folders.
#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <limits>
#include <optional>
#include <utility>

namespace lockstep {

struct Interrupted : std::exception {
  [[nodiscard]] const char* what() const noexcept override { return "interrupted"; }
};

/// From now on SIGINT, SIGTERM, SIGQUIT and SIGHUP interrupt, and a write that cannot be done
/// returns an error instead of killing the process.
void catch_signals();

/// The signal that arrived, or 0.
int interruption();

void throw_if_interrupted();

/// For a program's very end, when all is cleared away. Dying of the signal tells a calling shell to
/// stop too.
void die_if_interrupted();

/// While one exists, an interruption waits. A second signal still ends the process.
class InterruptionHeld {
 public:
  InterruptionHeld();
  InterruptionHeld(const InterruptionHeld&) = delete;
  InterruptionHeld& operator=(const InterruptionHeld&) = delete;
  ~InterruptionHeld();
};

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Passes after some seconds, if any are given, or on an interruption.
class Deadline {
 public:
  /// Gives seconds, from any start.
  using Clock = std::function<double()>;

  explicit Deadline(
      std::optional<double> seconds = {},
      Clock clock = [stopwatch = Stopwatch()] { return stopwatch.seconds(); })
      : clock_(std::move(clock)), end_(seconds ? clock_() + *seconds : kNoEnd) {}

  [[nodiscard]] bool passed() const {
    return interruption() != 0 || (end_ != kNoEnd && clock_() >= end_);
  }

  /// Passes after this share of the time that is left.
  [[nodiscard]] Deadline share(double fraction) const {
    return Deadline((end_ - clock_()) * fraction, clock_);
  }

 private:
  static constexpr double kNoEnd = std::numeric_limits<double>::infinity();

  Clock clock_;
  double end_;
};

}  // namespace lockstep
