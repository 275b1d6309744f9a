#include "base/os/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/personality.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/os/descendants.h"
#include "base/os/system.h"

namespace lockstep::os {
namespace {

constexpr double kTickSeconds = 0.025;
constexpr std::size_t kKeptErrorBytes = 1 << 16;
/// Debug text on standard error does no harm at a judge, so it may be this much longer.
constexpr std::size_t kErrorAllowance = 64;
constexpr rlim_t kLargestFile = rlim_t{256} << 20;

/// The checked steps of posix_spawn.
class Spawn {
 public:
  explicit Spawn(const std::string& program) : program_(program) {
    check(posix_spawn_file_actions_init(&actions_), "posix_spawn_file_actions_init");
    check(posix_spawnattr_init(&attributes_), "posix_spawnattr_init");
  }
  Spawn(const Spawn&) = delete;
  Spawn& operator=(const Spawn&) = delete;
  ~Spawn() {
    posix_spawnattr_destroy(&attributes_);
    posix_spawn_file_actions_destroy(&actions_);
  }

  void connect(int ours, int theirs) {
    if (ours < 0) return;
    // Through a copy that lies above every number we connect to, so that none is overwritten.
    const int copy = copies_.emplace_back(fcntl(ours, F_DUPFD_CLOEXEC, 10)).number();
    check(copy < 0 ? errno : posix_spawn_file_actions_adddup2(&actions_, copy, theirs), "dup2");
  }

  pid_t start(const Launch& launch) {
    sigset_t all;
    sigfillset(&all);
    check(posix_spawn_file_actions_addchdir_np(&actions_, launch.folder.c_str()), "chdir");
    check(posix_spawnattr_setsigdefault(&attributes_, &all), "posix_spawnattr_setsigdefault");
    check(posix_spawnattr_setflags(&attributes_, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF),
          "posix_spawnattr_setflags");
    Command command = launch.command;
    std::vector<std::string> environment = environment_with(launch.environment);
    // A persona belongs to one thread, and is inherited.
    const auto persona = static_cast<unsigned long>(personality(0xffffffff));
    if (launch.fixed_addresses) personality(persona | ADDR_NO_RANDOMIZE);
    pid_t pid = 0;
    const int error = posix_spawnp(&pid, program_.c_str(), &actions_, &attributes_,
                                   pointers(command).data(), pointers(environment).data());
    if (launch.fixed_addresses) personality(persona);
    check(error, "posix_spawnp");
    return pid;
  }

 private:
  static std::vector<char*> pointers(std::vector<std::string>& strings) {
    std::vector<char*> list;
    for (std::string& string : strings) list.push_back(string.data());
    list.push_back(nullptr);
    return list;
  }

  static std::vector<std::string> environment_with(std::vector<std::string> settings) {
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

  void check(int error, std::string_view call) const {
    errno = error;
    if (error != 0)
      fail("cannot start {program}: {reason} (in {call})", program_, last_error(), call);
  }

  const std::string& program_;
  posix_spawn_file_actions_t actions_{};
  posix_spawnattr_t attributes_{};
  std::vector<Descriptor> copies_;
};

/// Charges a session for its time, and looks at its memory, once a tick.
class Meter {
 public:
  explicit Meter(pid_t session) : session_(session) {}

  [[nodiscard]] double seconds() const {
    return std::min(stopwatch_.seconds(), charged_ + stopwatch_.seconds() - last_tick_);
  }

  std::optional<Run::End> broken_limit(const Limits& limits) {
    const double now = stopwatch_.seconds();
    if (now - last_tick_ < kTickSeconds) return std::nullopt;
    const Usage usage = usage_of(session_);
    const double used = usage.processor_seconds - last_used_.value_or(usage.processor_seconds);
    const bool slept = used <= 0 && !usage.wants_processor;
    charged_ += slept ? now - last_tick_ : std::max(0.0, used);
    last_tick_ = now;
    last_used_ = usage.processor_seconds;
    if (usage.resident_bytes > limits.memory_bytes) return Run::End::memory_limit;
    if (seconds() > limits.seconds) return Run::End::timeout;
    return std::nullopt;
  }

