// The file of --junit, in the form that CI services read: a suite for each game.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/results.h"

namespace lockstep::cli {

struct JunitCase {
  enum class Outcome : std::uint8_t { passed, failure, error, skipped };

  std::string name;
  Outcome outcome = Outcome::passed;
  std::string message{};  ///< One line.
  std::string detail{};   ///< What the terminal would show.
};

struct JunitSuite {
  std::string name;
  double seconds = 0;
  std::vector<JunitCase> cases;
};

JunitSuite suite_of(const AnyGame& game, const AnyEngine& engine, const FuzzResult& result);
JunitSuite suite_of(const CheckResult& result);
JunitSuite suite_of(const AnyGame& game, const ReplayResult& result);

/// For a run that ended before all its work was done.
JunitSuite unfinished_suite(const std::string& reason);

std::string junit_text(std::span<const JunitSuite> suites);
/// Whether a file that starts so is such a text.
bool is_junit(std::string_view opening);

}  // namespace lockstep::cli
