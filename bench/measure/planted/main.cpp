// A benchmark program for trying `compare` itself. It has three copies of Rudolph: "plain",
// "slowed", whose turn loop takes 2% longer, and "wrong", whose turn loop gives other answers.

#include <cstdio>
#include <ctime>
#include <exception>
#include <vector>

#include <lockstep/games/all.h>
#include <lockstep/program.h>

#include "base/interrupt.h"
#include "fuzz/game/names.h"

namespace {

using lockstep::AnyBoard;
using lockstep::AnyGame;
using lockstep::detail::Work;

const AnyGame& original() {
  static const AnyGame& game = lockstep::fuzz::find_game(lockstep::builtin_games(), "rudolph");
  return game;
}

Work play(std::span<const AnyBoard> boards) {
  return lockstep::fuzz::rules_of(original()).optimized.play_through(boards);
}

double thread_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

/// It spins for a share of the time that it has used. No real change would have so well known a
/// cost, and only a known one shows whether the interval holds the truth.
template <int kPercent>
Work play_slowly(std::span<const AnyBoard> boards) {
  const double start = thread_seconds();
  const Work work = play(boards);
  const double extra = kPercent / 100.0 * (thread_seconds() - start);
  // The thread's clock is a system call, which is too coarse a step for a few microseconds.
  for (const lockstep::Stopwatch spun; spun.seconds() < extra;) {
  }
  return work;
}

Work play_wrongly(std::span<const AnyBoard> boards) { return play(boards.subspan(1)); }

AnyGame copy_with(const char* name, Work (*play_through)(std::span<const AnyBoard>)) {
  AnyGame game = original();
  game.name = name;
  game.aliases.clear();
  game.rules.value().optimized.play_through = play_through;
  return game;
}

}  // namespace

int main(int argc, char** argv) try {
  // The plain one reads the clock too, so that this adds nothing to the 2%.
  const std::vector<AnyGame> games{copy_with("plain", play_slowly<0>),
                                   copy_with("slowed", play_slowly<2>),
                                   copy_with("wrong", play_wrongly)};
  return lockstep::run_benchmarks(games, argc, argv);
} catch (const std::exception& error) {
  std::fprintf(stderr, "lockstep: %s\n", error.what());
  return 2;
}
