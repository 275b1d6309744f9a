#include "base/os/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <utility>

#include "base/interrupt.h"
#include "base/os/descendants.h"
#include "base/os/spawn.h"
#include "base/os/system.h"

namespace lockstep::os {
namespace {

constexpr double kTickSeconds = 0.025;
constexpr std::size_t kKeptErrorBytes = 1 << 16;
/// Debug text on standard error does no harm at a judge, so it may be this much longer.
constexpr std::size_t kErrorAllowance = 64;
/// With this much written in a tick, it may have been waiting for us to read.
constexpr std::size_t kBusyPipeBytes = 4096;

/// Charges a family for its time, and looks at its memory, once a tick.
class Meter {
 public:
  explicit Meter(const Family& family) : family_(family) {}

  /// Given the processor time, if that is better known than the ticks know it.
  [[nodiscard]] double seconds(double processor_seconds = 0) const {
    return std::min(stopwatch_.seconds(), std::max(processor_seconds, used_) + slept_);
  }

  [[nodiscard]] std::size_t peak_bytes() const { return peak_bytes_; }

  void note_output(std::size_t bytes) { written_ += bytes; }

  std::optional<Run::End> broken_limit(const Limits& limits) {
    const double tick = stopwatch_.seconds() - last_tick_;
    if (tick < kTickSeconds) return std::nullopt;
    const Usage usage = usage_of(family_);
    const double used = usage.processor_seconds - last_used_.value_or(usage.processor_seconds);
    used_ += std::max(0.0, used);
    // A long tick means that we were held up ourselves, and one look says little about all of it.
    if (used <= 0 && !usage.is_kept_waiting && written_ < kBusyPipeBytes)
      slept_ += std::min(tick, 2 * kTickSeconds);
    last_tick_ += tick;
    last_used_ = usage.processor_seconds;
    written_ = 0;
    peak_bytes_ = std::max(peak_bytes_, usage.resident_bytes);
    if (usage.resident_bytes > limits.memory_bytes) return Run::End::memory_limit;
    if (seconds() > limits.seconds) return Run::End::timeout;
    return std::nullopt;
  }

