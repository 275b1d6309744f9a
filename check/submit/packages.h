// Finds the packages from outside the standard library that a script cannot do without.
//
// An import may stand behind any guard, so the script is run behind a gate. That lets in the
// packages named in the file `allowed-packages`, and for any other that is installed it throws an
// error whose message is "lockstep-package LINE NAME".
#pragma once

#include <vector>

#include "check/solution.h"

namespace lockstep::check {

/// `plain` is the judge of its plain build.
std::vector<NeededEdit> package_edits(const Solution& solution, const Judge& plain,
                                      std::uint32_t hash_seed);

}  // namespace lockstep::check
