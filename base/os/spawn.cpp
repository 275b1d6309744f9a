#include "base/os/spawn.h"

#include <fcntl.h>
#include <linux/close_range.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <string>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/os/allowed_calls.h"
#include "base/os/confinement.h"
#include "base/os/system.h"

namespace lockstep::os {
namespace {

constexpr rlim_t kLargestFile = rlim_t{256} << 20;
constexpr int kLifeline = std::tuple_size_v<Descriptors> - 1;

using Resource = decltype(RLIMIT_CPU);

rlim_t hard_limit(Resource resource) {
  rlimit ours{};
  getrlimit(resource, &ours);
  return ours.rlim_max;
}

/// Only a backstop, for a process that has slipped away from us. Threads may use several cores.
rlim_t processor_limit(double used_seconds, const Limits& limits) {
  return std::min(static_cast<rlim_t>(used_seconds + 8 * limits.seconds) + 30,
                  hard_limit(RLIMIT_CPU));
}

std::vector<std::pair<Resource, rlimit>> kernel_limits(const Launch& launch, const Limits& limits,
                                                       std::optional<rlim_t> mark) {
  const rlim_t seconds = processor_limit(0, limits);
  const rlim_t file_size = std::min(kLargestFile, hard_limit(RLIMIT_FSIZE));
  std::vector<std::pair<Resource, rlimit>> all{
      {RLIMIT_CORE, {0, hard_limit(RLIMIT_CORE)}},
      {RLIMIT_FSIZE, {file_size, file_size}},
      // A hard limit cannot be renewed.
      {RLIMIT_CPU, {seconds, launch.requests >= 0 ? hard_limit(RLIMIT_CPU) : seconds}}};
  if (limits.stack_bytes > 0) {
    all.push_back(
        {RLIMIT_STACK,
         {std::min(limits.stack_bytes, largest_stack_bytes()), hard_limit(RLIMIT_STACK)}});
  }
  if (mark) all.push_back({kMarkedLimit, {*mark, hard_limit(kMarkedLimit)}});
  return all;
}

std::vector<std::string> environment_with(std::vector<std::string> settings) {
  const std::size_t given = settings.size();
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    const std::string_view setting = *inherited;
    const auto same_name = [&](const std::string& other) {
      return other.starts_with(setting.substr(0, setting.find('=') + 1));
    };
    if (std::ranges::none_of(std::span(settings).first(given), same_name)) {
      settings.emplace_back(setting);
    }
  }
  return settings;
}

/// All that the child needs, made beforehand: it shares our memory, and must not allocate.
struct Plan {
  std::vector<char*> arguments;
  std::vector<char*> environment;
  const char* folder;
  std::vector<std::pair<Resource, rlimit>> limits;
  Descriptors descriptors;
  int failures;                        ///< A pipe for a Failure, which a successful exec closes.
  const sock_fprog* filter = nullptr;  ///< Null unless it is confined. The rest goes with it.
  int rules = -1;
  int to_supervisor = -1;
};

struct Failure {
  const char* call;
  int error;
};

/// Returns only if a call fails, with its name.
const char* become_program(const Plan& plan) {
  const pid_t session = setsid();
  if (session < 0) return "setsid";
  if (chdir(plan.folder) != 0) return "chdir";
  for (const auto& [resource, limit] : plan.limits) {
    if (setrlimit(resource, &limit) != 0) return "setrlimit";
  }
  // A descriptor that we inherited may be open for writing.
  if (plan.filter != nullptr && syscall(SYS_close_range, 0, ~0U, CLOSE_RANGE_CLOEXEC) != 0)
    return "close_range";
  for (std::size_t theirs = 0; theirs < plan.descriptors.size(); ++theirs) {
    const int ours = plan.descriptors[theirs];
    if (ours >= 0 && dup2(ours, static_cast<int>(theirs)) < 0) return "dup2";
  }
  if (fcntl(kLifeline, F_SETOWN, -session) != 0 || fcntl(kLifeline, F_SETSIG, SIGKILL) != 0 ||
      fcntl(kLifeline, F_SETFL, O_ASYNC) != 0) {
    return "fcntl";
  }
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  if (plan.filter != nullptr) {
    if (const char* failed = confine_self(plan.rules, *plan.filter, plan.to_supervisor))
      return failed;
  }
  execvpe(plan.arguments.front(), plan.arguments.data(), plan.environment.data());
  return "exec";
}

[[gnu::noinline]] pid_t fork_and_exec(const Plan& plan) {
  const pid_t pid = vfork();
  if (pid != 0) return pid;
  const Failure failure{become_program(plan), errno};
  const int status = write(plan.failures, &failure, sizeof failure) < 0 ? 126 : 127;
  // _exit would wait for the Supervisor, whose thread waits for this child.
  while (true) syscall(SYS_exit, status);
}

[[noreturn]] void fail_to_start(const Launch& launch, Failure failure) {
  errno = failure.error;
  fail("cannot start {program}: {reason} (in {call})", launch.command.front(), last_error(),
       failure.call);
}

}  // namespace

Spawned spawn(const Launch& launch, const Limits& limits, const Descriptors& descriptors) {
  // The child works from copies that lie above the numbers it fills, so that none is overwritten.
  std::vector<Descriptor> copies;
  const auto copy = [&](int ours) {
    if (ours < 0) return ours;
    const int number = copies.emplace_back(fcntl(ours, F_DUPFD_CLOEXEC, kLifeline + 1)).number();
    if (number < 0) fail_to_start(launch, {"fcntl", errno});
    return number;
  };
  Command command = launch.command;
  std::vector<std::string> environment = environment_with(launch.environment);
  Pipe failures = Pipe::open();
  const std::optional<rlim_t> mark = new_mark();
  Plan plan{pointers_to(command),
            pointers_to(environment),
            launch.folder.c_str(),
            kernel_limits(launch, limits, mark),
            {},
            copy(failures.writer.number())};
  std::ranges::transform(descriptors, plan.descriptors.begin(), copy);
  Pipe handover;
  if (limits.is_confined) {
    plan.rules = copy(rules_for(launch.writable).number());
    plan.filter = &allowed_calls();
    handover = Pipe::for_messages();
    plan.to_supervisor = copy(handover.writer.number());
    handover.writer.close();
  }

  // No handler of ours may run in the child.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t pid = fork_and_exec(plan);
  Failure failure{"vfork", errno};
  copies.clear();
  failures.writer.close();
  const bool has_failed = pid < 0 || read(failures.reader.number(), &failure, sizeof failure) > 0;
  if (has_failed && pid > 0) waitpid(pid, nullptr, 0);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (has_failed) fail_to_start(launch, failure);
  return {{pid, mark},
          limits.is_confined ? receive_descriptor(handover.reader.number()) : Descriptor()};
}

void allow_processor_time(pid_t pid, double used_seconds, const Limits& limits) {
  const rlimit limit{processor_limit(used_seconds, limits), hard_limit(RLIMIT_CPU)};
  prlimit(pid, RLIMIT_CPU, &limit, nullptr);
}

std::size_t largest_stack_bytes() { return hard_limit(RLIMIT_STACK); }

}  // namespace lockstep::os
