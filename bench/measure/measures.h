// Each prints a Markdown table, as the docs hold it.
#pragma once

#include <span>

#include "fuzz/game/game.h"

namespace lockstep::measure {

using Games = std::span<const AnyGame>;

/// How soon uniform boards, the generator and the guided search find each mutant.
void search(Games games);
/// How small and how fast `fuzz --mutant --no-corpus` ends.
void shrinking(Games games);
/// How often the diagnosis names the right rule.
void diagnosis(Games games);
/// Warm against fresh processes, and the time to a shrunk finding.
void check(Games games);
/// What `fuzz` costs beside the reference alone, and how it and `solve --many` scale.
void harness(Games games);

/// Plays the boards on standard input in the optimized turn loop, for counts.py to watch.
void play(const AnyGame& game);

}  // namespace lockstep::measure
