// Thinks of the small edits that a program may need, from its text alone.
#pragma once

#include <vector>

#include "check/code/code.h"
#include "check/mend/edit.h"

namespace lockstep::check {

/// The likeliest first, and each once. Some of them do not compile.
std::vector<Edit> propose_edits(const Code& code);

}  // namespace lockstep::check
