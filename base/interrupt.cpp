#include "base/interrupt.h"

#include <atomic>
#include <csignal>
#include <ctime>

namespace lockstep {
namespace {

std::atomic<int> arrived{0};
std::atomic<int> held_count{0};

std::atomic<std::time_t> first_arrival{0};

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// Code that never looks at the flag, such as an engine in an endless loop, gives way to a second
/// signal. One that follows at once is only an echo, and must not cut the clearing away short.
void note_arrival(int signal) {
  const std::time_t now = std::time(nullptr);
  if (arrived.exchange(signal) == 0) {
    first_arrival = now;
  } else if (now - first_arrival >= 2) {
    die_of(signal);
  }
}

}  // namespace

void catch_signals() {
  // Without SA_RESTART, so that a read from a terminal or a quiet pipe returns.
  struct sigaction action = {};
  action.sa_handler = note_arrival;
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT}) sigaction(signal, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // nohup
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

int interruption() { return held_count > 0 ? 0 : arrived.load(); }

void throw_if_interrupted() {
  if (interruption() != 0) throw Interrupted();
}

void die_if_interrupted() {
  if (const int signal = interruption(); signal != 0) die_of(signal);
}

InterruptionHeld::InterruptionHeld() { ++held_count; }

InterruptionHeld::~InterruptionHeld() { --held_count; }

}  // namespace lockstep
