// Shrinks a list of boards that have some property only together.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "fuzz/shrink/shrink.h"

namespace lockstep::fuzz {

using BatchProperty = std::function<bool(std::span<const AnyBoard>)>;
using KeepBatch = std::function<void(std::span<const AnyBoard>)>;

/// Drops the boards that it can, puts one plain board for those that only fill a place, and shrinks
/// the rest. `keep` gets each better batch. Returns whether the budget cut it short.
bool shrink_batch(const Input& input, std::vector<AnyBoard> batch, const BatchProperty& holds,
                  const Budget& budget, const KeepBatch& keep);

}  // namespace lockstep::fuzz
