// Whether a solution that failed was meant for another game. Each returns a note, or nothing.
#pragma once

#include <cstdint>
#include <string>

#include "check/diagnose/diagnosis.h"
#include "check/search/counterexample.h"
#include "check/solution.h"

namespace lockstep::check {

/// Unless it is seldom right, only a game that has its answer to the counterexample is tried.
std::string other_game_solved(const Solution& solution, const AnyGame& game,
                              const Counterexample& found, bool is_seldom_right);

/// `boards` are those that the search ran, with the one that failed.
std::string doubt_of_game(const Solution& solution, const AnyGame& game,
                          const Counterexample& found, const Diagnosis& diagnosis,
                          std::uint64_t boards);

}  // namespace lockstep::check
