#pragma once

#include <vector>

#include "fuzz/corpus/corpus.h"

namespace lockstep::fuzz {

/// Every case that is broken, whose stored answer is not the reference's, or on which the engines
/// disagree.
std::vector<BrokenCase> replay_corpus(const Rules& rules, const Corpus& corpus, int jobs = 1,
                                      const OnProgress& on_progress = {});

}  // namespace lockstep::fuzz
