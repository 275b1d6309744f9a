// All the searches of one check, in order: the board that was given or that failed last time, the
// plain build, the build with sanitizers, and slow boards. They end with the first failure.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "check/search/counterexample.h"
#include "check/solution.h"

namespace lockstep::check {

/// How far the searches got.
struct Tried {
  std::uint64_t boards = 0;            ///< From the corpus and generated, with the plain build.
  std::uint64_t sanitized_boards = 0;  ///< Those that the sanitized build ran to their end too.
  std::uint64_t cases_to_repeat = 0;   ///< The generated boards that give this result again.
  std::size_t situations = 0;
  Stop stop = Stop::finished;  ///< Of the last search that was cut short, if one was.
  /// Whether the board that failed last time is right now, if it was tried.
  std::optional<bool> is_last_failure_fixed{};
  // Of a program whose answers are right, in fresh processes.
  std::optional<double> slowest_seconds{};
  std::optional<double> peak_megabytes{};
  bool is_from_timing = false;  ///< Timings led to the failure, so no seed gives its board again.
};

struct Examination {
  Tried tried{};
  std::optional<Counterexample> failure{};
  bool is_from_sanitizers = false;
  /// The judge of the build with sanitizers, if there is one and it can run here.
  std::optional<Judge> sanitized{};
  std::optional<Counterexample> passed{};  ///< The run on the board that was given, if it is right.
  std::vector<NeededEdit> edits{};
  std::vector<std::string> notes{};
};

Examination examine(const Solution& solution, const Judge& plain, const AnySituations& situations);

}  // namespace lockstep::check
