// Where the values that a line uses come from, as far as the source's words tell.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "check/source/source.h"
#include "check/watch/watcher.h"

namespace lockstep::check {

struct Origin {
  int line = 0;
  std::string name;  ///< What gets its value there.
};

/// Lines of other functions that work out something which `stack`'s first line uses, nearest first.
/// The rest of `stack` are its callers. `ran` has the lines of that turn.
std::vector<Origin> origins_of(std::span<const int> stack, const Source& source,
                               const std::map<int, LineRuns>& ran);

}  // namespace lockstep::check
