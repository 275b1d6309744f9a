// Holds the sizes of a program's arrays, and its named stand-ins for infinity, against the puzzle's
// limits. A compiler must know such numbers, so an edit of one takes a build of its own.
#pragma once

#include <span>
#include <vector>

#include "check/code/code.h"
#include "check/mend/edit.h"
#include "fuzz/game/game.h"

namespace lockstep::check {

// `found` has the sizes and counts of a failing board, and `limits` the most that each may be. The
// board has been shrunk, so whatever is large about it is what the failure needs.

/// First an edit of the sizes that the board just outgrows, and then one of all that have names.
std::vector<Edit> propose_sizes(const Code& code, std::span<const Number> found,
                                std::span<const Number> limits);

std::vector<Edit> propose_infinities(const Code& code, std::span<const Number> limits);

}  // namespace lockstep::check
