// The whole lockstep command line for games of your own:
//
//   int main(int argc, char** argv) { return lockstep::run_program<MyGame>(argc, argv); }
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <lockstep/detail/erase.h>
#include <lockstep/game.h>

namespace lockstep {

/// G as a value. It lets a program with many games compile each in a file of its own. If a member
/// of G is missing or wrong, the compile error names it. docs/kit.md lists them all.
template <class G>
AnyGame any_game() {
  if constexpr (detail::check_game<G>()) {
    return detail::erase_game<G>();
  } else {
    return {};
  }
}

/// Returns the exit status. It takes over the process's signals.
int run_program(std::span<const AnyGame> games, int argc, char** argv);

template <class... Games>
int run_program(int argc, char** argv) {
  return run_program(std::vector{any_game<Games>()...}, argc, argv);
}

/// Google Benchmark's main for these games. Link lockstep::benchmark for it.
int run_benchmarks(std::span<const AnyGame> games, int argc, char** argv);

template <class... Games>
int run_benchmarks(int argc, char** argv) {
  return run_benchmarks(std::vector{any_game<Games>()...}, argc, argv);
}

namespace detail {

// What the assertions of <lockstep/testing.h> run. Each returns what failed, or nothing.
std::string try_engine(std::span<const AnyGame> games, std::string_view game,
                       const AnyEngine& engine, const Trial& trial);
std::string try_properties(const AnyGame& game, const Trial& trial);

}  // namespace detail

}  // namespace lockstep
