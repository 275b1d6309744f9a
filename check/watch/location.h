// Where in its own source a program goes wrong.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <lockstep/scene.h>

#include "check/stop.h"

namespace lockstep::check {

/// Why a line is suspected. Those that are right more often come first, and docs/diagnosis.md has
/// how often.
enum class Reason : std::uint8_t {
  mend,
  near_mend,
  endless_loop,
  only_in_failures,
  only_symptom,  ///< Of a crash or of undefined behaviour, in a program that was not watched.
  // These are right too seldom to be named alone.
  mostly_in_failures,
  symptom,
  wrong_write,
};

struct SuspectLine {
  int line = 0;
  Reason reason = Reason::mend;
  std::string why;
  std::string function{};  ///< Empty outside every function.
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
  std::vector<SuspectLine> suspects{};
  std::optional<WrongTurn> wrong_turn{};
  std::vector<WatchedVariable> variables{};
  std::optional<int> last_turn{};  ///< In which it crashed, or that it never finished.
  /// Every turn is right, and it plays this many more than the game has, or fewer if negative.
  int excess_turns = 0;
  /// For each line that was seen to run, how much likelier the fault is there than on most.
  std::map<int, double> suspicion{};
  Stop stop = Stop::finished;
  std::string obstacle{};  ///< Why the variables could not be watched, if they could not.
};

}  // namespace lockstep::check
