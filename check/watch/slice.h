// Follows a value back through the values and the branches that made it.
#pragma once

#include <map>
#include <set>
#include <span>

#include "check/code/code.h"

namespace lockstep::check {

/// The lines that `stack`'s first line depends on, each with the number of steps back to it. The
/// rest of `stack` are its callers. Only the lines that `ran` count. It goes by names, so it takes
/// a write to any item of an array for one to all.
std::map<int, int> slice_from(std::span<const int> stack, const Code& code,
                              const std::set<int>& ran);

}  // namespace lockstep::check
