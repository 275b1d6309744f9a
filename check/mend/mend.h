// Searches for a small edit with which a solution is right. It needs only the oracle's answers.
// docs/diagnosis.md has the method and its measured accuracy.
#pragma once

#include <map>
#include <vector>

#include "check/mend/editable.h"
#include "check/mend/mending.h"
#include "check/search/counterexample.h"
#include "check/solution.h"

namespace lockstep::check {

struct MendingPlan {
  const Counterexample& found;
  const std::vector<AnyBoard>& failing;  ///< Small ones first, here and below.
  const std::vector<AnyBoard>& passing;
  /// By line, how much likelier the fault is there than on any line that runs. It may be empty.
  const std::map<int, double>& suspicion;
  bool is_undefined = false;  ///< The sanitizers object to the finding.
};

/// `judge` found the failure. With no editable build, only its constants are tried.
Mending mend(const Solution& solution, const Judge& judge, const Editable* editable,
             const MendingPlan& plan);

}  // namespace lockstep::check
