#include "fuzz/compare/workers.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <new>

#include "base/error.h"
#include "base/os/system.h"
#include "base/text.h"

namespace lockstep::fuzz {
namespace {

/// An engine that sleeps or deadlocks uses no processor time, so the wall clock runs too.
constexpr double kWallClockFactor = 15;

/// Both timers' signals end the process. 0 stops the timer.
void set_timer(decltype(ITIMER_REAL) timer, double seconds) {
  const auto microseconds = static_cast<long>(seconds * 1e6);
  const itimerval value{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
  setitimer(timer, &value, nullptr);
}

/// A batch is given this much less time a board. Otherwise a hang in one would take minutes to see.
constexpr double kBatchSpeedup = 20;

void set_timers(double seconds) {
  set_timer(ITIMER_VIRTUAL, seconds);
  set_timer(ITIMER_REAL, seconds * kWallClockFactor);
}

void become_worker() {
  os::die_with_parent();
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) std::signal(signal, SIG_IGN);
  for (const int signal : {SIGALRM, SIGVTALRM, SIGPIPE}) std::signal(signal, SIG_DFL);
  std::signal(SIGTSTP, SIG_IGN);  // Its clock would run on. It stops anyway once its pipe is full.
  const rlimit no_core_dump{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_dump);
}

void send(int descriptor, const std::string& result) {
  const std::size_t size = result.size();
  write_all(descriptor, std::string(reinterpret_cast<const char*>(&size), sizeof size) + result,
            "a worker's pipe");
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
[[noreturn]] void work(std::uint64_t first, std::uint64_t stride, std::uint64_t count,
                       const Workers::Job& job, Progress& progress, int results) noexcept {
  become_worker();
  for (std::uint64_t number = first; number < count; number += stride) {
    const std::string result = job(number, progress);
    set_timers(0);
    send(results, result);
  }
  _exit(EXIT_SUCCESS);
}

}  // namespace

void Progress::begin(std::uint64_t index, std::size_t boards) {
  board.store(index, std::memory_order_relaxed);
  turn.store(0, std::memory_order_relaxed);
  if (patience > 0) set_timers(patience * (1 + static_cast<double>(boards - 1) / kBatchSpeedup));
}

Workers::Workers(int processes, std::uint64_t count, const Job& job, double patience)
    : workers_(std::min(count, static_cast<std::uint64_t>(processes))) {
  std::uint64_t first = 0;
  for (Worker& worker : workers_) {
    void* shared =
        mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) fail("cannot share memory with a worker: {reason}", last_error());
    worker.progress.reset(new (shared) Progress{.patience = patience});
    os::Pipe pipe = os::Pipe::open();
    worker.pid = fork();
    if (worker.pid < 0) fail("cannot start a worker process: {reason}", last_error());
    if (worker.pid == 0) {
      work(first, workers_.size(), count, job, *worker.progress, pipe.writer.number());
    }
    worker.results = std::move(pipe.reader);
    ++first;
  }
}

std::variant<std::string, WorkerFailure> Workers::next() {
  Worker& worker = workers_[next_++ % workers_.size()];
  std::size_t size = 0;
  if (receive(worker.results.number(), {reinterpret_cast<char*>(&size), sizeof size})) {
    std::string result(size, '\0');
    if (receive(worker.results.number(), result)) return result;
  }
  return worker.await_failure();
}

void Workers::Unmap::operator()(Progress* progress) const { munmap(progress, sizeof(Progress)); }

Workers::Worker::~Worker() {
  if (pid <= 0) return;
  kill(pid, SIGKILL);
  while (waitpid(pid, nullptr, 0) < 0 && errno == EINTR) {
  }
}

WorkerFailure Workers::Worker::await_failure() {
  int status = 0;
  while (waitpid(pid, &status, 0) < 0 && errno == EINTR) {
  }
  pid = 0;
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return {progress->board, progress->turn, progress->in_reference,
          signal == SIGVTALRM || signal == SIGALRM,
          signal != 0 ? os::signal_name(signal) : say("exit status {status}", WEXITSTATUS(status))};
}

}  // namespace lockstep::fuzz
