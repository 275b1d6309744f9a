#include "fuzz/compare/worker.h"

#include <unistd.h>

#include <csignal>
#include <thread>

#include "base/os/system.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

using fuzz::Progress;
using fuzz::Worker;

/// With this patience, a worker that sleeps counts as hung after 0.75 s.
constexpr double kPatience = 0.05;
constexpr std::chrono::seconds kLongerThanThat(2);

std::string outcome_of(const fuzz::Message& message) {
  const auto* failure = std::get_if<fuzz::WorkerFailure>(&message);
  return failure != nullptr ? describe(*failure, "tested") : std::get<std::string>(message);
}

TEST(Worker, CodeThatSleepsForGoodIsAHang) {
  const auto sleeps = [](Progress& progress) {
    progress.enter(fuzz::Activity::engine);
    pause();
    return std::string("woke");
  };
  EXPECT_EQ(outcome_of(fuzz::run_apart(sleeps, {kPatience})), "the tested engine hangs");
}

TEST(Worker, SlowTurnsAreNoHangForAsLongAsTheyGoBy) {
  // Only the processor's time counts here, so a busy machine changes nothing.
  const auto plods = [](Progress& progress) {
    progress.enter(fuzz::Activity::reference);
    while (os::processor_seconds_of(getpid()) < 1) {
      progress.turn = static_cast<int>(os::processor_seconds_of(getpid()) * 100);
    }
    return std::string("done");
  };
  EXPECT_EQ(outcome_of(fuzz::run_apart(plods, {0.3})), "done");
}

TEST(Worker, TurnsWithNoEndAreBlamedOnTheReference) {
  const auto goes_on = [](Progress& progress) {
    progress.enter(fuzz::Activity::engine);
    while (++progress.turn > 0) continue;
    return std::string("overflowed");
  };
  EXPECT_THAT(outcome_of(fuzz::run_apart(goes_on, {0.2})), HasSubstr("reference engine plays on"));
}

TEST(Worker, TimeSpentStoppedIsNoHang) {
  // As after Ctrl-Z, the one who waits stops too. Then only it goes on, as under a debugger.
  Worker waiter([](Progress&, const Worker::Send& send) {
    Worker stopped(
        [](Progress& progress, const Worker::Send& reply) {
          progress.enter(fuzz::Activity::engine);
          std::raise(SIGSTOP);
          progress.enter(fuzz::Activity::harness);
          reply("went on");
        },
        {kPatience});
    send(std::to_string(stopped.pid()));
    send(outcome_of(stopped.next()));
  });
  const pid_t stopped = std::stoi(outcome_of(waiter.next()));
  std::this_thread::sleep_for(std::chrono::milliseconds(200));
  for (const int signal : {SIGSTOP, SIGCONT}) {
    kill(waiter.pid(), signal);
    std::this_thread::sleep_for(kLongerThanThat);
  }
  kill(stopped, SIGCONT);
  EXPECT_EQ(outcome_of(waiter.next()), "went on");
}

}  // namespace
}  // namespace lockstep::test
