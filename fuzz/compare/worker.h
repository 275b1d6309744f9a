// Runs a game's code in child processes, so that it may crash or hang without taking the harness
// along. Make one only while the process has a single thread.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "base/files.h"
#include "fuzz/compare/progress.h"

namespace lockstep::fuzz {

/// The processor time that one board may take before it counts as a hang.
inline constexpr double kPatienceSeconds = 2;

/// What a worker sent, or how it died. After a failure nothing more comes.
using Message = std::variant<std::string, WorkerFailure>;

class Worker {
 public:
  using Send = std::function<void(const std::string&)>;
  using Body = std::function<void(Progress&, const Send&)>;

  explicit Worker(const Body& body, double patience = kPatienceSeconds);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  /// Kills and reaps the process.
  ~Worker();

  Message next();
  [[nodiscard]] pid_t pid() const { return pid_; }

 private:
  struct Unmap {
    void operator()(Progress* progress) const;
  };

  /// Waits for something to read. Returns the activity that hangs instead, if one does.
  [[nodiscard]] std::optional<Activity> await_message() const;

  double patience_;
  std::unique_ptr<Progress, Unmap> progress_;
  pid_t pid_ = 0;
  Descriptor messages_;
};

/// One message from a process of its own.
Message run_apart(const std::function<std::string(Progress&)>& job,
                  double patience = kPatienceSeconds);

/// Numbered jobs, dealt out to some workers in turn. Their results come back in order.
class Workers {
 public:
  using Job = std::function<std::string(std::uint64_t number, Progress&)>;

  /// Starts on jobs 0 to `count` - 1.
  Workers(int processes, std::uint64_t count, const Job& job);

  Message next() { return workers_[next_++ % workers_.size()].next(); }

 private:
  std::deque<Worker> workers_;
  std::uint64_t next_ = 0;
};

}  // namespace lockstep::fuzz
