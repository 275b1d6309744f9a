// Puts boards to one build of a program and judges the runs, on several threads at once.
#pragma once

#include <deque>

#include "check/judge/verdict.h"
#include "check/run/runner.h"
#include "fuzz/game/game.h"

namespace lockstep::check {

class Judge {
 public:
  Judge(const AnyGame& game, const Executable& executable, const os::Limits& limits, int threads,
        const fs::path& scratch);

  /// The fastest way that the program allows, with at most this time limit.
  Judgement run(const AnyBoard& board, int thread, double seconds);
  /// In a fresh process, with the full time limit, and with source lines from the sanitizers.
  Judgement confirm(const AnyBoard& board, int thread = 0);

  [[nodiscard]] bool is_warm() const { return warm_; }
  void stop_being_warm() { warm_ = false; }
  [[nodiscard]] int threads() const { return static_cast<int>(runners_.size()); }
  [[nodiscard]] const os::Limits& limits() const { return limits_; }

 private:
  Runner& runner(int thread) { return runners_[static_cast<std::size_t>(thread)]; }

  const AnyGame& game_;
  bool is_sanitized_;
  bool warm_;
  os::Limits limits_;
  std::deque<Runner> runners_;
};

}  // namespace lockstep::check
