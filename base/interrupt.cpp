#include "base/interrupt.h"

#include <atomic>
#include <csignal>

namespace lockstep {
namespace {

std::atomic<int> arrived{0};

void note_arrival(int signal) { arrived = signal; }

}  // namespace

void catch_signals() {
  // Without SA_RESTART, so that a read from a terminal or a quiet pipe returns.
  struct sigaction action = {};
  action.sa_handler = note_arrival;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // nohup
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

int interruption() { return arrived; }

void throw_if_interrupted() {
  if (arrived != 0) throw Interrupted();
}

}  // namespace lockstep
