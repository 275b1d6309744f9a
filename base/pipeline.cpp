#include "base/pipeline.h"

#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace lockstep {
namespace {

class Pipeline {
 public:
  Pipeline(int jobs, const std::function<Task()>& next)
      : window_(8 * static_cast<std::uint64_t>(jobs)), next_(next) {}

  void work(int thread) {
    while (true) {
      const auto [ticket, task] = take();
      if (!task) return;
      Commit commit;
      try {
        commit = task(thread);
      } catch (...) {
        commit = rethrower();
      }
      hand_in(ticket, std::move(commit));
    }
  }

  void throw_if_failed() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  static Commit rethrower() {
    return [error = std::current_exception()]() -> bool { std::rethrow_exception(error); };
  }

  std::pair<std::uint64_t, Task> take() {
    const std::scoped_lock taking(take_mutex_);
    {
      std::unique_lock lock(commit_mutex_);
      progress_.wait(lock, [&] { return stopped_ || taken_ - committed_ < window_; });
      if (stopped_ || exhausted_) return {};
    }
    Task task;
    try {
      task = next_();
      exhausted_ = !task;
    } catch (...) {
      task = [commit = rethrower()](int) { return commit; };
      exhausted_ = true;
    }
    return {taken_++, std::move(task)};
  }

  void hand_in(std::uint64_t ticket, Commit commit) {
    const std::scoped_lock lock(commit_mutex_);
    waiting_.emplace(ticket, std::move(commit));
    while (!stopped_ && waiting_.contains(committed_)) {
      try {
        stopped_ = !waiting_.extract(committed_++).mapped()();
      } catch (...) {
        error_ = std::current_exception();
        stopped_ = true;
      }
    }
    progress_.notify_all();
  }

  const std::uint64_t window_;
  const std::function<Task()>& next_;

  std::mutex take_mutex_;
  std::uint64_t taken_ = 0;
  bool exhausted_ = false;

  std::mutex commit_mutex_;
  std::condition_variable progress_;
  std::map<std::uint64_t, Commit> waiting_;
  std::uint64_t committed_ = 0;
  bool stopped_ = false;
  std::exception_ptr error_;
};

}  // namespace

void run_pipeline(int jobs, const std::function<Task()>& next) {
  Pipeline pipeline(jobs, next);
  {
    std::vector<std::jthread> helpers;
    try {
      for (int thread = 1; thread < jobs; ++thread) {
        helpers.emplace_back([&pipeline, thread] { pipeline.work(thread); });
      }
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
      // The system allows no more threads. Fewer give the same results.
    }
    pipeline.work(0);
  }
  pipeline.throw_if_failed();
}

}  // namespace lockstep
