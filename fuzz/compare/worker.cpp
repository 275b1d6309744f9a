#include "fuzz/compare/worker.h"

#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <new>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/os/system.h"
#include "base/text.h"

namespace lockstep::fuzz {
namespace {

/// Code that sleeps or deadlocks uses no processor time, so the time that we wait counts too.
constexpr double kWaitingFactor = 15;
/// A batch is given this much less time a board. Otherwise a hang in one would take minutes to see.
constexpr double kBatchSpeedup = 20;
/// While turns go by the engines agree. So after this many, it is the reference that never ends.
constexpr int kEndlessTurns = 100'000;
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

std::string cause_of_death(int status, const Progress& progress) {
  if (WIFSIGNALED(status)) return os::signal_name(WTERMSIG(status));
  const std::string_view exception = progress.exception.data();
  return exception.empty() ? say("exit status {status}", WEXITSTATUS(status))
                           : say("an exception: {what}", printable_line(exception));
}

}  // namespace

Worker::Worker(const Body& body, double patience) : patience_(patience) {
  void* shared =
      mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) fail("cannot share memory with a worker: {reason}", last_error());
  progress_.reset(new (shared) Progress);
  os::Pipe pipe = os::Pipe::open();
  pid_ = fork();
  if (pid_ < 0) fail("cannot start a worker process: {reason}", last_error());
  if (pid_ == 0) work(body, *progress_, pipe.writer.number());
  messages_ = std::move(pipe.reader);
}

Worker::~Worker() {
  if (pid_ <= 0) return;
  kill(pid_, SIGKILL);
  os::reap(pid_);
}

Message Worker::next() {
  const auto failure = [&](Activity activity, bool hung, const std::string& cause) {
    return WorkerFailure{
        progress_->board, progress_->boards_played, progress_->turn, activity, hung, cause};
  };
  if (const std::optional<Activity> hanging = await_message()) return failure(*hanging, true, "");
  std::size_t size = 0;
  if (receive(messages_.number(), {reinterpret_cast<char*>(&size), sizeof size})) {
    std::string message(size, '\0');
    if (receive(messages_.number(), message)) return message;
  }
  const int status = os::reap(std::exchange(pid_, 0));
  return failure(progress_->activity, false, cause_of_death(status, *progress_));
}

// The time waited is counted in ticks and not read off a clock, so Ctrl-Z, a frozen container or a
// sleeping laptop adds one tick to it at most.
std::optional<Activity> Worker::await_message() const {
  const double tick = std::min(kLongestTickSeconds, patience_ / 2);
  std::optional<std::uint64_t> beats;
  double started = 0;
  double waited = 0;
  while (true) {
    throw_if_interrupted();
    const int turn = progress_->turn;
    pollfd readable{messages_.number(), POLLIN, 0};
    if (poll(&readable, 1, static_cast<int>(tick * 1000)) > 0) return std::nullopt;
    const Activity activity = progress_->activity;
    const double used = os::processor_seconds_of(pid_);
    if (beats != progress_->beats || activity == Activity::harness) {
      beats = progress_->beats;
      started = used;
      waited = 0;
    }
    if (!is_stopped(pid_)) waited += tick;
    const double allowed =
        patience_ * (1 + static_cast<double>(progress_->batch_size - 1) / kBatchSpeedup);
    if (used - started < allowed && waited < allowed * kWaitingFactor) continue;
    return progress_->turn > std::max(turn, kEndlessTurns) ? Activity::reference : activity;
  }
}

void Worker::Unmap::operator()(Progress* progress) const { munmap(progress, sizeof(Progress)); }

Message run_apart(const std::function<std::string(Progress&)>& job, double patience) {
  const auto body = [&](Progress& progress, const Worker::Send& send) { send(job(progress)); };
  return Worker(body, patience).next();
}

Workers::Workers(int processes, std::uint64_t count, const Job& job) {
  const std::uint64_t stride = std::min(count, static_cast<std::uint64_t>(processes));
  for (std::uint64_t first = 0; first < stride; ++first) {
    workers_.emplace_back([&](Progress& progress, const Worker::Send& send) {
      for (std::uint64_t number = first; number < count; number += stride) {
        send(job(number, progress));
      }
    });
  }
}

}  // namespace lockstep::fuzz
