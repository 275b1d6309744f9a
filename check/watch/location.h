// Where in its own source a program goes wrong.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <lockstep/scene.h>

#include "check/stop.h"

namespace lockstep::check {

inline constexpr std::size_t kMostSuspectLines = 3;

struct SuspectLine {
  int line = 0;
  std::string function;  ///< Empty outside every function.
  std::string why;

  /// One of two such lines is enough to send the reader there.
  [[nodiscard]] bool is_near(const SuspectLine& other) const {
    constexpr int kNear = 10;
    return other.function == function && std::abs(other.line - line) < kNear;
  }
};

/// The first turn after which a variable is wrong, on the board that is shown.
struct WrongTurn {
  int turn = 0;
  std::optional<std::size_t> step;  ///< The right game's move at which it happens.
  Scene scene;                      ///< The right one, but for what the variables have otherwise.
  std::string variable{};
  std::string finding{};  ///< What it holds, and what it should.
};

struct WatchedVariable {
  std::string name;
  std::vector<std::string> values;  ///< At the start, and after each turn up to the wrong one.
  bool goes_wrong = false;
};

struct Location {
  std::vector<SuspectLine> lines{};  ///< Likeliest first.
  std::optional<WrongTurn> wrong_turn{};
  std::vector<WatchedVariable> variables{};
  std::optional<int> last_turn{};          ///< In which it crashed, or that it never finished.
  std::map<int, std::string> functions{};  ///< Of the lines that were seen to run.
  Stop stop = Stop::finished;
  std::string obstacle{};  ///< Why the variables could not be watched, if they could not.
};

}  // namespace lockstep::check
