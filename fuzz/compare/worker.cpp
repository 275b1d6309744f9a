#include "fuzz/compare/worker.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <ctime>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/os/sanitizers.h"
#include "base/os/system.h"
#include "base/text.h"

namespace lockstep::fuzz {
namespace {

/// Code that sleeps or deadlocks uses no processor time, so the time that we wait counts too.
constexpr double kWaitingFactor = 15;
/// A game counts as endless once it has had this many turns, and this many times the patience.
constexpr std::uint64_t kEndlessTurns = 1'000'000;
constexpr double kEndlessFactor = 5;
/// Or once the count of its turns is half way to overflowing.
constexpr int kMostTurns = 1 << 30;
/// A sanitizer takes long to find the lines of a stack.
constexpr double kSecondsToReport = 30;
constexpr double kLongestTickSeconds = 0.05;

bool is_stopped(pid_t pid) {
  siginfo_t info{};
  waitid(P_PID, static_cast<id_t>(pid), &info, WSTOPPED | WNOHANG | WNOWAIT);
  return info.si_pid != 0;
}

bool receive(int descriptor, std::span<char> into) {
  while (!into.empty()) {
    const std::size_t count = read_some(descriptor, into, "a worker's pipe");
    if (count == 0) return false;
    into = into.subspan(count);
  }
  return true;
}

// noexcept: an exception must end the worker here, not unwind into its copy of the parent's stack.
// NOLINTNEXTLINE(bugprone-exception-escape)
[[noreturn]] void work(const Worker::Body& body, Progress& progress, int messages) noexcept {
  os::die_with_parent();
  detail::steps_taken = &progress.steps;
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) std::signal(signal, SIG_IGN);
  std::signal(SIGPIPE, SIG_DFL);
  const rlimit no_core_dump{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_dump);
  try {
    body(progress, [messages](const std::string& message) {
      const std::size_t size = message.size();
      write_all(messages, std::string(reinterpret_cast<const char*>(&size), sizeof size) + message,
                "a worker's pipe");
    });
  } catch (const std::exception& error) {
    std::string_view(error.what()).copy(progress.exception.data(), progress.exception.size() - 1);
    _exit(EXIT_FAILURE);
  }
  _exit(EXIT_SUCCESS);
}

/// What the parent sees of a worker at one tick.
struct Sighting {
  std::uint64_t beats = 0;
  std::uint64_t steps = 0;
  int turn = 0;
  double seconds = 0;
};

bool is_endless(const Sighting& first, const Sighting& now, double patience) {
  const std::uint64_t turns = now.steps - first.steps + static_cast<std::uint64_t>(now.turn);
  return now.turn > kMostTurns ||
         (turns > kEndlessTurns && now.seconds - first.seconds > kEndlessFactor * patience);
}

std::string start_of(const Descriptor& file) {
  std::string bytes(std::size_t{1} << 18, '\0');
  const ssize_t count = pread(file.number(), bytes.data(), bytes.size(), 0);
  return bytes.substr(0, static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
}

std::string cause_of_death(int status, const Progress& progress) {
  if (WIFSIGNALED(status)) return os::signal_name(WTERMSIG(status));
  const std::string_view exception = progress.exception.data();
  return exception.empty() ? say("exit status {status}", WEXITSTATUS(status))
                           : say("an exception: {what}", printable_line(exception));
}

}  // namespace

Worker::Worker(const Body& body, Supervision supervision)
    : patience_(supervision.patience), report_(os::memory_file()) {
  os::Pipe pipe = os::Pipe::open();
  pid_ = fork();
  if (pid_ < 0) fail("cannot start a worker process: {reason}", last_error());
  if (pid_ == 0) {
    os::end_at_sanitizer_report(report_.number(), supervision.voice == Voice::silent);
    if (supervision.voice != Voice::heard) os::silence_errors();
    work(body, *progress_, pipe.writer.number());
  }
  messages_ = std::move(pipe.reader);
}

Worker::~Worker() {
  if (pid_ <= 0) return;
  kill(pid_, SIGKILL);
  os::reap(pid_);
}

Message Worker::next() {
  if (const std::optional<WorkerFailure> stuck = await_message()) return *stuck;
  std::size_t size = 0;
  if (receive(messages_.number(), {reinterpret_cast<char*>(&size), sizeof size})) {
    std::string message(size, '\0');
    if (receive(messages_.number(), message)) return message;
  }
  const int status = os::reap(std::exchange(pid_, 0));
  WorkerFailure crash = failure(WorkerFailure::Kind::crash, progress_->activity);
  crash.cause = cause_of_death(status, *progress_);
  crash.report = read_sanitizer_report(start_of(report_));
  return crash;
}

WorkerFailure Worker::failure(WorkerFailure::Kind kind, Activity activity) const {
  return {progress_->board,
          progress_->boards_played,
          progress_->earlier_boards,
          progress_->turn,
          activity,
          kind};
}

// The time waited is counted in ticks and not read off a clock, so Ctrl-Z, a frozen container or a
// sleeping laptop adds one tick to it at most.
std::optional<WorkerFailure> Worker::await_message() const {
  using enum WorkerFailure::Kind;
  const double tick = std::min(kLongestTickSeconds, patience_ / 2);
  std::optional<Sighting> beat;  // The first since the last beat.
  Sighting step;                 // The first since the last sign of progress.
  double waited = 0;
  while (true) {
    throw_if_interrupted();
    pollfd readable{messages_.number(), POLLIN, 0};
    if (poll(&readable, 1, static_cast<int>(tick * 1000)) > 0) return std::nullopt;
    const Activity activity = progress_->activity;
    const Sighting now{progress_->beats, progress_->steps, progress_->turn,
                       os::processor_seconds_of(pid_)};
    const bool is_afresh = !beat || beat->beats != now.beats || activity == Activity::harness;
    if (is_afresh) beat = now;
    if (is_afresh || step.steps != now.steps || step.turn != now.turn) {
      step = now;
      waited = 0;
    }
    if (!is_stopped(pid_)) waited += tick;
    const bool is_reporting = lseek(report_.number(), 0, SEEK_CUR) > 0;
    const double allowed = patience_ + progress_->allowance + (is_reporting ? kSecondsToReport : 0);
    if (now.seconds - step.seconds >= allowed || waited >= allowed * kWaitingFactor)
      return failure(hang, activity);
    // While turns go by the engines agree, so it is the reference that never ends.
    if (is_endless(*beat, now, patience_))
      return failure(endless, now.turn > beat->turn ? Activity::reference : activity);
  }
}

Message run_apart(const std::function<std::string(Progress&)>& job, Supervision supervision) {
  const auto body = [&](Progress& progress, const Worker::Send& send) { send(job(progress)); };
  return Worker(body, supervision).next();
}

Workers::Workers(int processes, std::uint64_t count, const Job& job, Supervision supervision) {
  const std::uint64_t stride = std::min(count, static_cast<std::uint64_t>(processes));
  for (std::uint64_t first = 0; first < stride; ++first) {
    workers_.emplace_back(
        [&](Progress& progress, const Worker::Send& send) {
          for (std::uint64_t number = first; number < count; number += stride) {
            send(job(number, progress));
          }
        },
        supervision);
  }
}

}  // namespace lockstep::fuzz
