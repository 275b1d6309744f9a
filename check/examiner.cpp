#include "check/examiner.h"

#include <algorithm>

namespace lockstep::check {

Examiner::Examiner(const AnyGame& game, const Executable& executable, const Limits& limits,
                   int threads, const fs::path& scratch)
    : game_(game),
      is_sanitized_(executable.is_sanitized),
      warm_(!executable.warm.empty()),
      limits_(limits) {
  for (int thread = 0; thread < threads; ++thread) runners_.emplace_back(executable, scratch);
}

Judgement Examiner::examine(const AnyBoard& board, int thread, double seconds) {
  Limits limits = limits_;
  limits.seconds = std::min(limits.seconds, seconds);
  const std::string input = game_.write(board);
  return judge(
      warm_ ? runner(thread).run_warm(input, limits) : runner(thread).run_fresh(input, limits),
      fuzz::right_answer(game_, board), is_sanitized_);
}

Judgement Examiner::confirm(const AnyBoard& board, int thread) {
  return judge(runner(thread).run_fresh(game_.write(board), limits_, true),
               fuzz::right_answer(game_, board), is_sanitized_);
}

}  // namespace lockstep::check
