// Runs a test case again and again in fresh processes, to see whether a failure is sure.
#pragma once

#include "check/search/counterexample.h"

namespace lockstep::check {

/// Whether a judge could not tell two runs apart. Debug text may hold a clock or an address.
bool is_same_outcome(const Judgement& a, const Judgement& b);

struct Confirmation {
  /// What fresh processes gave. It may agree, be unfinished, or be flaky.
  Counterexample fresh;
  bool blames_warm_process = false;
};

Confirmation confirm(const Judge& judge, const Counterexample& failure);

/// The shrunk failure as fresh processes give it, or else the larger one.
Counterexample confirm_shrunk(const Judge& judge, Counterexample shrunk,
                              const Counterexample& larger);

/// The shrunk one if it runs away in a fresh process too. Otherwise, whatever the larger one gives
/// with the full time limit.
Counterexample confirm_timeout(const Judge& judge, Counterexample shrunk,
                               const Counterexample& larger);

/// Each run has another hash seed. If they differ, the result has `otherwise`, and its `judgement`
/// is a failure.
Counterexample repeat_with_other_hash_seeds(const Judge& judge, const TestCase& test,
                                            std::size_t times);

}  // namespace lockstep::check
