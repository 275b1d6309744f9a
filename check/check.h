// Holds a person's solution to a game's oracle. It is a line of stages, each of which takes values
// and returns one:
//
//   prepare → search → confirm → shrink → explain → show
//
// Showing is left to the caller. Only the stage that explains needs the game's rules.
#pragma once

#include "check/recognize/which_game.h"
#include "check/report.h"
#include "check/request.h"

namespace lockstep::check {

/// Throws CompileError.
Recognition recognize_game(const Shortlist& shortlist, const Request& request);

Report check_solution(const AnyGame& game, const Request& request);

Report report_of(const CompileError& error);

}  // namespace lockstep::check
