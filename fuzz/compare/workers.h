// Runs numbered jobs in child processes, so that an engine may crash or hang without taking the
// harness along. Results come back in the order of the jobs. Make one only while the process has
// a single thread.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "base/files.h"

namespace lockstep::fuzz {

/// Where a worker is. It lies in shared memory, and so outlives the worker.
struct Progress {
  /// An engine gets this much processor time for one board before it counts as hung.
  static constexpr double kPatienceSeconds = 2;

  /// Notes the board, or the first of a batch, and, in a worker, starts its clock afresh.
  void begin(std::uint64_t index, std::size_t boards = 1);

  std::atomic<std::uint64_t> board{0};
  std::atomic<int> turn{0};
  std::atomic<bool> in_reference{false};
  double patience = 0;  ///< Seconds. 0 outside a worker: no clock.
};

/// A worker crashed or hung.
struct WorkerFailure {
  std::uint64_t board;
  int turn;
  bool in_reference;
  bool hung;
  std::string cause;
};

class Workers {
 public:
  using Job = std::function<std::string(std::uint64_t number, Progress&)>;

  /// Starts on jobs 0 to `count` - 1.
  Workers(int processes, std::uint64_t count, const Job& job,
          double patience = Progress::kPatienceSeconds);

  /// What the next job returned, or how it died. After a failure there are no more.
  std::variant<std::string, WorkerFailure> next();

 private:
  struct Unmap {
    void operator()(Progress* progress) const;
  };

  /// Kills and reaps its process when it goes.
  struct Worker {
    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    WorkerFailure await_failure();

    pid_t pid = 0;
    Descriptor results;
    std::unique_ptr<Progress, Unmap> progress;
  };

  std::vector<Worker> workers_;
  std::uint64_t next_ = 0;
};

}  // namespace lockstep::fuzz
