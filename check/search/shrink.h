// Makes a failure small without changing its kind.
#pragma once

#include "check/search/counterexample.h"
#include "check/search/plan.h"

namespace lockstep::check {

/// Each run gets `time_limit`. The result is not yet confirmed in a fresh process.
Counterexample shrink(const Judge& judge, const SearchPlan& plan, const Counterexample& failure,
                      double time_limit);

/// The last board's text, without the values that the failure does not need. It is empty if there
/// are none, or if it would take long to find out.
std::string hide_free_values(const Judge& judge, const Counterexample& failure);

}  // namespace lockstep::check
