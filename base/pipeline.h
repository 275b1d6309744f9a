// Work spread over threads, with results that arrive as if there were one.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace lockstep {

/// Uses one task's result. False stops the pipeline.
using Commit = std::function<bool()>;
/// The part that runs in parallel, told which thread it is on: 0 to jobs - 1.
using Task = std::function<Commit(int thread)>;

/// Takes tasks from `next` until it returns an empty one. Calls of `next` never overlap. Commits
/// never overlap either, and run in the order of their tasks. An exception from any of the three is
/// thrown here once all earlier tasks are committed. Only a few tasks a thread are ever in hand.
void run_pipeline(int jobs, const std::function<Task()>& next);

/// Calls `work(index, thread)` for each index below `count`, and returns the results in order.
template <class Work>
auto in_parallel(int jobs, std::size_t count, const Work& work) {
  std::vector<decltype(work(count, 0))> results;
  run_pipeline(jobs, [&, next = std::size_t{0}]() mutable -> Task {
    if (next == count) return {};
    return [&, index = next++](int thread) -> Commit {
      return [&, result = work(index, thread)] {
        results.push_back(result);
        return true;
      };
    };
  });
  return results;
}

}  // namespace lockstep