 private:
  Family family_;
  std::size_t peak_bytes_ = 0;
  Stopwatch stopwatch_;
  double last_tick_ = 0;
  double used_ = 0;
  double slept_ = 0;
  std::size_t written_ = 0;
  std::optional<double> last_used_;
};

/// After a poll. A descriptor whose other end is gone is not polled again.
bool has_input(pollfd& polled) {
  if ((polled.revents & POLLHUP) != 0) polled.fd = -1;
  return (std::exchange(polled.revents, 0) & POLLIN) != 0;
}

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
  if (end == End::signalled && code == SIGXCPU) end = End::timeout;
}

void Run::note_refusal(std::string what) {
  constexpr std::size_t kMostRefusals = 3;
  if (refusals.size() < kMostRefusals && std::ranges::count(refusals, what) == 0)
    refusals.push_back(std::move(what));
}

Process::Process(const Launch& launch, const Limits& limits) {
  Pipe output = Pipe::open();
  Pipe errors = Pipe::open();
  Pipe lifeline = Pipe::open();
  const Descriptor nothing =
      launch.input < 0 ? Descriptor::open("/dev/null", O_RDONLY) : Descriptor();
  const Descriptors descriptors{std::max(launch.input, nothing.number()),
                                output.writer.number(),
                                errors.writer.number(),
                                launch.requests,
                                launch.replies,
                                lifeline.reader.number()};
  pid_ = adopt([&] {
    Spawned spawned = spawn(launch, limits, descriptors);
    family_ = spawned.family;
    if (limits.is_confined)
      supervisor_.emplace(std::move(spawned.listener), launch.writable, family_);
    return family_.session;
  });
  lifeline_ = std::move(lifeline.writer);
  output_ = std::move(output.reader);
  errors_ = std::move(errors.reader);
  for (const Descriptor* pipe : {&output_, &errors_}) fcntl(pipe->number(), F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  if (!is_running()) return;
  family_.kill();
  stop();
}

Run Process::watch(const Limits& limits, int reply) {
  Run run;
  Meter meter(family_);
  const double used_before = reply < 0 ? 0 : processor_seconds_of(pid_);
  if (reply >= 0) allow_processor_time(pid_, used_before, limits);
  std::size_t all_bytes = 0;
  std::optional<Run::End> broken;
  bool replied = false;
  bool ended = false;
  std::array<pollfd, 4> watched{{{-1, POLLIN, 0},
                                 {-1, POLLIN, 0},
                                 {reply, POLLIN, 0},
                                 {supervisor_ ? supervisor_->descriptor() : -1, POLLIN, 0}}};
  auto& [output, errors, replies, calls] = watched;
  // With both pipes closed, nothing wakes us when it ends, which is then usually at once.
  for (long pause = 20'000; !broken && !replied && !ended;) {
    const bool silent = !output_.is_open() && !errors_.is_open();
    pause = std::min(silent ? 2 * pause : pause, 5'000'000L);
    const timespec timeout{0, silent ? pause : 5'000'000L};
    output.fd = output_.number();
    errors.fd = errors_.number();
    ppoll(watched.data(), watched.size(), &timeout, nullptr);
    throw_if_interrupted();
    if (has_input(calls)) supervisor_.value().answer(run);
    replied = has_input(replies);
    ended = !replied && has_ended();
    const std::size_t bytes = collect(run);
    meter.note_output(bytes);
    all_bytes += bytes;
    if (run.output.size() > limits.output_bytes ||
        all_bytes > kErrorAllowance * limits.output_bytes) {
      broken = Run::End::output_limit;
    } else if (!replied && !ended) {
      broken = meter.broken_limit(limits);
    }
  }
  if (!broken && replied) {
    run.seconds = meter.seconds(processor_seconds_of(pid_) - used_before);
    return run;
  }
  if (broken) family_.kill();
  const Ending ending = stop();
  run.seconds = meter.seconds(reply < 0 ? ending.processor_seconds : 0);
  run.end_with(ending.status);
  run.peak_bytes = std::max({run.peak_bytes, meter.peak_bytes(), ending.peak_bytes});
  if (run.peak_bytes > limits.memory_bytes) run.end = Run::End::memory_limit;
  run.end = broken.value_or(run.end);
  return run;
}

std::size_t Process::collect(Run& run) {
  const std::size_t bytes = drain(output_, run.output) + drain(errors_, run.errors);
  if (run.errors.size() > 2 * kKeptErrorBytes) {
    run.errors.replace(kKeptErrorBytes / 2, run.errors.size() - kKeptErrorBytes, "\n...\n");
  }
  return bytes;
}

bool Process::has_ended() const {
  // It stays a zombie, so that its number still names its group when we kill that.
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

Process::Ending Process::stop() {
  kill(-pid_, SIGKILL);
  rusage its{};
  const int status = reap(pid_, &its);
  disown(std::exchange(pid_, 0));
  // A child's peak starts from ours, so it says something only where it is higher.
  rusage ours{};
  getrusage(RUSAGE_SELF, &ours);
  return {status, processor_seconds_in(its),
          its.ru_maxrss > ours.ru_maxrss ? static_cast<std::size_t>(its.ru_maxrss) << 10 : 0};
}

Run run_tool(Launch launch, bool is_confined) {
  launch.environment.emplace_back("LC_ALL=C.UTF-8");
  if (!launch.writable.empty())
    launch.environment.push_back("TMPDIR=" + launch.writable.front().native());
  const Limits limits{120, std::size_t{4} << 30, std::size_t{64} << 20, 0, is_confined};
  return Process(launch, limits).watch(limits);
}

Run run_tool(const Command& command, const fs::path& folder) {
  return run_tool({.command = command, .folder = folder, .writable = {folder}}, false);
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
