#include "check/run/runner_pool.h"

#include <algorithm>

namespace lockstep::check {

RunnerPool::RunnerPool(const Executable& executable, const os::Limits& limits, int threads,
                       const fs::path& scratch)
    : executable_(executable), limits_(limits), is_warm_(!executable.warm.empty()) {
  for (int thread = 0; thread < threads; ++thread) runners_.emplace_back(executable, scratch);
}

os::Run RunnerPool::run(const Input& input, int thread, double seconds) {
  os::Limits limits = limits_;
  limits.seconds = std::min(limits.seconds, seconds);
  os::Run run =
      is_warm_ ? runner(thread).run_warm(input, limits) : runner(thread).run_fresh(input, limits);
  seconds_ += run.seconds;
  return run;
}

os::Run RunnerPool::run_tiny(const Input& input) {
  os::Run tiny = run(input, 0, has_waited_ ? tiny_limit_ : std::max(2.0, limits_.seconds / 2));
  if (tiny.end == os::Run::End::timeout) {
    has_waited_ = true;
  } else {
    tiny_limit_ = std::max(tiny_limit_, 3 * tiny.seconds);
  }
  return tiny;
}

os::Run RunnerPool::run_fresh(const Input& input, int thread, std::optional<double> seconds) {
  os::Limits limits = limits_;
  limits.seconds = seconds.value_or(limits.seconds);
  return runner(thread).run_fresh(input, limits, true);
}

Deadline RunnerPool::allow(double seconds) const {
  return Deadline(seconds, [this] { return seconds_.load(); });
}

}  // namespace lockstep::check
