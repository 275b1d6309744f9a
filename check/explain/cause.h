// Finds the rule and the line behind a counterexample, by running the solution on more boards.
#pragma once

#include <future>

#include "check/diagnose/diagnosis.h"
#include "check/search/counterexample.h"
#include "check/solution.h"
#include "check/watch/location.h"

namespace lockstep::check {

/// False for a failure that no rule explains, such as debug text around the right answer.
bool follows_from_rules(const Counterexample& found);

// `judge` is the one that found the counterexample. `rules` is null for a game that has none.

Diagnosis diagnose_solution(const Solution& solution, const Judge& judge, const Rules* rules,
                            const Counterexample& found);

/// `watched` is the build with the watcher in it, which may still be under way.
Location watch_solution(const Solution& solution, const Judge& judge, const Rules* rules,
                        const Counterexample& found, const Diagnosis& diagnosis,
                        std::future<Executable> watched);

}  // namespace lockstep::check
