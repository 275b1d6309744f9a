// An engine may see a broken promise by itself, which spares `solve` the reference. Valid boards
// cannot show whether it does, so it is also held to the game's `broken_promise` on invalid ones.
#pragma once

#include <cstdint>

#include "fuzz/campaign/phase.h"

namespace lockstep::fuzz {

/// Compares the two rulings on this many boards, over all shards. They keep the format, and may or
/// may not keep the promise.
void play_promises(const Arena& arena, std::uint64_t count, const Deadline& deadline);

/// As `simplify`, for what that has found. It gets no answer, as it is no case for a corpus.
void simplify_ruling(const Arena& arena, const Simplification& plan, Finding& finding);

}  // namespace lockstep::fuzz
