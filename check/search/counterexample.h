#pragma once

#include <cstdint>
#include <optional>

#include "check/judge/judge.h"
#include "check/stop.h"

namespace lockstep::check {

struct Counterexample {
  TestCase test;
  Judgement judgement;
  /// Another outcome on the same boards, if the program is flaky.
  std::optional<Judgement> otherwise{};
  /// The hash seed that gives that outcome, if it is what decides.
  std::optional<std::uint32_t> other_hash_seed{};
  Stop shrinking = Stop::finished;
  /// The program ended on some board that was tried in the shrinking.
  bool is_quick_on_others = false;
  /// The board was made to be slow, so nothing suggests an endless run.
  bool is_only_slow = false;
  std::optional<double> time_limit{};  ///< The one that it broke, if not the full one.
};

}  // namespace lockstep::check
