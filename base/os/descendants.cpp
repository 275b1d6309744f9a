#include "base/os/descendants.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <random>
#include <set>
#include <shared_mutex>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/os/system.h"
#include "base/text.h"

namespace lockstep::os {
namespace {

struct Status {
  pid_t pid;
  pid_t parent;
  pid_t group;
  pid_t session;
  bool is_kept_waiting;
  long ticks;  // With those of its reaped children.
  long pages;
};

/// The processes of /proc, or the threads of a task folder. One may vanish at any point of this,
/// and is then left out.
std::vector<Status> statuses_in(const fs::path& folder) {
  std::vector<Status> processes;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const auto pid = number_in<pid_t>(entry->path().filename().native()).value_or(0);
    if (pid == 0) continue;
    const Descriptor file(open((entry->path() / "stat").c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 1024> buffer{};
    if (read(file.number(), buffer.data(), buffer.size() - 1) <= 0) continue;
    const std::string_view line(buffer.data());
    // Numbered as in proc(5), where the name in brackets is field 2.
    const std::vector<std::string_view> fields = tokens_of(line.substr(line.rfind(')') + 1));
    if (fields.size() < 22) continue;
    const auto field = [&](std::size_t number) {
      return number_in<long>(fields[number - 3]).value_or(0);
    };
    processes.push_back({pid, static_cast<pid_t>(field(4)), static_cast<pid_t>(field(5)),
                         static_cast<pid_t>(field(6)), fields[0] == "R" || fields[0] == "D",
                         field(14) + field(15) + field(16) + field(17), field(24)});
  }
  return processes;
}

std::vector<Status> all_processes() { return statuses_in("/proc"); }

/// The low bits of a mark count our families, and the others are the same for all of them.
constexpr int kFamilyBits = 28;

rlim_t our_marks() {
  static const rlim_t shared = [] {
    std::random_device device;
    return std::uniform_int_distribution<rlim_t>(rlim_t{1} << 33, (rlim_t{1} << 34) - 1)(device);
  }();
  return shared;
}

rlim_t mark_of(pid_t process) {
  rlimit limit{};
  prlimit(process, kMarkedLimit, nullptr, &limit);
  return limit.rlim_cur;
}

/// It looks again until it finds no new one, since they may fork meanwhile.
void kill_each(const std::function<bool(pid_t)>& is_wanted) {
  std::set<pid_t> killed;
  for (bool found = true; std::exchange(found, false);) {
    for (const Status& process : all_processes()) {
      if (!is_wanted(process.pid) || !killed.insert(process.pid).second) continue;
      kill(process.pid, SIGKILL);
      found = true;
    }
  }
}

[[noreturn]] void keep_watch(Pipe& lifeline, rlim_t marks) {
  setsid();
  prctl(PR_SET_NAME, "janitor");  // Or `pkill lockstep` would end it too.
  dup2(lifeline.reader.number(), STDIN_FILENO);
  lifeline.writer.close();
  syscall(SYS_close_range, STDOUT_FILENO, ~0U, 0);
  for (char byte = 0; read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR;) {
  }
  kill_each([&](pid_t process) { return mark_of(process) >> kFamilyBits == marks; });
  _exit(0);
}

class Children {
 public:
  pid_t adopt(const std::function<pid_t()>& spawn) {
    const std::shared_lock spawning(sweep_mutex_);
    const pid_t child = spawn();
    const std::scoped_lock lock(mutex_);
    owned_.insert(child);
    return child;
  }

  /// True if it is time for a sweep.
  bool disown(pid_t child) {
    const std::scoped_lock lock(mutex_);
    owned_.erase(child);
    if (since_sweep_.seconds() < 0.2) return false;
    since_sweep_ = {};
    return true;
  }

  /// Returns whether there were any. If so, their own children have become orphans in turn.
  bool kill_orphans() {
    const std::scoped_lock lock(sweep_mutex_, mutex_);
    bool found = false;
    for (const Status& process : all_processes()) {
      // All that we start leaves our session. A child that is in it belongs to other code.
      if (process.parent != getpid() || process.session == getsid(0)) continue;
      if (owned_.contains(process.pid) || kill(process.pid, SIGKILL) != 0) continue;
      found |= waitpid(process.pid, nullptr, 0) > 0 || errno == EINTR;
    }
    return found;
  }

 private:
  std::shared_mutex sweep_mutex_;  // So that no sweep sees a child before it is noted.
  std::mutex mutex_;
  std::set<pid_t> owned_;
  Stopwatch since_sweep_;
};

Children& children() {
  static Children instance;
  return instance;
}

}  // namespace

std::optional<rlim_t> new_mark() {
  static std::atomic<rlim_t> families = 0;
  rlimit ours{};
  getrlimit(kMarkedLimit, &ours);
  if (ours.rlim_max != RLIM_INFINITY) return std::nullopt;
  return our_marks() << kFamilyBits | ++families % (rlim_t{1} << kFamilyBits);
}

bool Family::has(pid_t process) const {
  // Session 0 is no program's: it holds init and the kernel's threads.
  return process > 0 && ((session > 0 && getsid(process) == session) || mark_of(process) == mark);
}

bool Family::has_group(pid_t group) const {
  return std::ranges::any_of(all_processes(), [&](const Status& process) {
    return process.group == group && has(process.pid);
  });
}

void Family::kill() const {
  kill_each([&](pid_t process) { return has(process); });
}

std::size_t peak_bytes_of(pid_t process) try {
  const std::string status = read_file(process_folder(process) / "status", 1 << 20);
  const std::size_t line = status.find("\nVmHWM:");
  if (line == std::string::npos) return 0;
  return number_in<std::size_t>(tokens_of(std::string_view(status).substr(line)).at(1)).value_or(0)
         << 10;
} catch (const Error&) {
  return 0;
}

Usage usage_of(const Family& family) {
  Usage usage;
  for (const Status& process : all_processes()) {
    if (!family.has(process.pid)) continue;
    usage.processor_seconds +=
        static_cast<double>(process.ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    usage.resident_bytes += static_cast<std::size_t>(process.pages * sysconf(_SC_PAGESIZE));
    // A process's own state is that of its first thread, which in a JVM only waits for the others.
    for (const Status& thread : statuses_in(process_folder(process.pid) / "task")) {
      usage.is_kept_waiting |= thread.is_kept_waiting;
    }
  }
  return usage;
}

pid_t adopt(const std::function<pid_t()>& spawn) { return children().adopt(spawn); }

void disown(pid_t child) {
  if (children().disown(child)) children().kill_orphans();
}

OrphanReaper::OrphanReaper() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

OrphanReaper::~OrphanReaper() {
  while (children().kill_orphans()) {
  }
  prctl(PR_SET_CHILD_SUBREAPER, 0);
}

Janitor::Janitor() {
  Pipe lifeline = Pipe::open();
  pid_ = adopt([&, marks = our_marks()] {
    const pid_t child = fork();
    if (child < 0)
      fail("cannot start {program}: {reason} (in {call})", "janitor", last_error(), "fork");
    if (child == 0) keep_watch(lifeline, marks);
    return child;
  });
  lifeline_ = std::move(lifeline.writer);
}

Janitor::~Janitor() {
  kill(pid_, SIGKILL);
  reap(pid_);
  disown(pid_);
}

}  // namespace lockstep::os
