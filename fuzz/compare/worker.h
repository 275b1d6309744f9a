// Runs a game's code in child processes, so that it may crash, hang or trip a sanitizer without
// taking the harness along. Make one only while the process has a single thread.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "base/files.h"
#include "base/os/shared.h"
#include "fuzz/compare/progress.h"

namespace lockstep::fuzz {

/// What a worker's code writes to standard error is heard only the first time that it is run.
enum class Voice : std::uint8_t {
  heard,
  reports_only,  ///< A sanitizer's report is still kept whole.
  silent,        ///< Even that is brief, as for the many tries on one fault.
};

struct Supervision {
  /// The processor time that may go by with no sign of progress, such as the end of a turn.
  double patience = detail::kUsualPatience;
  Voice voice = Voice::heard;
};

/// What a worker sent, or how it died. After a failure nothing more comes.
using Message = std::variant<std::string, WorkerFailure>;

class Worker {
 public:
  using Send = std::function<void(const std::string&)>;
  using Body = std::function<void(Progress&, const Send&)>;

  explicit Worker(const Body& body, Supervision supervision = {});
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  /// Kills and reaps the process.
  ~Worker();

  Message next();
  [[nodiscard]] pid_t pid() const { return pid_; }

 private:
  /// Waits for something to read. Returns how the worker is stuck instead, if it is.
  [[nodiscard]] std::optional<WorkerFailure> await_message() const;
  [[nodiscard]] WorkerFailure failure(WorkerFailure::Kind kind, Activity activity) const;

  double patience_;
  os::Shared<Progress> progress_;
  Descriptor report_;  // What a sanitizer has written.
  pid_t pid_ = 0;
  Descriptor messages_;
};

/// One message from a process of its own.
Message run_apart(const std::function<std::string(Progress&)>& job, Supervision supervision = {});

/// Numbered jobs, dealt out to some workers in turn. Their results come back in order.
class Workers {
 public:
  using Job = std::function<std::string(std::uint64_t number, Progress&)>;

  /// Starts on jobs 0 to `count` - 1.
  Workers(int processes, std::uint64_t count, const Job& job, Supervision supervision);

  Message next() { return workers_[next_++ % workers_.size()].next(); }

 private:
  std::deque<Worker> workers_;
  std::uint64_t next_ = 0;
};

}  // namespace lockstep::fuzz
