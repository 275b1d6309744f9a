// The whole lockstep command line for games of your own:
//
//   int main(int argc, char** argv) { return lockstep::run_program<MyGame>(argc, argv); }
#pragma once

#include <span>
#include <vector>

#include <lockstep/detail/erase.h>
#include <lockstep/game.h>

namespace lockstep {

namespace detail {
int run_program(std::span<const AnyGame> games, int argc, char** argv);
int run_benchmarks(std::span<const AnyGame> games, int argc, char** argv);
}  // namespace detail

/// Returns the exit status. It takes over the process's signals.
template <Game... Games>
int run_program(int argc, char** argv) {
  return detail::run_program(std::vector{detail::erase_game<Games>()...}, argc, argv);
}

/// Google Benchmark's main for these games. Link lockstep::benchmark for it.
template <Game... Games>
int run_benchmarks(int argc, char** argv) {
  return detail::run_benchmarks(std::vector{detail::erase_game<Games>()...}, argc, argv);
}

}  // namespace lockstep
