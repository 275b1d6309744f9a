#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fuzz/corpus/corpus.h"

namespace lockstep::fuzz {

/// What is wrong, if the stored answer is not the reference's or the engines disagree on the case.
std::optional<std::string> replay(const AnyGame& game, const Case& stored);

/// Every case that is broken or fails its replay.
std::vector<BrokenCase> replay(const AnyGame& game, const Corpus& corpus);

}  // namespace lockstep::fuzz
