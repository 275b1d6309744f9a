// Says what went wrong in a counterexample. None of this needs the game's rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/search/counterexample.h"
#include "check/solution.h"

namespace lockstep::check {

struct Description {
  Verdict verdict = Verdict::agrees;
  std::string detail{};
  std::vector<std::string> notes{};
};

/// `judge` is the one that found it. Throws Error for a command that cannot be run at all.
Description describe_counterexample(const Solution& solution, const Judge& judge,
                                    const Counterexample& found);

/// What to say of a program that ignores its input, prints nothing, or crashes in the same way, on
/// each probe board too. No rule of the game is then the cause.
std::optional<std::string> failure_on_every_board(const Judge& judge, const Program& program,
                                                  const Counterexample& found);

struct Undefined {
  std::size_t line = 0;  ///< 0 if it is not known.
  std::string text;
  bool is_unfinished = false;
};

/// A crash or a wrong answer of the plain build may have a line that the sanitizers can name.
std::optional<Undefined> ask_sanitizers(const Judge& sanitized, const Program& program,
                                        const Counterexample& found);

}  // namespace lockstep::check