 private:
  pid_t session_;
  Stopwatch stopwatch_;
  double last_tick_ = 0;
  double charged_ = 0;
  std::optional<double> last_used_;
};

/// Appends what a pipe holds now, and closes it at its end. Returns how many bytes came.
std::size_t drain(Descriptor& pipe, std::string& into) {
  std::array<char, 1 << 16> block;  // NOLINT(*-member-init): a pipe's capacity, too much to clear.
  const ssize_t count = pipe.is_open() ? read(pipe.number(), block.data(), block.size()) : -1;
  if (count == 0) pipe.close();
  const auto size = static_cast<std::size_t>(std::max<ssize_t>(count, 0));
  into.append(block.data(), size);
  return size;
}

}  // namespace

void Run::end_with(int status) {
  end = WIFSIGNALED(status) ? End::signalled : End::exited;
  code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  if (end == End::signalled && code == SIGXFSZ) end = End::output_limit;
}

Process::Process(const Launch& launch) {
  Pipe output = Pipe::open();
  Pipe errors = Pipe::open();
  const Descriptor nothing =
      launch.input < 0 ? Descriptor::open("/dev/null", O_RDONLY) : Descriptor();
  Spawn spawn(launch.command.front());
  spawn.connect(std::max(launch.input, nothing.number()), STDIN_FILENO);
  spawn.connect(output.writer.number(), STDOUT_FILENO);
  spawn.connect(errors.writer.number(), STDERR_FILENO);
  spawn.connect(launch.requests, 3);
  spawn.connect(launch.replies, 4);
  pid_ = adopt([&] { return spawn.start(launch); });

  // The program is running by now, and AddressSanitizer starts by reading this limit and writing it
  // back. It dies if the hard limit falls in between, so only the soft one is lowered.
  rlimit no_core_dump{};
  getrlimit(RLIMIT_CORE, &no_core_dump);
  no_core_dump.rlim_cur = 0;
  const rlimit file_size{kLargestFile, kLargestFile};
  prlimit(pid_, RLIMIT_CORE, &no_core_dump, nullptr);
  prlimit(pid_, RLIMIT_FSIZE, &file_size, nullptr);
  output_ = std::move(output.reader);
  errors_ = std::move(errors.reader);
  for (const Descriptor* pipe : {&output_, &errors_}) fcntl(pipe->number(), F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  if (!is_running()) return;
  kill_session(pid_);
  stop();
}

Run Process::watch(const Limits& limits, int reply) {
  Run run;
  Meter meter(pid_);
  if (reply < 0) {
    // Ends an endless loop even if we are killed first. Threads may use several cores' worth.
    const auto seconds = static_cast<rlim_t>(8 * limits.seconds) + 30;
    const rlimit processor_time{seconds, seconds};
    prlimit(pid_, RLIMIT_CPU, &processor_time, nullptr);
  }
  std::size_t error_bytes = 0;
  std::optional<Run::End> broken;
  bool replied = false;
  bool ended = false;
  // With both pipes closed, nothing wakes us when it ends, which is then usually at once.
  for (long pause = 20'000; !broken && !replied && !ended;) {
    const bool silent = !output_.is_open() && !errors_.is_open();
    pause = std::min(silent ? 2 * pause : pause, 5'000'000L);
    const timespec timeout{0, silent ? pause : 5'000'000L};
    std::array<pollfd, 3> watched{
        {{output_.number(), POLLIN, 0}, {errors_.number(), POLLIN, 0}, {reply, POLLIN, 0}}};
    ppoll(watched.data(), watched.size(), &timeout, nullptr);
    throw_if_interrupted();
    replied = (watched[2].revents & POLLIN) != 0;
    if ((watched[2].revents & POLLHUP) != 0) reply = -1;
    ended = !replied && has_ended();
    collect(run, error_bytes);
    if (run.output.size() > limits.output_bytes ||
        error_bytes > kErrorAllowance * limits.output_bytes) {
      broken = Run::End::output_limit;
    } else if (!replied && !ended) {
      broken = meter.broken_limit(limits);
    }
  }
  run.seconds = meter.seconds();
  if (broken) {
    kill_session(pid_);
    stop();
    run.end = *broken;
  } else if (ended) {
    const auto [status, peak_bytes] = stop();
    run.end_with(status);
    if (peak_bytes > limits.memory_bytes) run.end = Run::End::memory_limit;
  }
  return run;
}

void Process::collect(Run& run, std::size_t& error_bytes) {
  drain(output_, run.output);
  error_bytes += drain(errors_, run.errors);
  if (run.errors.size() > 2 * kKeptErrorBytes) {
    run.errors.replace(kKeptErrorBytes / 2, run.errors.size() - kKeptErrorBytes, "\n...\n");
  }
}

bool Process::has_ended() const {
  // It stays a zombie, so that its number still names its group when we kill that.
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

std::pair<int, std::size_t> Process::stop() {
  kill(-pid_, SIGKILL);
  int status = 0;
  rusage its{};
  while (wait4(pid_, &status, 0, &its) < 0 && errno == EINTR) {
  }
  disown(std::exchange(pid_, 0));
  // A child's peak starts from ours, so it says something only where it is higher.
  rusage ours{};
  getrusage(RUSAGE_SELF, &ours);
  return {status,
          its.ru_maxrss > ours.ru_maxrss ? static_cast<std::size_t>(its.ru_maxrss) << 10 : 0};
}

Run run_tool(const Command& command, const fs::path& folder) {
  const Launch launch{command, folder, {"LC_ALL=C.UTF-8", "TMPDIR=" + folder.native()}};
  return Process(launch).watch({120, std::size_t{4} << 30, std::size_t{64} << 20});
}

std::optional<fs::path> find_program(const std::string& name) {
  const auto is_program = [](const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
  };
  if (name.find('/') != std::string::npos) {
    return is_program(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  const char* variable = std::getenv("PATH");
  for (std::string_view path = variable != nullptr ? variable : "/usr/bin:/bin"; !path.empty();) {
    const std::string_view folder = path.substr(0, path.find(':'));
    if (const fs::path found = fs::path(folder) / name; is_program(found)) {
      return fs::absolute(found);
    }
    path.remove_prefix(std::min(path.size(), folder.size() + 1));
  }
  return std::nullopt;
}

}  // namespace lockstep::os
