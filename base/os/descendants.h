// Keeps track of the processes that we start, and of those that they start, through /proc.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <cstddef>
#include <functional>
#include <optional>

#include "base/files.h"

namespace lockstep::os {

/// The kernel no longer enforces this limit, and every process hands it down, also through setsid.
/// So its value can mark a family.
inline constexpr auto kMarkedLimit = RLIMIT_LOCKS;

/// A value for that limit that no other family has. Nothing if our own hard limit forbids it.
std::optional<rlim_t> new_mark();

/// A program, and all that it has started.
struct Family {
  pid_t session = 0;
  std::optional<rlim_t> mark{};

  /// `process` may also be the number of a thread.
  [[nodiscard]] bool has(pid_t process) const;
  [[nodiscard]] bool has_group(pid_t group) const;
  void kill() const;
};

/// The most memory that a living process has had resident, or 0.
std::size_t peak_bytes_of(pid_t process);

struct Usage {
  double processor_seconds = 0;
  std::size_t resident_bytes = 0;
  bool is_kept_waiting = false;  ///< Some thread could run, given a core or the disk.
};

Usage usage_of(const Family& family);

/// Calls `spawn`, and notes its result as a child that has an owner.
pid_t adopt(const std::function<pid_t()>& spawn);
/// The child has been reaped. Now and then, this also clears away orphans.
void disown(pid_t child);

/// While one exists, a process that outlives its parent becomes our child, even if it left its
/// session. At the end of the scope all such orphans are killed and reaped.
class OrphanReaper {
 public:
  OrphanReaper();
  OrphanReaper(const OrphanReaper&) = delete;
  OrphanReaper& operator=(const OrphanReaper&) = delete;
  ~OrphanReaper();
};

/// A process that waits in a session of its own. If we are killed before the end of the scope, it
/// kills every family that we started.
class Janitor {
 public:
  Janitor();
  Janitor(const Janitor&) = delete;
  Janitor& operator=(const Janitor&) = delete;
  ~Janitor();

 private:
  Descriptor lifeline_;
  pid_t pid_ = 0;
};

}  // namespace lockstep::os
