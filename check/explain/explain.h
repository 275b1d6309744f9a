// The stage that explains a failure: what it is, which rule it breaks, and in which line.
#pragma once

#include "check/report.h"
#include "check/solution.h"

namespace lockstep::check {

ShownRun shown_run_of(const Counterexample& run, const Judge& judge, const Program& program);

/// Adds the examination's failure to the report, with all that can be found out about it.
Report explain(const AnyGame& game, const Solution& solution, const Judge& plain,
               const Examination& examined, Report report);

}  // namespace lockstep::check
