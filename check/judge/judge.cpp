#include "check/judge/judge.h"

#include <algorithm>

#include "base/text.h"

namespace lockstep::check {

Judge::Judge(const AnyGame& game, const Executable& executable, const os::Limits& limits,
             int threads, const fs::path& scratch)
    : game_(game),
      is_sanitized_(executable.is_sanitized),
      warm_(!executable.warm.empty()),
      limits_(limits) {
  for (int thread = 0; thread < threads; ++thread) runners_.emplace_back(executable, scratch);
}

Judgement Judge::run(const AnyBoard& board, int thread, double seconds) {
  os::Limits limits = limits_;
  limits.seconds = std::min(limits.seconds, seconds);
  const std::string input = game_.write(board);
  return judge_run(
      warm_ ? runner(thread).run_warm(input, limits) : runner(thread).run_fresh(input, limits),
      single_spaced(fuzz::right_answer(game_, board)), is_sanitized_);
}

Judgement Judge::confirm(const AnyBoard& board, int thread) {
  return judge_run(runner(thread).run_fresh(game_.write(board), limits_, true),
                   single_spaced(fuzz::right_answer(game_, board)), is_sanitized_);
}

}  // namespace lockstep::check
