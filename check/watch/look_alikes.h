// Tests a match of a variable before any sentence rests on it. On small boards a variable often
// looks like what it is not, as one runner's steps do like the total.
#pragma once

#include <span>
#include <vector>

#include "check/watch/binding.h"

namespace lockstep::check {

/// Those that also hold on `unseen`: fuller boards, which they were not learnt from.
std::vector<Binding> confirmed_bindings(std::span<const Binding> bindings,
                                        std::span<const Watched> unseen);

}  // namespace lockstep::check
