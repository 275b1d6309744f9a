// A search that libFuzzer steers by the engines' branches and comparisons. Its mutations are the
// format's edits, so every board is valid.
#pragma once

#include <span>

#include "fuzz/campaign/phase.h"

namespace lockstep::fuzz {

/// Each job is a search of its own, which starts from `known`. The program must have been built
/// with lockstep_guide.
void play_guided(const Arena& arena, const Deadline& deadline, std::span<const AnyBoard> known);

}  // namespace lockstep::fuzz
