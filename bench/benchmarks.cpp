// The entry of a benchmark program, which hands the command line to one of its commands.

#include <algorithm>
#include <cstdio>
#include <exception>

#include <fmt/format.h>

#include <lockstep/program.h>

#include "base/interrupt.h"
#include "base/out_of_memory.h"
#include "base/output.h"
#include "base/text.h"
#include "bench/compare/compare.h"
#include "bench/help.h"
#include "bench/profile/profile.h"
#include "bench/side/player.h"
#include "bench/timing.h"

namespace lockstep::bench {
namespace {

int run(std::span<const AnyGame> games, std::span<const std::string> words) {
  const std::string command = words.size() > 1 ? words[1] : "";
  if (command == kPlayerCommand) return play_slices(games);
  if (command != "profile" && command != "compare") return time_benchmarks(games, words);
  if (std::ranges::count(words, "--help") > 0) {
    std::fputs(kHelp, stdout);
    return 0;
  }
  catch_signals();  // These two have scratch folders to clear away.
  return (command == "profile" ? profile : compare)(games, words.subspan(2));
}

}  // namespace
}  // namespace lockstep::bench

int lockstep::run_benchmarks(std::span<const AnyGame> games, int argc, char** argv) {
  hold_closed_streams();
  try {
    explain_fatal_lack_of_memory();
    return bench::run(games, std::vector<std::string>(argv, argv + argc));
  } catch (const std::exception& error) {
    std::fflush(stdout);
    // There is nowhere to report that this failed, which fmt::print would do by throwing.
    std::fputs(("lockstep: " + printable(message_of(error)) + '\n').c_str(), stderr);
  }
  die_if_interrupted();
  return 2;
}
