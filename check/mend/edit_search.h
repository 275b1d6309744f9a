// Goes through the edits of an editable build, the most promising first. An edit that mends one
// failing board gets a trial on some more, and one that passes its trial goes on to the proof.
#pragma once

#include <vector>

#include "check/mend/mend.h"
#include "check/mend/proof.h"

namespace lockstep::check {

/// The finding is the first of `failing`.
Mending search_edits(const Solution& solution, const Judge& judge, const Editable& editable,
                     const MendingPlan& plan, const Prover& prover, std::vector<AnyBoard> failing);

}  // namespace lockstep::check
